import type { Panel } from "../panel.js";
import { withoutSuspects, type SuspectReturn } from "./suspect-returns.js";

/**
 * If the suspects of some date hold `share` of the variance of `window` rows, and so shape a fit: the returns without any
 * suspect, and the suspects, largest first. A wrong price counts as unmoved, so that the same dates and assets take part.
 * A caller that already has the returns without the suspects can give them as `cleared`.
 */
export function withoutDominantSuspects(
  returns: Panel,
  suspects: readonly SuspectReturn[],
  { window, share }: { window: number; share: number },
  cleared = withoutSuspects(returns, suspects),
): { returns: Panel; suspects: SuspectReturn[] } | undefined {
  if (suspects.length === 0) return undefined;
  const byDate = new Map<string, number>();
  for (const { date, value } of suspects) byDate.set(date, (byDate.get(date) ?? 0) + value ** 2);
  const largest = [...byDate.values()].reduce((most, each) => Math.max(most, each));
  const windowShare = Math.min(1, window / returns.rows);
  // The sum only grows, and in sound data it soon outweighs every date's suspects.
  for (let index = 0, squares = 0; index < cleared.values.length; index++) {
    if (!Number.isNaN(cleared.values[index])) squares += cleared.values[index] ** 2;
    if (share * squares * windowShare > largest) return undefined;
  }
  const values = cleared.values.map((value, index) =>
    Number.isNaN(value) && !Number.isNaN(returns.values[index]) ? 0 : value,
  );
  return {
    returns: { ...returns, values },
    suspects: suspects.toSorted((a, b) => Math.abs(b.value) - Math.abs(a.value)),
  };
}
