import type { Fund, FundLimits, Placement } from "@eigenfolio/core";
import { transient } from "@eigenfolio/linalg";
import { fundOf, fundRisk, type FundToday } from "./fund-risk.js";
import { optimiseBook } from "./optimise-book.js";
import { trackingGains, volatilityOf } from "./risk.js";

/**
 * Fits targets, which are shares of equity in each of `today.fund.names`, to the limits. They are scaled to any target
 * for volatility. If they then pass a limit, the answer is the book within the limits that strays from them least.
 */
export function limitBook(today: FundToday, wanted: Float64Array): Placement {
  return transient(() => withinLimits(today, wanted));
}

function withinLimits(today: FundToday, wanted: Float64Array): Placement {
  const fund = fundOf(today);
  const { names, holdings, maxTrades, limits } = fund;
  const risk = limits.volatility === undefined ? undefined : fundRisk(today);
  const volatility = (book: Float64Array) => (risk ? volatilityOf(risk, book) : 0);
  const scale = scaleFor(limits, wanted, volatility(wanted));
  const aims = wanted.map((target) => scale * target);
  const sizedBy = isAt(volatility(aims), limits.volatility)
    ? ["volatility"]
    : isAt(grossOf(aims), limits.gross)
      ? ["gross"]
      : [];
  const targets = aims.map((aim, place) => (maxTrades[place] === 0 ? holdings[place] : aim));
  if (fits(fund, targets) && !isOver(volatility(targets), limits.volatility))
    return { targets, binding: sizedBy, unmet: [] };

  const model = risk ?? fundRisk(today);
  const instruments = today.instruments.filter((name) => wanted[names.indexOf(name)] !== 0);
  const { placement } = optimiseBook(today, {
    gains: trackingGains(model, aims),
    risk: model,
    costMultiple: 0,
    instruments,
  });
  return { ...placement, binding: [...new Set([...sizedBy, ...placement.binding])] };
}

/** What a book of this volatility is multiplied by to reach any target for that, as far as the gross limit allows. */
export function scaleFor(limits: FundLimits, book: Float64Array, volatility: number): number {
  const wanted = limits.volatility !== undefined && volatility > 0 ? limits.volatility / volatility : 1;
  return Math.min(wanted, limits.gross / grossOf(book));
}

const rounding = 1e-10;
const isOver = (figure: number, limit = Infinity) => figure > limit + rounding;
const isAt = (figure: number, limit = Infinity) => figure > limit - rounding;

function grossOf(book: Float64Array): number {
  let gross = 0;
  for (const share of book) gross += Math.abs(share);
  return gross;
}

function fits({ holdings, maxTrades, maxPositions, limits }: Fund, targets: Float64Array): boolean {
  let net = 0;
  for (let place = 0; place < targets.length; place++) {
    const target = targets[place];
    if (Math.abs(target) > maxPositions[place] || Math.abs(target - holdings[place]) > maxTrades[place]) return false;
    net += target;
  }
  const netOf = (members: readonly number[]) => members.reduce((sum, place) => sum + targets[place], 0);
  const isOutside = (sum: number, range: FundLimits["net"]) =>
    range && (isOver(sum, range.max) || isOver(range.min, sum));
  if (isOver(grossOf(targets), limits.gross) || isOutside(net, limits.net)) return false;
  return !limits.groups.some((group) => isOutside(netOf(group.members), group));
}
