import { markup, type Markup } from "../markup.js";
import { prose } from "../prose.js";

/** An entry of a legend. */
export interface Key {
  readonly label: string;
  readonly colour: string;
  readonly shape: "line" | "dashed" | "box" | "▲" | "▼" | "○" | "×" | "□";
}

/** The entries, side by side. */
export function legendOf(keys: readonly Key[]): Markup {
  const entries = keys.map(({ label, colour, shape }) => {
    const isGlyph = shape.length === 1;
    return markup`<span><i class="${!isGlyph && shape}" style="--key: ${colour}" aria-hidden="true">${isGlyph && shape}</i><span>${prose(label)}</span></span>`;
  });
  return markup`${entries}`;
}

/** The legend of a heat map, from orange through the page's colour to blue, at an opacity of `strength`. */
export function rampLegend(low: string, high: string, strength = 1): Markup {
  return markup`<span>${low}<i class="ramp" style="--strength: ${strength}"></i>${high}</span>`;
}
