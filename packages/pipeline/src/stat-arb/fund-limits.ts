import type { FundLimits } from "@eigenfolio/core";
import { dataOn, type Market } from "@eigenfolio/windowing";
import type { StatArbSettings } from "./options.js";
import type { ScoredDate } from "./stages.js";
import { readerOf } from "./terms.js";

type Labels = readonly (string | undefined)[];
type Group = readonly [name: string, members: readonly number[]];

const known = new WeakMap<ScoredDate, Labels>();

/** The sector of each of `names` at a date, read once for all its runs. An ETF whose name is a label is in that sector. */
export function labelsAt(market: Market, scored: ScoredDate, names: readonly string[]): Labels {
  const read = () => {
    const { sectors } = dataOn(market, readerOf({ sectors: "labels" }), scored.row, names);
    const given: readonly unknown[] = Array.isArray(sectors) ? sectors : [];
    return given.map((label, place) =>
      typeof label === "string" ? label : given.includes(names[place]) ? names[place] : undefined,
    );
  };
  const labels = known.get(scored) ?? read();
  known.set(scored, labels);
  return labels;
}

/** The places among `columns` that have each label. */
export function groupsAmong(labels: Labels, columns: Int32Array): Group[] {
  const groups = new Map<string, number[]>();
  for (let place = 0; place < columns.length; place++) {
    const label = labels[columns[place]];
    if (label !== undefined && !groups.get(label)?.push(place)) groups.set(label, [place]);
  }
  return [...groups];
}

/**
 * A date's limits, for `count` names. A holding that is `unpriced` may prove to have been delisted, and so to be cash
 * already. Each net range is narrowed so that it holds either way, unless those holdings alone are past it.
 */
export function fundLimits(
  settings: StatArbSettings,
  groups: readonly Group[],
  count: number,
  unpriced: (place: number) => number,
): FundLimits {
  const { maxLeverage: gross, maxNet, maxGroupNet = Infinity, targetVolatility, periodsPerYear } = settings;
  const rangeOf = (limit: number, members?: readonly number[]) => {
    let [long, short] = [0, 0];
    for (let at = 0; at < (members?.length ?? count); at++) {
      const share = unpriced(members ? members[at] : at);
      if (share > 0) long += share;
      else short -= share;
    }
    return { min: (long <= limit ? long : 0) - limit, max: limit - (short <= limit ? short : 0) };
  };
  return {
    gross,
    net: maxNet === undefined ? undefined : rangeOf(maxNet),
    groups: groups.map(([name, members]) => ({
      name,
      members,
      ...rangeOf(maxGroupNet, members),
    })),
    volatility: targetVolatility && targetVolatility / Math.sqrt(periodsPerYear),
  };
}
