import { factorReturns, sliceRows, type FactorFit, type Panel, type SideData } from "@eigenfolio/core";

/** `factorReturns` for windows of one length, each ending at `row`. While the fit stays, only a next window's last row is new. */
export function createSlidingFactors() {
  let last: { fit: FactorFit; row: number; factors: Panel } | undefined;
  return (fit: FactorFit, row: number, returns: Panel, side: SideData): Panel => {
    if (fit.weights && last?.fit === fit && last.row === row - 1) {
      const { values, columns } = last.factors;
      values.copyWithin(0, columns);
      values.set(factorReturns(fit, sliceRows(returns, -1), side).values, values.length - columns);
      last.row = row;
    } else last = { fit, row, factors: factorReturns(fit, returns, side) };
    // A copy, so that no plugin can change what the next date builds on.
    return { ...last.factors, dates: returns.dates, values: last.factors.values.slice() };
  };
}
