import {
  checkReturns,
  sliceRows,
  tickOptions,
  withoutImpossibleTicks,
  type Panel,
  type Warning,
  type z,
} from "@eigenfolio/core/host";
import { rowOf } from "@eigenfolio/linalg";
import { sampleOptions, usableDates } from "@eigenfolio/windowing";

/** The options that say which returns and assets a factor study uses. */
export const usableOptions = sampleOptions.extend(tickOptions.shape);

/**
 * What every factor study starts from: impossible ticks are missing prices, thin dates are passed over, and the first
 * date is the first with returns of `fewest` assets.
 */
export function usableReturns(
  panel: Panel,
  { keepTicks, fromPrices }: Pick<z.output<typeof usableOptions>, "keepTicks" | "fromPrices">,
  warn: (warning: Warning) => void,
  fewest = 0,
): Panel {
  checkReturns(panel);
  const mended = withoutImpossibleTicks(panel, { keepTicks });
  const { returns, warnings } = usableDates(mended.returns, fromPrices);
  [...mended.warnings, ...warnings].forEach(warn);
  const first = returns.dates.findIndex((_, row) => rowOf(returns, row).filter(Number.isFinite).length >= fewest);
  if (first <= 0) return returns;
  const date = returns.dates[first];
  const message = `The study starts on ${date}, the first date with returns of the ${fewest} assets that its factors need.`;
  warn({ code: "late-start", message, date });
  return sliceRows(returns, first);
}
