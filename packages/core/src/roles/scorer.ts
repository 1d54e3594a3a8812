import { rowOf } from "@eigenfolio/linalg";
import type { z } from "zod";
import { ResultError } from "../errors.js";
import type { Panel } from "../panel.js";
import { checkNeeds, type AnyNeeds, type Needs, type WithData } from "../needs.js";
import { blaming, definePlugin, type Declaration, type Plugin, type PluginFactory } from "../plugin.js";
import type { SideData } from "../window.js";
import { checkedVector, checkObject } from "./outputs.js";

/** What a scorer gets: only the assets that have a price today and residuals that vary. */
export interface ScorerInput extends Pick<SideData, "data" | "observed"> {
  /** T × N, valid only during the call. */
  readonly residuals: Panel;
  /** The regressions' intercepts, per period. */
  readonly intercepts: Float64Array;
  /** The variance of each asset's whole return, per period. A study always gives it. */
  readonly returnVariances?: Float64Array;
  /** Sums of squares about the means that a study has at hand. They hold only if `of` is `residuals.values`. */
  readonly knownSquares?: { readonly of: Float64Array; readonly sumsOfSquares: Float64Array };
  readonly periodsPerYear: number;
}

/** One date's scores. Every list has one entry an asset. */
export interface Scores<Vector = Float64Array> {
  /** High means dear and low means cheap. NaN means no score. */
  readonly scores: Vector;
  /** Named figures behind the scores, such as `halfLife`. NaN where there is none. */
  readonly diagnostics: Readonly<Record<string, Vector>>;
  /** Why an asset has no score. */
  readonly rejections: readonly (string | undefined)[];
}

/** Turns residuals into scores. */
export interface Scorer extends Plugin<"scorer"> {
  score(input: ScorerInput): Scores;
}

/** Defines a scorer. Only `scores` is required of its result. */
export function defineScorer<Schema extends z.ZodObject, const Declared extends Needs = AnyNeeds>(
  name: string,
  schema: Schema,
  score: (
    input: WithData<ScorerInput, Declared>,
    options: z.output<Schema>,
  ) => Partial<Scores<ArrayLike<number>>> & { readonly scores: ArrayLike<number> },
  ...declared: Declaration<z.output<Schema>, Declared>
): PluginFactory<Scorer, z.input<Schema>> {
  const identity = { role: "scorer", name, schema, declared, code: score } as const;
  return definePlugin(identity, (options, { needs }) => ({
    score: (input: ScorerInput): Scores =>
      blaming(identity, input.residuals.dates.at(-1), () => {
        const { assets } = input.residuals;
        checkNeeds<ScorerInput, Declared, Panel>(input, needs);
        const result = score(input, options);
        checkObject(result, "scores");
        const scores = checkedVector("scores", result.scores, assets, { gaps: true });
        const given = Object.entries(result.diagnostics ?? {});
        // Each buffer costs about as much to make, move between threads and collect as to fill, so the figures share one.
        const all = {
          rows: given.length,
          columns: assets.length,
          values: new Float64Array(given.length * assets.length),
        };
        const diagnostics = given.map(
          ([figure, values], row) =>
            [figure, checkedVector(figure, values, assets, { gaps: true, into: rowOf(all, row) })] as const,
        );
        const { rejections = Array.from(scores, (value) => (Number.isNaN(value) ? "no score" : undefined)) } = result;
        if (rejections.length !== assets.length) {
          throw new ResultError(`It returned ${rejections.length} rejections for ${assets.length} assets.`);
        }
        return { scores, diagnostics: Object.fromEntries(diagnostics), rejections };
      }),
  }));
}
