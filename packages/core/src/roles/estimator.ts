import {
  invertSymmetric,
  multiply,
  multiplyTransposed,
  regressionSlopes,
  scaleColumns,
  withHelpers,
  withResident,
  type GramCache,
  type Matrix,
} from "@eigenfolio/linalg";
import type { z } from "zod";
import { InputError, ResultError } from "../errors.js";
import { createWarningLog, type Warning } from "../events.js";
import type { RunOptions } from "../executor.js";
import {
  conventionalSigns,
  createModel,
  factorReturns,
  withSigns,
  type FactorFit,
  type FactorModel,
} from "../model.js";
import { isPanel, type Panel } from "../panel.js";
import { checkLinedUp, checkNeeds, type AnyNeeds, type NamedData, type Needs, type WithData } from "../needs.js";
import { blaming, definePlugin, type Declaration, type Plugin, type PluginFactory } from "../plugin.js";
import { checkFinite, checkReturns } from "../returns.js";
import { indicesOf } from "../select.js";
import type { SideData } from "../window.js";
import { checkedMatrix, checkObject, type MatrixLike } from "./outputs.js";

/** What an estimator gets beside the returns. */
export interface FitContext extends SideData {
  readonly warn: (warning: Warning) => void;
  /** A `readOnly` estimator can pass it to `topEigenOfGram` with the returns, and overlapping windows share work. */
  readonly cache?: GramCache;
  /** For a `conditional` estimator: one row of its named data, as known when the window's first period opened. */
  readonly opening?: NamedData;
  /** Where the study knows them. */
  readonly periodsPerYear?: number;
  /** True in `fit`, and not in the windows of a walk. A `table`, and any costly test, is wanted only then. */
  readonly isReported?: boolean;
}

/** What `fit` takes beside the returns. */
type FitOptions = SideData & Pick<FitContext, "opening" | "periodsPerYear"> & Pick<RunOptions, "events" | "executor">;

/** What an estimator's function returns: `loadings`, `weights` or both, or else `observed`. */
export interface Estimate extends Pick<FactorFit, "ownFactors" | "table"> {
  /** N × K. By default, the slopes of the returns on the factors. */
  readonly loadings?: MatrixLike;
  /** N × K, with factors = returns × weights. By default Λ(ΛᵀΛ)⁻¹. */
  readonly weights?: MatrixLike;
  /** The columns of `observedFactors` that are the factors. */
  readonly observed?: readonly string[];
  readonly eigenvalues?: ArrayLike<number>;
  /** Figures to keep with the fit, such as an option that was chosen from the data. */
  readonly details?: Readonly<Record<string, number>>;
}

/** Fits a factor model to a window of returns. */
export interface Estimator extends Plugin<"estimator"> {
  /** Fits the whole panel, which must have no gaps. A large fit also uses the threads that an `executor` has started. */
  fit(returns: Panel, options?: FitOptions): FactorModel;
  /** The factors of `fit`. */
  fitTransform(returns: Panel, options?: FitOptions): Panel;
  /** The step that walks and wrapping estimators call: the returns are trusted and left unchanged, and signs are left as they come. */
  estimate(returns: Panel, context: FitContext): FactorFit;
}

/**
 * Defines an estimator. `estimate` gets T × N finite returns: its own copy or, if it is `readOnly`, the window itself,
 * which allows the cache.
 */
