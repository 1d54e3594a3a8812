import { isPanel, listNames, orderOf, parseOptions, suggest, z, type Panel, type Warning } from "@eigenfolio/core/host";
import { count, quote, refusal } from "../messages.js";
import type { Membership } from "../side/asset-lists.js";
import { correctionList, type Correction } from "./correction.js";

/** What corrections change. `prices` are those behind the returns, and `rawPrices` keep their splits. */
export interface Correctable {
  readonly returns: Panel;
  readonly prices?: Panel;
  readonly rawPrices?: Panel;
  readonly volume?: Panel;
  readonly members?: readonly Membership[];
}

const applyOptions = z.object({
  corrections: correctionList,
  cutAtStart: z.boolean().default(false),
  cutAtEnd: z.boolean().default(false),
});

/** `cutAtStart` and `cutAtEnd` say that the data is part of a longer history, so a correction may lie beyond that end. */
export type Cuts = Omit<z.input<typeof applyOptions>, "corrections">;

/**
 * Corrected copies of the data, and a warning that says what was done. A correction that matches nothing is refused.
 * A delisted asset also leaves `members` on its date, so that nothing buys it at its last value.
 */
export function applyCorrections(
  data: Correctable,
  given: readonly Correction[],
  cuts: Cuts = {},
): Correctable & { readonly warnings: readonly Warning[] } {
  const { corrections, ...cut } = parseOptions(applyOptions, { ...cuts, corrections: given }, "applyCorrections");
  if (!isPanel(data.returns))
    throw refusal("applyCorrections takes { returns }, with any prices and volume beside it.");
  const { dates, assets } = data.prices ?? data.returns;
  const copy = (panel: Panel) => ({ ...panel, values: panel.values.slice() });
  const [prices, rawPrices, volume] = [data.prices, data.rawPrices, data.volume].map((panel) => panel && copy(panel));
  const panels = { returns: copy(data.returns), prices, rawPrices, volume };
  // A spreadsheet turns a month into its first day.
  const chosen = corrections
    .filter(({ apply }) => apply)
    .map((each) => ({ ...each, date: /^\d{4}-\d\d$/.test(dates[0]) ? each.date.slice(0, 7) : each.date }));
  const isEarly = ({ action, date }: Correction) =>
    cut.cutAtStart && (orderOf(date) < orderOf(dates[0]) || (date === dates[0] && action === "split"));
  const isLate = ({ date }: Correction) => cut.cutAtEnd && orderOf(date) > orderOf(dates[dates.length - 1]);
  const isKeptOut = (each: Correction) => each.action === "delist" && assets.includes(each.asset);
  const due = chosen.filter((each) => !isLate(each) && (!isEarly(each) || isKeptOut(each)));
  const seen = new Set<string>();
  let { members } = data;

  for (const action of ["drop", "split", "delist"] as const) {
    for (const each of due.filter((correction) => correction.action === action)) {
      const { asset, date, value = NaN, row } = each;
      const refuse = (why: string) =>
        refusal(
          `${row ? `Row ${row} of the corrections` : "A correction"} (${action} ${asset} on ${date}) ${why}`,
          "corrections",
        );
      const key = JSON.stringify([action, asset, action === "delist" || date]);
      if (seen.has(key)) throw refuse("repeats an earlier one. Remove one.");
      seen.add(key);
      if (!assets.includes(asset))
        throw refuse(`matches nothing: there is no ${quote(asset)}. ${suggest(asset, assets)}`);
      if (!dates.includes(date) && !isEarly(each)) {
        throw refuse(`matches nothing: the data, ${dates[0]} to ${dates.at(-1)}, has no such date.`);
      }
      const fault = edits[action](historyOf(panels, asset, date), value);
      if (fault) throw refuse(fault);
      if (action === "delist") members = endedBefore(members ?? assets.map((name) => ({ asset: name })), each, dates);
    }
  }
  return { ...panels, members, warnings: [summaryOf(due, chosen.length, corrections.length)] };
}

/** One asset's cells in a panel, as places in its values, around a date. */
function cellsOf(panel: Panel | undefined, asset: string, date: string) {
  const column = panel?.assets.indexOf(asset) ?? -1;
  if (!panel || column < 0) return { values: new Float64Array(0), before: [], on: -1, after: [] };
  const { dates, columns, values } = panel;
  const cells = dates.map((_, row) => row * columns + column);
  const row = dates.indexOf(date);
  const start = row >= 0 ? row : dates.findLastIndex((each) => orderOf(each) < orderOf(date)) + 1;
  return {
    values,
    before: cells.slice(0, start),
    on: cells[row] ?? -1,
    after: cells.slice(row >= 0 ? row + 1 : start),
  };
}

