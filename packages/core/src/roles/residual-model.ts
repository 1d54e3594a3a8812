import type { Matrix } from "@eigenfolio/linalg";
import type { z } from "zod";
import type { FactorFit } from "../model.js";
import type { Panel } from "../panel.js";
import { checkNeeds, type AnyNeeds, type Needs, type WithData } from "../needs.js";
import { blaming, definePlugin, type Declaration, type Plugin, type PluginFactory } from "../plugin.js";
import type { Window } from "../window.js";
import { checkedMatrix, checkedVector, checkObject, type MatrixLike } from "./outputs.js";

/** A window's returns, split into what the factors explain and the rest. */
export interface Decomposition {
  /** T × N. */
  readonly residuals: Panel;
  /** One an asset, per period. */
  readonly intercepts: Float64Array;
  /** N × K betas on the model's factors. */
  readonly exposures: Matrix;
  /** For each asset, why it is to get no score, if there is a reason. */
  readonly rejections?: readonly (string | undefined)[];
}

/** A fit, with its factors' returns over the window at hand. */
export interface AppliedFit extends FactorFit {
  /** T × K. */
  readonly factors: Panel;
}

/** Takes the factors out of a window's returns. */
export interface ResidualModel extends Plugin<"residualModel"> {
  decompose(window: Window, model: AppliedFit): Decomposition;
}

/** Defines a residual model. An asset whose residuals are all zero gets no score. */
export function defineResidualModel<Schema extends z.ZodObject, const Declared extends Needs = AnyNeeds>(
  name: string,
  schema: Schema,
  decompose: (
    window: WithData<Window, Declared>,
    model: AppliedFit,
    options: z.output<Schema>,
  ) => {
    readonly residuals: MatrixLike;
    readonly intercepts: ArrayLike<number>;
    readonly exposures: MatrixLike;
    readonly rejections?: Decomposition["rejections"];
  },
  ...declared: Declaration<z.output<Schema>, Declared>
): PluginFactory<ResidualModel, z.input<Schema>> {
  const identity = { role: "residualModel", name, schema, declared, code: decompose } as const;
  return definePlugin(identity, (options, { needs }) => ({
    decompose: (window: Window, model: AppliedFit): Decomposition => {
      const { dates, assets, rows, columns } = window.returns;
      return blaming(identity, dates.at(-1), () => {
        checkNeeds<Window, Declared, Panel>(window, needs);
        const result = decompose(window, model, options);
        checkObject(result, "residuals, intercepts, exposures");
        const { values } = checkedMatrix("residuals", result.residuals, rows, columns);
        return {
          residuals: { dates, assets, rows, columns, values },
          intercepts: checkedVector("intercepts", result.intercepts, assets),
          exposures: checkedMatrix("exposures", result.exposures, columns, model.factors.columns),
          rejections: result.rejections,
        };
      });
    },
  }));
}
