import { defineResidualModel, InputError, z, type Matrix } from "@eigenfolio/core";
import { regress, type Lender } from "@eigenfolio/linalg";

const options = z.object({}).describe("Regresses each asset on a constant and every factor");

/** Each asset's residuals from a regression on [1, F] (Avellaneda and Lee 2009, appendix). */
export const allFactors = defineResidualModel(
  "all-factors",
  options,
  ({ returns, lender }, { factors }) => regressOnFactors(returns, factors, lender),
  import.meta.url,
  { needs: {}, readOnly: true, version: 1 },
);

/** OLS of T × N returns on a constant and T × K factors. */
export function regressOnFactors(returns: Matrix, factors: Matrix, lender?: Lender) {
  if (factors.columns > returns.rows - 2) {
    throw new InputError(
      `factors is ${factors.columns}, which leaves no residuals in a residualWindow of ${returns.rows}. ` +
        "Lower factors or raise residualWindow.",
      { options: ["factors", "residualWindow"] },
    );
  }
  const fit = regress(returns, factors, lender);
  if (!fit) {
    throw new InputError(
      `The ${factors.columns} factors are collinear over the last ${returns.rows} periods. ` +
        "Lower factors or raise residualWindow.",
      { options: ["factors", "residualWindow"] },
    );
  }
  return { residuals: fit.residuals, intercepts: fit.intercepts, exposures: fit.slopes };
}
