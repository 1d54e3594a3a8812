import type { z } from "zod";
import { ResultError } from "../errors.js";
import { checkNeeds, type AnyNeeds, type NamedData, type Needs, type WithData } from "../needs.js";
import { blaming, definePlugin, type Declaration, type Plugin, type PluginFactory } from "../plugin.js";
import { checkedVector, checkObject } from "./outputs.js";

/** How each asset traded in the periods before a date. NaN where those do not say. */
export interface Liquidity {
  /** The deviation of a period's return. */
  readonly deviations: Float64Array;
  /** The mean value traded in a period, in the money of `aum`. */
  readonly tradedValues: Float64Array;
}

/** What a cost model knows at a date's close. Every list has one entry for each of `assets`. */
export interface CostToday {
  readonly date: string;
  /** All that the book can hold, hedge instruments included. */
  readonly assets: readonly string[];
  /** The run's own costs, from `costBps` and `assetCostBps`. */
  readonly costBps: Float64Array;
  /** The fund's size in money, and the market's liquidity, if the run has a size. */
  readonly size?: Liquidity & { readonly aum: number };
  readonly data?: NamedData<Float64Array>;
}

/** Trading a share x of equity costs `costBps` / 10,000 · x + `impacts` · x^1.5 of equity. */
export interface Quote<Vector = Float64Array> {
  /** By default, the run's own. */
  readonly costBps?: Vector;
  /** By default, none. */
  readonly impacts?: Vector;
}

/** Prices each date's trades, for the optimiser and the account alike. */
export interface CostModel extends Plugin<"costModel"> {
  quote(today: CostToday): Quote;
}

/** Defines a cost model. It has no state. */
export function defineCostModel<Schema extends z.ZodObject, const Declared extends Needs = AnyNeeds>(
  name: string,
  schema: Schema,
  quote: (today: WithData<CostToday, Declared, Float64Array>, options: z.output<Schema>) => Quote<ArrayLike<number>>,
  ...declared: Declaration<z.output<Schema>, Declared>
): PluginFactory<CostModel, z.input<Schema>> {
  const identity = { role: "costModel", name, schema, declared, code: quote } as const;
  return definePlugin(identity, (options, { needs }) => ({
    quote: (today: CostToday): Quote =>
      blaming(identity, today.date, () => {
        checkNeeds<CostToday, Declared, Float64Array>(today, needs);
        const result = quote(today, options);
        checkObject(result, "costBps, impacts");
        const checked = (list: keyof Quote) => {
          const values = result[list] && checkedVector(list, result[list], today.assets);
          const negative = values ? values.findIndex((value) => value < 0) : -1;
          if (negative >= 0)
            throw new ResultError(`It returned a negative cost for ${today.assets[negative]} in ${list}.`);
          return values;
        };
        return { costBps: checked("costBps"), impacts: checked("impacts") };
      }),
  }));
}
