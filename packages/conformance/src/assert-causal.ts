import { indicesOf, InputError, parseOptions, sliceRows, z, type Panel } from "@eigenfolio/core/host";
import { createRandom, meanRevertingMarket } from "@eigenfolio/simulate";
import {
  createMarket,
  foresightWarnings,
  lastKnownRow,
  meaningOf,
  sideDataOptions,
  sourcesOf,
  withTiming,
  type SideDataOptions,
  type Source,
} from "@eigenfolio/windowing";
import { ConformanceError } from "./conformance-error.js";
import { differenceOf, type Figures } from "./figures.js";

/** Figures by date: a panel, such as a study's `weights`, or one value a date. */
export interface Dated {
  readonly dates: readonly string[];
  readonly assets?: readonly string[];
  readonly values: ArrayLike<number>;
}

const causalOptions = z.object({
  returns: sideDataOptions.shape.benchmark.describe(
    "The data to run on; by default 400 simulated days of 30 stocks, with gaps",
  ),
  ...sideDataOptions.shape,
  cuts: z.int().min(1).default(5).describe("How many dates the future is changed after"),
  tolerance: z.number().min(0).default(1e-7).describe("The relative difference that counts as rounding"),
});

/** The data that `assertCausal` runs on, and how hard it looks. */
export type CausalOptions = z.input<typeof causalOptions>;

/**
 * Checks that no figure depends on data dated after it. At several dates the future is first replaced and then cut
 * off, and the figures up to that date must stay as they were. `pipeline` must take all of its data from its arguments.
 */
export async function assertCausal(
  pipeline: (returns: Panel, side: SideDataOptions) => Dated | Promise<Dated>,
  options?: CausalOptions,
): Promise<void> {
  const { cuts, tolerance, returns = sampleReturns(), ...side } = parseOptions(causalOptions, options, "assertCausal");
  const market = createMarket(returns, side);
  const foresight = foresightWarnings(market).at(0);
  if (foresight) throw new ConformanceError(`The data looks ahead. ${foresight.message}`);
  const sources = Object.entries(withTiming(sourcesOf(side), side));
  const runOn = async (change: (source: Source) => Source) => {
    const changed = sources.map(([name, source]) => [name, change(source)] as const);
    const beside = changed.filter(([name]) => meaningOf(name));
    const data = changed.filter(([name]) => !meaningOf(name));
    const given = { ...Object.fromEntries(beside), ...(data.length > 0 && { data: Object.fromEntries(data) }) };
    return checked(await pipeline(change(returns), given));
  };

  const whole = await runOn(structuredClone);
  const unsteady = differenceOf(figuresOf(whole), figuresOf(await runOn(structuredClone)), tolerance);
  if (unsteady) throw new ConformanceError(`The pipeline gave two results for the same data: ${unsteady}.`);
  const candidates = indicesOf(whole.dates, returns.dates).filter((row) => row >= 0 && row < returns.rows - 1);
  if (candidates.length === 0) {
    throw new InputError(
      "The pipeline's result has none of the returns' dates before the last, so nothing can be checked.",
    );
  }

  for (let cut = 0; cut < cuts; cut++) {
    const last = returns.dates[candidates[Math.floor(((cut + 0.5) / cuts) * candidates.length)]];
    const past = new Set(whole.dates.slice(0, whole.dates.indexOf(last) + 1));
    const endOf = (source: Source) => lastKnownRow(source, last) + 1;
    const trials = {
      replaced: (source: Source) => redrawnFrom(source, endOf(source), cut),
      // A panel needs a row, so one that starts later keeps its first, redrawn.
      "cut off": (source: Source) => ({
        ...source,
        ...sliceRows(redrawnFrom(source, endOf(source), cut), 0, Math.max(1, endOf(source))),
      }),
    };
    for (const [how, change] of Object.entries(trials)) {
      const difference = differenceOf(figuresOf(whole, past), figuresOf(await runOn(change), past), tolerance);
      if (difference)
        throw new ConformanceError(`The pipeline looks ahead. With the data after ${last} ${how}, ${difference}.`);
    }
  }
}

function sampleReturns(): Panel {
  return meanRevertingMarket({ periods: 400, assets: 30, gapRate: 0.005, lateListings: 0.1 }).returns;
}

function checked(result: Dated): Dated {
  const list = z.custom<ArrayLike<unknown>>((value) => Array.isArray(value) || ArrayBuffer.isView(value));
  const shape = z.object({ dates: list, assets: list.optional(), values: list }).safeParse(result).data;
  if (shape && shape.values.length === shape.dates.length * (shape.assets?.length ?? 1)) return result;
  throw new InputError("The pipeline must return a panel, such as a study's weights, or { dates, values }.");
}

/** NaN is left out, so that a column which is absent equals one that is empty. */
function figuresOf({ dates, assets = ["the series"], values }: Dated, among?: ReadonlySet<string>): Figures {
  const figures: Figures = new Map();
  dates.forEach((date, row) => {
    if (among && !among.has(date)) return;
    assets.forEach((asset, column) => {
      const value = values[row * assets.length + column];
      if (!Number.isNaN(value)) figures.set(`${asset} on ${date}`, value);
    });
  });
  return figures;
}

/** A copy whose rows from `start` on are drawn from each column's own values, and if they are numbers shrunk at random. */
function redrawnFrom(panel: Source, start: number, seed: number): Source {
  const { uniform } = createRandom(seed + 1);
  const { rows, columns } = panel;
  const values = panel.values.map((value, index) => {
    if (index < start * columns) return value;
    const drawn = panel.values[Math.floor(uniform() * rows) * columns + (index % columns)];
    return (Number.isNaN(drawn) ? value : drawn) * (panel.labels ? 1 : 0.5 + 0.5 * uniform());
  });
  return { ...panel, values };
}
