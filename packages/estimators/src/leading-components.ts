import { InputError, type Panel } from "@eigenfolio/core";
import { topEigenOfGram, type LeadingOptions, type TopEigen } from "@eigenfolio/linalg";

/** `topEigenOfGram`, refusing more factors than the returns can carry. */
export function leadingComponents(returns: Panel, factors: number, options: LeadingOptions): TopEigen {
  const { rows, columns } = returns;
  const refuse = (reason: string) => new InputError(`factors is ${factors}, but ${reason}`, { options: ["factors"] });
  if (factors > columns) throw refuse(`the fit has only ${columns} asset${columns > 1 ? "s" : ""}. Lower factors.`);
  if (factors >= rows) throw refuse(`there are only ${rows} periods. Lower factors, or give at least ${factors + 1}.`);
  // In a walk, the error of single precision would carry over from window to window, so an estimator must ask for it.
  const components = topEigenOfGram(returns, factors, { approximate: !options.cache, ...options });
  if (components.rank < factors) {
    throw refuse(`the returns have rank ${components.rank}: some assets are combinations of others. Lower factors.`);
  }
  return components;
}
