import { markup, type Markup } from "../markup.js";
import { prose } from "../prose.js";

/** An entry of a legend. */
export interface Key {
  readonly label: string;
  readonly colour: string;
  readonly shape: "line" | "dashed" | "box" | "▲" | "▼" | "○" | "×" | "□";
}

/** The entry of a heat map, from orange through the page's colour to blue, at an opacity of `strength`. */
export interface Ramp {
  readonly low: string;
  readonly high: string;
  readonly strength: number;
}

/** An entry as a page shows it. */
export function legendEntry(entry: Key | Ramp): Markup {
  if (!("label" in entry)) {
    return markup`<span>${entry.low}<i class="ramp" style="--strength: ${entry.strength}"></i>${entry.high}</span>`;
  }
  const { label, colour, shape } = entry;
  const isGlyph = shape.length === 1;
  return markup`<span><i class="${!isGlyph && shape}" style="--key: ${colour}" aria-hidden="true">${isGlyph && shape}</i><span>${prose(label)}</span></span>`;
}
