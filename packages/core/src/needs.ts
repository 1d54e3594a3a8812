import { InputError } from "./errors.js";
import { isPanel, type Panel } from "./panel.js";

/**
 * What a plugin takes some named data to be:
 *
 * - `byAsset`: a number for each date and asset. Data slower than the returns is carried forward.
 * - `events`: the same, but a value belongs to one period and is never carried.
 * - `fields`: several `byAsset` panels under one name, such as firms' characteristics.
 * - `series`: columns that are not assets, such as an index of volatility.
 * - `labels`: text for each asset, such as its sector.
 */
export type DataKind = "byAsset" | "events" | "fields" | "series" | "labels";

/** The named data that a plugin reads. A question mark makes one optional: `{ alpha: "byAsset", vix: "series?" }`. */
export type Needs = Readonly<Record<string, DataKind | `${DataKind}?`>>;

/** What a plugin that declares no needs takes all data to be. */
export type AnyNeeds = Readonly<Record<string, "byAsset">>;

/** One label an asset, as of the date at hand. Undefined where there is none. */
export type Labels = readonly (string | undefined)[];

/** Named data as a plugin with these needs gets it. `Numbers` is a panel in a window, and one value an asset on a date. */
export type DataFor<Declared extends Needs, Numbers> = {
  readonly [Name in keyof Declared]: ValueFor<Declared[Name], Numbers>;
};

type ValueFor<Need, Numbers> = Need extends `${infer Kind}?`
  ? ValueFor<Kind, Numbers> | undefined
  : Need extends "labels"
    ? Labels
    : Need extends "fields"
      ? Readonly<Record<string, Numbers>>
      : Numbers;

/** Named data on its way to a plugin whose needs are not known. */
export type NamedData<Numbers = Panel> = Readonly<
  Record<string, Numbers | Labels | Readonly<Record<string, Numbers>> | undefined>
>;

/** An input whose data meets these needs. */
export type WithData<Input, Declared extends Needs, Numbers = Panel> = Omit<Input, "data"> & {
  readonly data: DataFor<Declared, Numbers>;
};

/** Refuses an input that lacks a need, as when one plugin calls another whose needs it has not declared as its own. */
export function checkNeeds<Input extends { readonly data?: NamedData<Numbers> }, Declared extends Needs, Numbers>(
  input: Input,
  needs: Needs,
): asserts input is Input & WithData<Input, Declared, Numbers> {
  for (const name in needs) {
    if (needs[name].endsWith("?") || (input.data?.[name] ?? Reflect.get(input, name)) !== undefined) continue;
    throw new InputError(`It lacks data. Give ${name}, and list it in the needs of any plugin around this one.`, {
      options: [name],
    });
  }
}

/** Refuses values by asset that have other dates or assets than the returns, since only a study lines them up. */
export function checkLinedUp(returns: Panel, { data = {} }: { readonly data?: NamedData }, needs: Needs): void {
  const isSame = (names: readonly string[], others: readonly string[]) => names.join("\0") === others.join("\0");
  for (const [name, value] of Object.entries(data)) {
    const panels = isPanel(value) ? [value] : Object.values(value ?? {}).filter(isPanel);
    const isByAsset = Object.hasOwn(needs, name) && !needs[name].startsWith("series");
    if (
      panels.every((each) => isSame(each.dates, returns.dates) && (!isByAsset || isSame(each.assets, returns.assets)))
    )
      continue;
    throw new InputError(
      `"${name}" has other dates or assets than the returns. A study lines them up; a fit does not.`,
    );
  }
}
