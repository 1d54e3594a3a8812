/** The median of the values that are not NaN; NaN if there are none. */
export function median(values: ArrayLike<number>): number {
  const known = new Float64Array(values.length);
  let count = 0;
  for (let at = 0; at < values.length; at++) if (!Number.isNaN(values[at])) known[count++] = values[at];
  if (count === 0) return NaN;
  const upper = select(known, count, count >> 1);
  let lower = count % 2 === 1 ? upper : -Infinity;
  for (let at = 0; at < count >> 1; at++) if (known[at] > lower) lower = known[at];
  return (lower + upper) / 2;
}

/** The value at `rank` if the first `count` were sorted, by Hoare's method. It leaves no greater one before it. */
function select(values: Float64Array, count: number, rank: number): number {
  for (let low = 0, high = count - 1, round = 1; low < high; round++) {
    // Pivots from scattered places keep the time linear on values that rise and then fall.
    const pivot = values[low + Math.floor(((round * Math.SQRT2) % 1) * (high - low + 1))];
    let left = low;
    let right = high;
    while (left <= right) {
      while (values[left] < pivot) left++;
      while (values[right] > pivot) right--;
      if (left > right) break;
      const moved = values[left];
      values[left++] = values[right];
      values[right--] = moved;
    }
    if (right < rank) low = left;
    if (left > rank) high = right;
  }
  return values[rank];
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
