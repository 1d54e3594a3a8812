import type { Matrix } from "@eigenfolio/linalg";
import type { z } from "zod";
import { InputError, ResultError } from "../errors.js";
import type { FactorFit } from "../model.js";
import { checkNeeds, type AnyNeeds, type Needs, type WithData } from "../needs.js";
import { blaming, definePlugin, type Declaration, type Plugin, type PluginFactory } from "../plugin.js";
import { suggest } from "../suggest.js";
import type { Forecast } from "./forecast.js";
import type { Fund, Placement } from "./fund.js";
import { checkedVector, checkObject } from "./outputs.js";
import { nextState, type State, type Today } from "./today.js";

/** What a hedge knows: all that the rule knew, its decision, and the means of hedging. */
export interface HedgeToday extends Today {
  /** The rule's positions for today. */
  readonly positions: Float64Array;
  /** What the rule said of its positions, if they are forecasts. */
  readonly forecast?: Forecast;
  /** The weights that this hedge gave at the last date; zero for an asset that is new to the universe. */
  readonly previousWeights: Float64Array;
  /** The factors are the portfolios in `model.weights` or, without those, the instruments in `model.factorNames`. */
  readonly model: FactorFit;
  /** K × K, per period, over the residual window. */
  readonly factorCovariance: Matrix;
  /** Each asset's beta on the benchmark or, without one, on the equal-weighted universe. */
  readonly marketBetas: Float64Array;
  /** The benchmark's name as an instrument, if there is one. */
  readonly benchmark?: string;
  /** What can be held beside the assets: the observed factors and the benchmark. */
  readonly instruments: readonly string[];
  /** The cost of trading each of `instruments`, in basis points. */
  readonly instrumentCostBps: Float64Array;
  /** Each of `instruments`' betas on the factors, a row each. */
  readonly instrumentExposures: Matrix;
  /** The periods that the betas and variances come from. */
  readonly residualWindow: number;
  /** The real holdings, the costs and the limits. A hedge that declares `ignoresCosts` does not get it. */
  readonly fund?: Fund;
}

/** A hedged book, in the units of the rule's positions. */
export interface Book {
  /** One an asset. */
  readonly weights: Float64Array;
  /** By the instrument's name. */
  readonly instrumentWeights: ReadonlyMap<string, number>;
  /** From `optimiseBook`. While the weights are still its own, the book is held as it is, with no further sizing. */
  readonly placement?: Placement;
}

/** Turns positions into the weights to hold. */
export interface Hedge<Value = unknown> extends Plugin<"hedge"> {
  step(state: State<Value>, today: HedgeToday): Book & { readonly state: State };
}

/** Defines a hedge. It may change `state` in place or return a new one. */
export function defineHedge<Schema extends z.ZodObject, Value = unknown, const Declared extends Needs = AnyNeeds>(
  name: string,
  schema: Schema,
  step: (
    state: State<Value>,
    today: WithData<HedgeToday, Declared, Float64Array>,
    options: z.output<Schema>,
  ) => {
    readonly state?: State<Value>;
    readonly weights: ArrayLike<number>;
    readonly instrumentWeights?: ReadonlyMap<string, number>;
    readonly placement?: Placement;
  },
  ...declared: Declaration<z.output<Schema>, Declared>
): PluginFactory<Hedge<Value>, z.input<Schema>> {
  const identity = { role: "hedge", name, schema, declared, code: step } as const;
  return definePlugin(identity, (options, { needs }) => ({
    step: (state: State<Value>, today: HedgeToday) =>
      blaming(identity, today.date, () => {
        checkNeeds<HedgeToday, Declared, Float64Array>(today, needs);
        const result = step(state, today, options);
        checkObject(result, "weights, state");
        const instrumentWeights = new Map(result.instrumentWeights);
        for (const [instrument, weight] of instrumentWeights) {
          if (!today.instruments.includes(instrument)) {
            throw new InputError(`"${instrument}" is not an instrument. ${suggest(instrument, today.instruments)}`);
          }
          if (!Number.isFinite(weight)) throw new ResultError(`It gave ${instrument} a weight of ${weight}.`);
        }
        const weights = checkedVector("weights", result.weights, today.assets);
        return { state: nextState(state, result.state), weights, instrumentWeights, placement: result.placement };
      }),
  }));
}
