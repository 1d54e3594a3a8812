import { defineResidualModel, z } from "@eigenfolio/core";
import { residualsAt } from "@eigenfolio/linalg";

const options = z.object({}).describe("Takes out the factors at the model's own loadings, with no further regression");

/** e = r − Λf. There is no constant, so the residuals keep their drift, and their sums over long spans mean something. */
export const fittedBetas = defineResidualModel(
  "fitted-betas",
  options,
  ({ returns, lender }, { factors, loadings }) => ({
    residuals: residualsAt(returns, factors, loadings, lender),
    intercepts: new Float64Array(returns.columns),
    exposures: loadings,
  }),
  import.meta.url,
  { needs: {}, readOnly: true, lookback: 0, version: 1 },
);
