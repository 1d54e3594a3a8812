/** The median of the values that are not NaN; NaN if there are none. */
export function median(values: ArrayLike<number>): number {
  const sorted = new Float64Array(values).sort();
  const count = sorted.findLastIndex((value) => !Number.isNaN(value)) + 1;
  return count === 0 ? NaN : (sorted[count >> 1] + sorted[(count - 1) >> 1]) / 2;
}

/** At most `most` of the items, evenly spaced. */
export function spaced<Item>(items: ArrayLike<Item>, most: number): Item[] {
  const length = Math.min(most, items.length);
  return Array.from({ length }, (_, index) => items[Math.floor((index * items.length) / length)]);
}

/** The median size of the values other than zero, from a sample of them. Outliers and stale spells do not move it. */
export function typicalSize(values: ArrayLike<number>): number {
  return median(spaced(values, 200).map((value) => Math.abs(value) || NaN));
}
