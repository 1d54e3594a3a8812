import { ask } from "./ask.js";
import type { Item } from "./dropped.js";

/** What to do with some new files. Without `data`, the returns stay as they are. */
export interface Roles {
  readonly data?: readonly Item[];
  readonly riskFree?: File;
}

/** Where the study stands with the risk-free rate. It is `unused` by a study that takes none. */
export type RateState = "unused" | "noData" | "asked" | "possible";

/** Tells returns from a file of risk-free rates by what the page has asked for, or else by asking. */
export async function rolesOf(items: readonly Item[], rate: RateState, isDropped: boolean): Promise<Roles | undefined> {
  const singles = items.filter(({ isFolder }) => !isFolder);
  const all = { data: items };
  if (rate === "unused" || singles.length === 0) return all;
  if (items.length > 1) {
    return ask<Roles>("Does one of these files hold the risk-free rate?", [
      ["No, study them all", all],
      ...singles.map((item): [string, Roles] => [
        `${item.name} holds it`,
        { data: items.filter((other) => other !== item), riskFree: item.files[0] },
      ]),
    ]);
  }
  const asRate = { riskFree: items[0].files[0] };
  if (rate === "asked" && isDropped) return asRate;
  if (rate === "noData" || (rate === "possible" && !isDropped)) return all;
  return ask<Roles>(`What does ${items[0].name} hold?`, [
    ["Prices or returns to study", all],
    ["The risk-free rate", asRate],
  ]);
}
