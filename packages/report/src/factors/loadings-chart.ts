import { spaced, type FactorFit } from "@eigenfolio/core/host";
import { count } from "@eigenfolio/pipeline";
import { dot, ruleX, ruleY } from "@observablehq/plot";
import { bars, namedRows } from "../charts/bars.js";
import { colours } from "../charts/colours.js";
import { figure } from "../charts/figure.js";
import type { Key } from "../charts/legend.js";
import type { Markup } from "../markup.js";
import { familiesOf, type Family } from "./families.js";

const mostBars = 24;
const mostFamilies = 12;
const mostDots = 40;

/** What one factor of a fit is: the assets, or the families of assets, that load on it most. */
export function loadingsChart(model: string, { assets, factorNames, loadings }: FactorFit, factor: number): Markup {
  const values = assets.map((_, asset) => loadings.values[asset * loadings.columns + factor]);
  const title = `${factorNames[factor]} of ${model}`;
  const families = assets.length > mostBars && familiesOf(assets);
  if (families) return familyChart(title, families, values);
  const ranked = assets.map((name, asset) => ({ name, value: values[asset] })).sort((a, b) => b.value - a.value);
  if (ranked.length <= mostBars) return bars(title, ranked, { label: "Loading" });
  const ends = mostBars / 2;
  return bars(
    `${title}: the top and bottom ${ends} of ${count(assets.length, "asset")}`,
    [...ranked.slice(0, ends), { name: "⋮", value: NaN }, ...ranked.slice(-ends)],
    { label: "Loading" },
  );
}

/** A row for each family. Where they all run between the same two suffixes, as deciles do, those two are marked. */
function familyChart(title: string, families: readonly Family[], values: readonly number[]): Markup {
  const rows = families
    .map(({ prefix, members }) => {
      const loadings = members.map(({ asset }) => values[asset]);
      const meanSquare = loadings.reduce((sum, loading) => sum + loading ** 2, 0) / loadings.length;
      return { prefix, loadings, sorted: loadings.toSorted((a, b) => a - b), meanSquare };
    })
    .sort((a, b) => b.meanSquare - a.meanSquare)
    .slice(0, mostFamilies);
  const ends = [
    { place: 0, colour: colours.orange, shape: "▼", rotate: 180 } as const,
    { place: -1, colour: colours.blue, shape: "▲", rotate: 0 } as const,
  ].flatMap((end) => {
    const [label = "", ...others] = new Set(families.map(({ members }) => members.at(end.place)?.suffix));
    return others.length === 0 ? { ...end, label } : [];
  });
  const member: Key = { label: "An asset of the group", colour: colours.grey, shape: "○" };
  const points = rows.flatMap(({ sorted }, row) =>
    [...new Set([...spaced(sorted, mostDots), sorted.at(-1)])].map((loading) => [loading, row]),
  );
  const y = [...rows.keys()];
  const at = (key: "loadings" | "sorted", place: number) => rows.map((row) => row[key].at(place));
  return figure({
    title:
      rows.length < families.length
        ? `${title}: the ${rows.length} of ${families.length} groups that load most`
        : `${title}, by group`,
    legend: [...ends, member],
    plot: () => ({
      ...namedRows(rows.map(({ prefix }) => prefix)),
      x: { label: "Loading", grid: true, inset: 8 },
      marks: [
        ruleX([0], { strokeOpacity: 0.6 }),
        ruleY(y, { y, x1: at("sorted", 0), x2: at("sorted", -1), stroke: colours.grey }),
        dot(points, { r: 2.5, stroke: colours.grey, strokeWidth: 1, fill: colours.page }),
        ends.map(({ place, colour, rotate }) =>
          dot(y, { y, x: at("loadings", place), symbol: "triangle", rotate, r: 4.5, fill: colour }),
        ),
      ],
    }),
  });
}
