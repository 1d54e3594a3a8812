import { indicesOf } from "@eigenfolio/core/host";

/** Values that keep their names, so that they outlast a change of columns. Any other name counts as zero. */
export interface NamedValues {
  readonly names: readonly string[];
  readonly values: Float64Array;
}

/** One value for each of `names`. */
export function inOrder(names: readonly string[], given: NamedValues | undefined): Float64Array {
  const list = new Float64Array(names.length);
  if (!given) return list;
  // Adding 0 turns −0 into the 0 that a resumed session has.
  indicesOf(given.names, names).forEach((place, at) => place >= 0 && (list[place] = given.values[at] + 0));
  return list;
}

/** A copy that leaves out the zeros. */
export function withoutZeros({ names, values }: NamedValues): NamedValues {
  return { names: names.filter((_, place) => values[place] !== 0), values: values.filter((value) => value !== 0) };
}