function historyOf({ returns, prices, rawPrices, volume }: Correctable, asset: string, date: string) {
  const of = (panel?: Panel) => cellsOf(panel, asset, date);
  return { returns: of(returns), prices: of(prices), rawPrices: of(rawPrices), volume: of(volume) };
}

type History = ReturnType<typeof historyOf>;

/** Each changes a history in place, or says why it cannot. */
const edits: Record<Correction["action"], (history: History, value: number) => string | undefined> = {
  drop({ returns, prices, rawPrices }, value) {
    const { values, on, after } = returns;
    if (!Number.isNaN(value)) return "has a value, but a dropped price takes none.";
    if (!(prices.values[prices.on] > 0) && !Number.isFinite(values[on]))
      return "matches nothing: there is no price then.";
    const next = after.find((cell) => !Number.isNaN(values[cell]));
    // The next return spans the gap, and has no start if the first price is dropped.
    if (next !== undefined) values[next] = (1 + values[next]) * (1 + values[on]) - 1;
    for (const each of [returns, prices, rawPrices]) each.values[each.on] = NaN;
    return undefined;
  },
  split({ returns: { values, on }, prices, volume }, ratio) {
    if (!(ratio > 0) || ratio === 1)
      return "needs the new shares for each old one as its value: 2, 1.5, or 0.1 for 1-for-10.";
    if (!Number.isFinite(values[on]))
      return "matches nothing: there is no return then. Give the date of the first new price.";
    const [was, is] = [values[on], (1 + values[on]) * ratio - 1];
    if (Math.abs(Math.log1p(is)) > Math.max(0.15, Math.abs(Math.log1p(was)))) {
      const [from, to] = [was, is].map((change) => `${(100 * change).toFixed(1)}%`);
      return `would turn a return of ${from} into ${to}. The date is wrong, the ratio is upside down, or the prices are already adjusted.`;
    }
    values[on] = is;
    for (const cell of prices.before) prices.values[cell] /= ratio;
    for (const cell of volume.before) volume.values[cell] *= ratio;
    return undefined;
  },
  delist(history, value) {
    const { returns, prices, volume } = history;
    if (!(value >= -1)) return "needs the delisting return as its value, such as -0.3 or -30%.";
    if (returns.on >= 0) {
      const isPriced = (cell: number) => prices.values[cell] > 0;
      const last = [...prices.before, prices.on].findLast(isPriced);
      const hasReturn = [...returns.before, returns.on].some((cell) => !Number.isNaN(returns.values[cell]));
      if (last === undefined && !hasReturn) return "matches nothing: the asset has no price by then.";
      returns.values[returns.on] = (1 + (returns.values[returns.on] || 0)) * (1 + value) - 1;
      // A price must stay above zero, even after a total loss.
      if (last !== undefined) prices.values[prices.on] = prices.values[last] * Math.max(1 + value, 1e-12);
      // Holders are paid out, though nothing trades.
      if (volume.values[volume.on] === 0) volume.values[volume.on] = NaN;
    }
    for (const { values, after } of Object.values(history)) for (const cell of after) values[cell] = NaN;
    return undefined;
  },
};

function endedBefore(members: readonly Membership[], { asset, date }: Correction, dates: readonly string[]) {
  const to = dates.findLast((each) => orderOf(each) < orderOf(date));
  return members.flatMap((spell) => {
    if (spell.asset !== asset || (spell.to !== undefined && spell.to < date.slice(0, spell.to.length))) return spell;
    return to === undefined || (spell.from !== undefined && orderOf(spell.from) > orderOf(to)) ? [] : { ...spell, to };
  });
}

function summaryOf(made: readonly Correction[], chosen: number, all: number): Warning {
  const names = listNames(
    made.map(({ action, asset, date }) => `${action} ${asset} on ${date}`),
    3,
  );
  const message = [
    `Applied ${made.length} of ${count(all, "correction")}${made.length > 0 ? `: ${names}` : ""}.`,
    ...(all > chosen ? [`Left out ${all - chosen} whose "apply" is no.`] : []),
    ...(chosen > made.length ? [`Left out ${chosen - made.length} beyond the dates that were read.`] : []),
  ].join(" ");
  return { code: "corrections", message, assets: [...new Set(made.map(({ asset }) => asset))] };
}
