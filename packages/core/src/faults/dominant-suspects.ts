import type { Panel } from "../panel.js";
import { withoutSuspects, type SuspectReturn } from "./suspect-returns.js";

/**
 * If the suspects of some date hold `share` of the variance of `window` rows, and so shape a fit: the returns without any
 * suspect, and the suspects, largest first. A wrong price counts as unmoved, so that the same dates and assets take part.
 */
export function withoutDominantSuspects(
  returns: Panel,
  suspects: readonly SuspectReturn[],
  { window, share }: { window: number; share: number },
): { returns: Panel; suspects: SuspectReturn[] } | undefined {
  if (suspects.length === 0) return undefined;
  const { values } = withoutSuspects(returns, suspects);
  let squares = 0;
  for (let index = 0; index < values.length; index++) {
    if (!Number.isNaN(values[index])) squares += values[index] ** 2;
    else if (!Number.isNaN(returns.values[index])) values[index] = 0;
  }
  const byDate = new Map<string, number>();
  for (const { date, value } of suspects) byDate.set(date, (byDate.get(date) ?? 0) + value ** 2);
  const least = share * squares * Math.min(1, window / returns.rows);
  if (![...byDate.values()].some((each) => each >= least)) return undefined;
  return {
    returns: { ...returns, values },
    suspects: suspects.toSorted((a, b) => Math.abs(b.value) - Math.abs(a.value)),
  };
}
