import { svgProse } from "../prose.js";
import { clipped, textWidth } from "../text-width.js";

/** The largest font that the stylesheet gives a chart, in the drawing's own pixels. Labels are laid out for it. */
const fontSize = 15;

/** The share of a drawing's width that one tick's label may take. */
const tickShare = 0.36;

interface Label {
  readonly element: Element;
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

/** The left margin that the y axis of a drawing needs. */
export function marginFor(svg: Element, width: number): number {
  const lines = [...svg.querySelectorAll('[aria-label="y-axis tick label"] text')].flatMap(linesOf);
  const widest = lines.reduce((most, line) => Math.max(most, textWidth(line.textContent)), 0);
  return Math.min(widest * fontSize, tickShare * width) + 10;
}

/** Keeps every label inside the drawing and off the others: long ones are cut, and crowded ones are thinned out. */
export function fitLabels(svg: Element, width: number): void {
  const placed: Label[] = [];
  for (const group of svg.querySelectorAll("g[aria-label]")) {
    const texts = [...group.querySelectorAll("text")];
    const isAxis = group.getAttribute("aria-label")?.endsWith("tick label");
    const room = isAxis ? tickShare * width : width - 8;
    const labels = texts.filter((text) => text.textContent !== "").map((text) => fitted(text, room, width));
    const spaced = new Set(isAxis ? thinned(labels) : labels);
    for (const label of labels) {
      if (spaced.has(label) && !placed.some((other) => overlap(label, other))) placed.push(label);
      else label.element.remove();
    }
  }
}

function thinned(labels: readonly Label[]): Label[] {
  for (let step = 1; ; step++) {
    const kept = labels.filter((_, place) => place % step === 0);
    if (kept.slice(1).every((label, before) => !overlap(label, kept[before]))) return kept;
  }
}

function overlap(one: Label, other: Label): boolean {
  const gap = 4;
  return (
    one.left < other.right + gap && other.left < one.right + gap && one.top < other.bottom && other.top < one.bottom
  );
}

/** Cuts a text to its room, moves it in from the drawing's edges, and says where it then lies. */
function fitted(element: Element, room: number, width: number): Label {
  const lines = linesOf(element);
  const whole = element.textContent;
  const texts = lines.map((line) => clipped(line.textContent, room / fontSize));
  lines.forEach((line, place) => (line.textContent = svgProse(texts[place])));
  if (texts.join("") !== whole) {
    const title = element.ownerDocument.createElementNS(element.namespaceURI, "title");
    title.textContent = whole;
    element.append(title);
  }
  const length = fontSize * Math.max(...texts.map(textWidth));
  const anchor = element.closest("[text-anchor]")?.getAttribute("text-anchor");
  const [x, y] = originOf(element);
  const start = x - length * (anchor === "start" ? 0 : anchor === "end" ? 1 : 0.5);
  const left = Math.max(0, Math.min(start, width - length));
  const given = y + fontSize * parseFloat(lines[0].getAttribute("y") ?? "0");
  const baseline = Math.max(given, fontSize);
  if (left !== start || baseline !== given) {
    const shift = `translate(${left - start},${baseline - given})`;
    element.setAttribute("transform", `${shift} ${element.getAttribute("transform") ?? ""}`);
  }
  const top = baseline - 0.85 * fontSize;
  return { element, left, right: left + length, top, bottom: top + (lines.length + 0.1) * fontSize };
}

/** The elements that hold a text's lines. */
function linesOf(text: Element): Element[] {
  const spans = [...text.querySelectorAll("tspan")];
  return spans.length > 0 ? spans : [text];
}

/** Plot places everything by translating it and its groups. */
function originOf(element: Element | null): [x: number, y: number] {
  if (!element) return [0, 0];
  const [, x = 0, y = 0] = /translate\(([^,]+),([^)]+)\)/.exec(element.getAttribute("transform") ?? "") ?? [];
  const [left, top] = originOf(element.parentElement);
  return [left + Number(x), top + Number(y)];
}
