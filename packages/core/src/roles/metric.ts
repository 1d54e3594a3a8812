import type { z } from "zod";
import { ResultError } from "../errors.js";
import { blaming, definePlugin, type Plugin, type PluginFactory } from "../plugin.js";
import { checkObject } from "./outputs.js";

/** What a strategy earned: a backtest after costs, or a factor study's out-of-sample portfolio. */
export interface TrackRecord {
  readonly dates: readonly string[];
  /** One simple return a date. */
  readonly returns: Float64Array;
  /** Absent where the dates do not say. */
  readonly periodsPerYear?: number;
  /** Value traded over equity, on each date of a backtest. */
  readonly turnover?: Float64Array;
}

/** Adds named figures to a study's result. */
export interface Metric extends Plugin<"metric"> {
  measure(record: TrackRecord): Readonly<Record<string, number>>;
}

/** Defines a metric. To let it run on threads, export it and pass `import.meta.url` as `module`. */
export function defineMetric<Schema extends z.ZodObject>(
  name: string,
  schema: Schema,
  measure: (record: TrackRecord, options: z.output<Schema>) => Readonly<Record<string, number>>,
  module?: string,
): PluginFactory<Metric, z.input<Schema>> {
  const identity = { role: "metric", name, schema, code: measure } as const;
  return definePlugin({ ...identity, declared: [module, { needs: {} }] }, (options) => ({
    measure: ({ dates, returns, periodsPerYear, turnover }: TrackRecord) =>
      blaming(identity, undefined, () => {
        // A copy, so that a metric which sorts the returns in place leaves the result as it was.
        const figures = measure(structuredClone({ dates, returns, periodsPerYear, turnover }), options);
        checkObject(figures, "name: figure");
        for (const [figure, value] of Object.entries(figures)) {
          if (!Number.isFinite(value)) throw new ResultError(`It gave ${value} for ${figure}, which must be finite.`);
        }
        return figures;
      }),
  }));
}