export function defineEstimator<Schema extends z.ZodObject, const Declared extends Needs = AnyNeeds>(
  name: string,
  schema: Schema,
  estimate: (returns: Panel, options: z.output<Schema>, context: WithData<FitContext, Declared>) => Estimate,
  ...declared: Declaration<z.output<Schema>, Declared>
): PluginFactory<Estimator, z.input<Schema>> {
  const identity = { role: "estimator", name, schema, declared, code: estimate } as const;
  return definePlugin(identity, (options, { needs, readOnly }) => {
    const checkedEstimate: Estimator["estimate"] = (returns, context) =>
      blaming(identity, returns.dates.at(-1), () => {
        checkNeeds<FitContext, Declared, Panel>(context, needs);
        const offered = readOnly ? returns : { ...returns, values: returns.values.slice() };
        return complete(estimate(offered, options, context), returns, context);
      });

    const fit: Estimator["fit"] = (panel, { events, executor, ...side } = {}) => {
      checkReturns(panel);
      if (panel.rows < 2) throw new InputError(`A fit needs at least 2 periods, but there is ${panel.rows}.`);
      checkLinedUp(panel, side, needs);
      const { warnings, warn } = createWarningLog(events);
      return withResident(panel, ({ values }) => {
        const returns = { ...panel, values };
        checkFinite(returns);
        const fitted = withHelpers(executor?.helpers, () =>
          checkedEstimate(returns, { ...side, warn, isReported: true }),
        );
        const factors = fitted.ownFactors ?? factorReturns(fitted, returns, side);
        const signs = conventionalSigns(fitted, factors);
        return createModel({
          ...withSigns(fitted, signs),
          factors: { ...factors, ...scaleColumns(factors, signs) },
          estimator: { name, options },
          warnings,
        });
      });
    };

    const fitTransform: Estimator["fitTransform"] = (returns, side) => fit(returns, side).factors;
    return { fit, fitTransform, estimate: checkedEstimate };
  });
}

/** Checks an estimate, and works out the parts that it left to their defaults. */
function complete(estimate: Estimate, returns: Panel, side: SideData): FactorFit {
  checkObject(estimate, "loadings, weights");
  const { assets, columns } = returns;
  const { observed, details = {}, ownFactors, table } = estimate;
  const given = estimate.loadings && checkedMatrix("loadings", estimate.loadings, columns, observed?.length);
  let weights = estimate.weights && checkedMatrix("weights", estimate.weights, columns, given?.columns);
  if (!weights && !observed && given) weights = mimickingPortfolios(given);
  const factorNames = weights ? latentNames(weights.columns) : (observed ?? []);
  if (factorNames.length === 0) throw new ResultError("It returned no factors. Return loadings, weights or observed.");
  const loadings = given ?? regressionSlopes(returns, factorReturns({ weights, factorNames }, returns, side));
  if (!loadings) throw new InputError("Its factors are collinear over this window, so their loadings are undefined.");
  const eigenvalues = new Float64Array(estimate.eigenvalues ?? []);
  if (!eigenvalues.every(Number.isFinite) || !Object.values(details).every(Number.isFinite)) {
    throw new ResultError("It returned eigenvalues or details that are not finite numbers.");
  }
  const fit = { assets, factorNames, loadings, weights, eigenvalues, details, ...(table && { table }) };
  return ownFactors ? { ...fit, ownFactors: checkedFactors(ownFactors, returns, factorNames) } : fit;
}

function checkedFactors(factors: Panel, returns: Panel, factorNames: readonly string[]): Panel {
  if (!isPanel(factors) || indicesOf(factors.dates, returns.dates).includes(-1)) {
    throw new ResultError("It must return ownFactors as a panel, on dates of the window.");
  }
  checkedMatrix("ownFactors", factors, factors.rows, factorNames.length);
  return { ...factors, assets: factorNames };
}

/** W = Λ(ΛᵀΛ)⁻¹: each period's factors are the slopes of its returns on the loadings. */
function mimickingPortfolios(loadings: Matrix): Matrix {
  const inverse = invertSymmetric(multiplyTransposed(loadings, loadings));
  if (!inverse) throw new InputError("Its loadings are collinear, so they define no factor portfolios.");
  return multiply(loadings, inverse);
}

const namesByCount: (readonly string[] | undefined)[] = [];

function latentNames(count: number): readonly string[] {
  return (namesByCount[count] ??= Object.freeze(Array.from({ length: count }, (_, factor) => `F${factor + 1}`)));
}
