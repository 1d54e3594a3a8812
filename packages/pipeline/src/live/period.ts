import { createPanel, InputError, type Panel } from "@eigenfolio/core";
import { createMarket, meaningOf, type DataInput, type Market } from "@eigenfolio/windowing";
import { checkSimpleReturns } from "../stat-arb/prepare.js";

type ByName<Value = number | null> = Readonly<Record<string, Value>> | ReadonlyMap<string, Value>;

/** One period's data, by name. Null, NaN or a name left out means no price. */
export interface Period {
  readonly date: string | Date;
  /** Simple returns. After a gap, the return since the last price. */
  readonly returns: ByName;
  /** The named data that is dated this period: numbers or labels by asset, or a series' number. A field is `name.field`. */
  readonly data?: Readonly<Record<string, ByName | ByName<string> | number | undefined>>;
  readonly volume?: ByName;
  readonly prices?: ByName;
  /** Prices as quoted, if `prices` are adjusted. */
  readonly rawPrices?: ByName;
  readonly observedFactors?: ByName;
  /** One entry, whose name is the instrument's. */
  readonly benchmark?: ByName;
}

/** Checks a period, and makes it a market of one row. */
export function marketOf({ date, returns, data, ...beside }: Period): Market {
  const entriesOf = (given: unknown): [unknown, unknown][] | undefined => {
    const isNamed = typeof given === "object" && given !== null && !("length" in given && Symbol.iterator in given);
    return given instanceof Map ? [...given] : isNamed ? Object.entries(given) : undefined;
  };
  const panelOf = (name: string, given: unknown): Panel => {
    const entries = entriesOf(given) ?? [];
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
  const priced = panelOf("returns", returns);
  const inputOf = (name: string, given: unknown): DataInput => {
    const entries = meaningOf(name) ? undefined : entriesOf(given);
    if (entries?.length === 0) return panelOf(name, { [priced.assets[0]]: null });
    if (!entries?.every((entry): entry is [string, string] => typeof entry[1] === "string")) {
      return panelOf(name, typeof given === "number" && !meaningOf(name) ? { [name]: given } : given);
    }
    return { [priced.dates[0]]: Object.fromEntries(entries) };
  };
  const named = [...Object.entries(beside).filter(([name]) => meaningOf(name)), ...Object.entries(data ?? {})];
  const inputs = named.flatMap(([name, given]) => (given === undefined ? [] : [[name, inputOf(name, given)] as const]));
  checkSimpleReturns(priced);
  return createMarket(priced, { data: Object.fromEntries(inputs) });
}
