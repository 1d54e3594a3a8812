/**
 * Each value's rank among those that are known, spread evenly about zero with a variance near 1, so that neither units
 * nor outliers matter. Equal values share their mean rank, and an unknown one is zero.
 */
export function standardRanks(values: Float64Array): Float64Array {
  const order = [...values.keys()].filter((asset) => !Number.isNaN(values[asset]));
  order.sort((one, other) => values[one] - values[other] || 0);
  const ranks = new Float64Array(values.length);
  for (let first = 0, end = 0; first < order.length; first = end) {
    while (end < order.length && values[order[end]] === values[order[first]]) end++;
    const rank = Math.sqrt(3) * ((first + end) / order.length - 1);
    for (let place = first; place < end; place++) ranks[order[place]] = rank;
  }
  return ranks;
}
