import { markup, type Drawing, type Markup } from "../markup.js";
import type { Section } from "../page/section.js";
import { stylesheet } from "../page/stylesheet.js";
import { svgProse } from "../prose.js";
import { textWidth } from "../text-width.js";
import { colours } from "./colours.js";
import type { Key, Ramp } from "./legend.js";

/** In pixels. */
const [lineHeight, margin] = [20, 8];
const lengthOf = (text: string) => 12 * textWidth(text);

/** Every chart of these sections as an SVG document with its title and legend, by a file name made from its title. */
export function chartFiles(sections: readonly Section[]): Record<string, string> {
  const files = new Map<string, string>();
  for (const drawing of sections.flatMap(({ body }) => body.drawings ?? [])) {
    const stem = (
      drawing.title
        .replace(/: .*/, "")
        .toLowerCase()
        .match(/[a-z\d]+/g) ?? ["chart"]
    )
      .join("-")
      .slice(0, 80);
    let name = `${stem}.svg`;
    for (let copy = 2; files.has(name); copy++) name = `${stem}-${copy}.svg`;
    files.set(name, standalone(drawing));
  }
  return Object.fromEntries(files);
}

function standalone({ title, legend = [], svg, width, height }: Drawing): string {
  let [x, y] = [margin, 2 * lineHeight];
  const keys = legend.map((key) => {
    const length = "label" in key ? 36 + lengthOf(key.label) : 150 + lengthOf(key.low + key.high);
    if (x > margin && x + length > width) [x, y] = [margin, y + lineHeight];
    x += length;
    return markup`<g transform="translate(${x - length},${y})">${"label" in key ? keyOf(key) : rampOf(key)}</g>`;
  });
  const [top, wide] = [y + margin, Math.max(width, 2 * margin + 1.25 * lengthOf(title))];
  const size = markup`width="${wide}" height="${top + height}"`;
  const { html } =
    markup`<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${wide} ${top + height}" font-family="Helvetica, Arial, sans-serif" font-size="12" color="var(--muted)" fill="currentColor"><title>${svgProse(title)}</title><rect ${size} fill="${colours.page}"/><text x="${margin}" y="${lineHeight}" font-size="14" font-weight="bold" fill="${colours.ink}">${svgProse(title)}</text>${keys}<g transform="translate(0,${top})">${svg}</g></svg>\n`;
  return asXml(html).replace(/="[^"<>]*var\(--[^"<>]*"(?=[^<>]*>)/g, (value) =>
    value.replace(/var\((--[\w-]+)\)/g, lightColour),
  );
}

function keyOf({ label, colour, shape }: Key): Markup {
  const sample =
    shape === "box"
      ? markup`<rect x="3" y="-10" width="11" height="11" fill="${colour}"/>`
      : shape.length === 1
        ? markup`<text x="3" fill="${colour}">${shape}</text>`
        : markup`<path d="M0,-4h16" stroke="${colour}" stroke-width="2" stroke-dasharray="${shape === "dashed" ? "4,3" : "none"}"/>`;
  return markup`${sample}<text x="22">${svgProse(label)}</text>`;
}

function rampOf({ low, high, strength }: Ramp): Markup {
  const left = lengthOf(low) + 6;
  const steps = Array.from({ length: 12 }, (_, step) => {
    const value = (step - 5.5) / 5.5;
    return markup`<rect x="${left + 10 * step}" y="-9" width="10" height="10" fill="${value < 0 ? colours.orange : colours.blue}" fill-opacity="${(strength * Math.abs(value)).toFixed(2)}"/>`;
  });
  return markup`<text>${low}</text>${steps}<text x="${left + 126}">${high}</text>`;
}

/** Few programs but browsers know CSS variables. The stylesheet gives the light theme's first. */
function lightColour(_: string, variable: string): string {
  return new RegExp(`${variable}: (#\\w+)`).exec(stylesheet)?.[1] ?? "#ffffff";
}

/**
 * XML has no name for a non-breaking space, and allows few control characters. HTML may leave an ampersand bare, and
 * angle brackets as they are within an attribute.
 */
function asXml(html: string): string {
  return html
    .replace(/(?<=<[a-z][\w-]*)(?: [\w:-]+="[^"]*")+/gi, (attributes) =>
      attributes.replaceAll("<", "&lt;").replaceAll(">", "&gt;"),
    )
    .replaceAll("&nbsp;", "&#160;")
    .replace(/&(?!(?:amp|lt|gt|quot|#\d+);)/g, "&amp;")
    .replace(/[^\P{Cc}\n\t]/gu, " ");
}
