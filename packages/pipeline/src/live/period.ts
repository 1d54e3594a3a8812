import { createPanel, indicesOf, InputError, selectColumns, type Panel } from "@eigenfolio/core";
import { createMarket, type Market } from "@eigenfolio/windowing";
import { checkSimpleReturns } from "../stat-arb/prepare.js";

type ByName = Readonly<Record<string, number | null>> | ReadonlyMap<string, number | null>;

/** One period's data, by name. Null, NaN or a name left out means no price. Give the same side data, never empty, every time. */
export interface Period {
  readonly date: string | Date;
  /** Simple returns. After a gap, the return since the last price. */
  readonly returns: ByName;
  readonly volume?: ByName;
  readonly observedFactors?: ByName;
  /** One entry, whose name is the instrument's. */
  readonly benchmark?: ByName;
}

/** Checks a period, and makes it a market of one row. */
export function marketOf({ date, returns, volume, observedFactors, benchmark }: Period): Market {
  const panelOf = (name: string, given: unknown): Panel => {
    const isNamed = typeof given === "object" && given !== null && !("length" in given && Symbol.iterator in given);
    const entries: [unknown, unknown][] = given instanceof Map ? [...given] : isNamed ? Object.entries(given) : [];
    if (entries.length === 0)
      throw new InputError(
        `A period's ${name} must give numbers by name, as in { IBM: 0.01 }, or { IBM: null } if there is none.`,
      );
    const values = new Float64Array(entries.length);
    entries.forEach(([asset, value], column) => {
      const number = value ?? NaN;
      if (typeof number !== "number") {
        throw new InputError(`${String(asset)} in a period's ${name} is of type ${typeof number}, not a number.`);
      }
      values[column] = number;
    });
    return createPanel({ dates: [date], assets: entries.map(([asset]) => String(asset)), values });
  };
  const [priced, traded] = [panelOf("returns", returns), volume && panelOf("volume", volume)];
  // An asset can have a volume but no return, as on its first day.
  const assets = traded && [...new Set([...priced.assets, ...traded.assets])];
  const market = createMarket(assets ? selectColumns(priced, indicesOf(assets, priced.assets), assets) : priced, {
    volume: traded,
    observedFactors: observedFactors && panelOf("observedFactors", observedFactors),
    benchmark: benchmark && panelOf("benchmark", benchmark),
  });
  checkSimpleReturns(market.returns);
  return market;
}
