import { plot, type PlotOptions, type ScaleOptions } from "@observablehq/plot";
import { parseHTML } from "linkedom";
import { markup, type Drawing, type Markup } from "../markup.js";
import { prose } from "../prose.js";
import { fitLabels, marginFor } from "./labels.js";
import { legendEntry, type Key, type Ramp } from "./legend.js";
import { widened } from "./widened.js";

/** A chart before it is drawn. */
export interface Chart {
  readonly title: string;
  readonly legend?: readonly (Key | Ramp)[];
  /** It spans the page. It is then drawn twice, so that its text stays legible on a narrow one. */
  readonly wide?: boolean;
  /** Plot's options for a drawing this many pixels wide. */
  readonly plot: (width: number) => PlotOptions;
}

const widths = { wide: 1000, half: 484 };

const axis = { label: null, labelArrow: "none" } as const;

/**
 * A chart as static SVG, with its title and legend. Whatever the chart, its labels are level, stay inside it and keep
 * off each other, and an axis of one value is widened.
 */
export function figure(chart: Chart): Markup {
  const drawings = [...(chart.wide ? [draw(chart, "wide")] : []), draw(chart, "half")];
  const { html } =
    markup`<figure><figcaption>${prose(chart.title)}</figcaption><div class="legend">${chart.legend?.map(legendEntry)}</div>${drawings.map(({ svg }) => svg)}</figure>`;
  return { html, drawings: [drawings[0]] };
}

function draw(chart: Chart, size: keyof typeof widths): Drawing {
  const { document } = parseHTML("<html></html>");
  const width = widths[size];
  const { x, y, marginLeft: leastMargin = 62, ...options } = chart.plot(width);
  const drawn = (marginLeft: number, domains: { x?: ScaleOptions; y?: ScaleOptions }) =>
    plot({
      document,
      className: size,
      ariaLabel: chart.title,
      width,
      height: 270,
      marginTop: y?.label ? 30 : 12,
      marginRight: 22,
      marginBottom: x?.label ? 50 : 46,
      marginLeft,
      x: { ...axis, labelAnchor: "center", tickSpacing: 90, tickPadding: 6, ...x, ...domains.x, tickRotate: 0 },
      y: { ...axis, labelAnchor: "top", tickSize: 0, tickSpacing: 42, grid: true, ...y, ...domains.y, tickRotate: 0 },
      ...options,
    });
  // Plot settles the domains and ticks only by drawing. Most charts are right the first time.
  let svg = drawn(leastMargin, {});
  const domains = { x: widened(svg.scale("x")), y: widened(svg.scale("y")) };
  if (domains.x ?? domains.y) svg = drawn(leastMargin, domains);
  const margin = marginFor(svg, width);
  if (margin > leastMargin) svg = drawn(margin, domains);
  fitLabels(svg, width);
  svg.querySelector("style")?.remove();
  svg.setAttribute("xmlns", "http://www.w3.org/2000/svg");
  svg.setAttribute("font-size", "12");
  svg.setAttribute("role", "img");
  const html = svg.outerHTML.replace(
    / (?:d|c?[xy][12]?|width|height|transform|fill-opacity)="[^"<>]*"(?=[^<>]*>)/g,
    shortened,
  );
  return { title: chart.title, legend: chart.legend, svg: { html }, width, height: Number(svg.getAttribute("height")) };
}

/** Hundredths of a pixel are enough, and take a third of the space. */
function shortened(attribute: string): string {
  return attribute.replace(/(\.\d\d)\d+(?![\de])/g, "$1");
}
