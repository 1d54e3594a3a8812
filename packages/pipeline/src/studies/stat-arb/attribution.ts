import type { AssetDay, Attribution, Profit } from "@eigenfolio/backtest";
import { percent, table, type Table } from "../../findings/index.js";
import type { Files } from "../study.js";

const tabledAssets = 20;

/** Where the profit came from. */
export function attributionTables(attribution: Attribution): Table[] {
  const { total, holdings, interest, unpaidLoss, assets, groups, sides, bestDays, worstDays } = attribution;
  if (assets.length === 0) return [];
  const cost = (paid: number, ofAll: number) => (ofAll === 0 ? undefined : percent(-paid, 2));
  const cells = (part: Profit) => ({
    Factor: percent(part.factor, 2),
    Residual: percent(part.residual, 2),
    Trading: percent(-part.linearCosts, 2),
    Impact: cost(part.impactCosts, holdings.impactCosts),
    Borrowing: cost(part.borrowFees, holdings.borrowFees),
    Profit: percent(part.profit, 2),
  });
  const ofCash = (label: string, profit: number) => (profit === 0 ? [] : [{ "": label, Profit: percent(profit, 2) }]);
  const largest = new Set([...assets].sort((a, b) => Math.abs(b.profit) - Math.abs(a.profit)).slice(0, tabledAssets));
  const day = ({ asset, date, holding, gain }: AssetDay) => ({
    Asset: asset,
    Date: date,
    Holding: percent(holding, 2),
    "Its return": percent(gain / holding),
    Gain: percent(gain, 2),
  });
  return [
    table(
      {
        id: "attribution",
        title: "Where the profit came from",
        note: "These are shares of the starting equity. Factor gains are at the betas known the period before.",
      },
      [
        { "": "Long", ...cells(sides.long) },
        { "": "Short", ...cells(sides.short) },
        ...ofCash("Interest", interest),
        ...ofCash("Loss beyond equity", unpaidLoss),
        { "": "Total", ...cells({ ...holdings, profit: total }) },
      ],
    ),
    table(
      { id: "profit-by-group", title: "Profit by group", terminalRows: 12 },
      hasGroups(attribution) ? groups.map((each) => ({ Group: each.group ?? "No group", ...cells(each) })) : [],
    ),
    table(
      {
        id: "profit-by-asset",
        title: "Profit by asset",
        note: "These made or lost the most. An asset's part in hedging the others is included.",
        terminalRows: 0,
      },
      assets.filter((each) => largest.has(each)).map((each) => ({ Asset: each.asset, ...cells(each) })),
    ),
    table(
      {
        id: "best-days",
        title: "Largest gains in one period",
        note: "These are shares of that period's equity. A bad price shows here first.",
        terminalRows: 3,
      },
      bestDays.map(day),
    ),
    table({ id: "worst-days", title: "Largest losses in one period", terminalRows: 0 }, worstDays.map(day)),
  ];
}

/** The profit of every asset and group. */
export function attributionFiles(attribution: Attribution): Files {
  const { assets, groups, holdings } = attribution;
  return {
    "profit-by-asset.csv": { columns: ["asset", ...Object.keys(holdings)], records: assets },
    ...(hasGroups(attribution) && { "profit-by-group.csv": groups }),
  };
}

function hasGroups({ groups }: Attribution): boolean {
  return groups.some(({ group }) => group !== null);
}
