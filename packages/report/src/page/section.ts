import { cellText, detailOf, shownTables, type Findings } from "@eigenfolio/pipeline";
import { markup, type Markup } from "../markup.js";
import { prose } from "../prose.js";
import { table } from "./table.js";

/** One study, drawn. */
export interface Section {
  readonly title: string;
  /** A few plain sentences that follow from the figures. */
  readonly findings: readonly string[];
  /** Its tables and charts, to be shown under `stylesheet`. */
  readonly body: Markup;
  /** The assets that have a chart of their own, the most telling first, for a page that lets its reader choose. */
  readonly byAsset?: { readonly assets: readonly string[]; chart(asset: string): Markup };
}

type Block = Markup | false;

/** Draws any findings. Each list of `charts` follows the table of its id, or the `headline`. */
export function findingsSection(
  findings: Findings,
  charts: Readonly<Partial<Record<string, readonly Block[]>>> = {},
): Section {
  const { title, verdicts, headline = [] } = findings;
  const after = new Map(Object.entries(charts));
  const tiles = headline.map(
    (each) =>
      markup`<div><dt>${prose(each.label)}</dt><dd><b>${prose(cellText(each.value))}</b>${prose(detailOf(each))}</dd></div>`,
  );
  const tables = shownTables(findings).map((each) => [
    part(each.title, each.note ?? "", table(each)),
    after.get(each.id),
  ]);
  const top = tiles.length > 0 && markup`<dl class="tiles">${tiles}</dl>`;
  return { title, findings: verdicts, body: markup`${top}${after.get("headline")}${tables}` };
}

/** A part of a section, with a heading and a line on how to read it. */
export function part(heading: string, note: string, ...blocks: readonly Block[]): Markup {
  return markup`<section><h3>${prose(heading)}</h3>${note !== "" && markup`<p class="note">${prose(note)}</p>`}${blocks}</section>`;
}

/** Blocks side by side, or stacked where the page is narrow. */
export function columns(...blocks: readonly Block[]): Markup {
  return markup`<div class="columns">${blocks}</div>`;
}
