import { markup, type Markup } from "./markup.js";

const letter = String.raw`\p{scx=Hebrew}\p{Script=Arabic}\p{Script=Syriac}\p{Script=Thaana}\p{Script=Nko}`;
const rightToLeft = new RegExp(String.raw`([${letter}](?:[${letter}\p{M}\d _"'.…\-ـ]*[${letter}\p{M}\d])?)`, "u");

/** Marks that set the direction of all the text after them. */
const overrides = /[\u202a-\u202e\u2066-\u2069]/g;

/** Text that may hold users' names. One written from right to left cannot reorder the words and figures beside it. */
export function prose(text: string): Markup {
  const runs = text.replace(overrides, "").split(rightToLeft);
  return markup`${runs.map((run, place) => (place % 2 === 1 ? markup`<bdi>${run}</bdi>` : run))}`;
}

/** The same for SVG, which has no `bdi`. The marks that stand in for it would be copied with the text. */
export function svgProse(text: string): string {
  const runs = text.replace(overrides, "").split(rightToLeft);
  return runs.map((run, place) => (place % 2 === 1 ? `\u2067${run}\u2069` : run)).join("");
}
