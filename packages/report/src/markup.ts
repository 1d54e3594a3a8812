import { escape } from "html-escaper";
import type { Key, Ramp } from "./charts/legend.js";

/** HTML that is safe to put in a page: all text in it has been escaped. */
export interface Markup {
  readonly html: string;
  /** The charts in it, in order. */
  readonly drawings?: readonly Drawing[];
}

/** A chart as it was drawn. Sizes are in pixels. */
export interface Drawing {
  readonly title: string;
  readonly legend?: readonly (Key | Ramp)[];
  readonly svg: Markup;
  readonly width: number;
  readonly height: number;
}

type Part = Markup | string | number | false | undefined | readonly Part[];

/** Tags a template of HTML. Text and numbers in it are escaped, lists are joined, and false leaves nothing. */
export function markup(strings: TemplateStringsArray, ...parts: readonly Part[]): Markup {
  const drawings: Drawing[] = [];
  const htmlOf = (part: Part): string => {
    if (part === false || part === undefined) return "";
    if (typeof part !== "object") return escape(String(part));
    if (!("html" in part)) return part.map(htmlOf).join("");
    if (part.drawings) drawings.push(...part.drawings);
    return part.html;
  };
  return { html: strings.reduce((html, string, index) => html + htmlOf(parts[index - 1]) + string), drawings };
}
