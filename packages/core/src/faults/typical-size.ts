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
  // Every asset of every run comes through here, and plain arrays of numbers would take several times as long.
  const sizes = new Float64Array(Math.min(200, values.length));
  for (let index = 0; index < sizes.length; index++) {
    sizes[index] = Math.abs(values[Math.floor((index * values.length) / sizes.length)]) || NaN;
  }
  return median(sizes);
}
