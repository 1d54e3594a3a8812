import { checkReturns, tickOptions, withoutImpossibleTicks, type Panel, type Warning, type z } from "@eigenfolio/core";
import { sampleOptions, usableDates } from "@eigenfolio/windowing";

/** The options that say which returns and assets a factor study uses. */
export const usableOptions = sampleOptions.extend(tickOptions.shape);

/** What every factor study starts from: impossible ticks are missing prices, and thin dates are passed over. */
export function usableReturns(
  panel: Panel,
  { keepTicks, fromPrices }: Pick<z.output<typeof usableOptions>, "keepTicks" | "fromPrices">,
  warn: (warning: Warning) => void,
): Panel {
  checkReturns(panel);
  const mended = withoutImpossibleTicks(panel, { keepTicks });
  const { returns, warnings } = usableDates(mended.returns, fromPrices);
  [...mended.warnings, ...warnings].forEach(warn);
  return returns;
}
