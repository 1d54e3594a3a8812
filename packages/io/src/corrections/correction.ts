import { z } from "@eigenfolio/core";

/** What a correction can do. */
export const actions = ["drop", "split", "delist"] as const;

/** The schema of a list of corrections. */
export const correctionList = z.array(
  z.object({
    apply: z.boolean().default(true),
    action: z.enum(actions),
    asset: z.string(),
    date: z.string(),
    value: z.number().optional(),
    reason: z.string().optional(),
    row: z.int().optional(),
  }),
);

/**
 * A change to one asset's history, made unless `apply` is false. `drop` makes the date's price missing. `split` gives
 * `value` new shares for each old one, from that date's price on. `delist` earns the return `value` on that date, and
 * ends the asset's prices there. `row` is its place in a file, for messages.
 */
export type Correction = z.input<typeof correctionList>[number];

/** The assets whose delistings apply. */
export function delistedBy(corrections: readonly Correction[]): string[] {
  return corrections.flatMap(({ apply = true, action, asset }) => (apply && action === "delist" ? asset : []));
}
