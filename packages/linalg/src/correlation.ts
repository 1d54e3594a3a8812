import { addressOf, doubles, kernels, scoped, temporary } from "./heap.js";
import { checkLength } from "./matrix.js";

/** The correlation of the `count` pairs that have no NaN. It is NaN unless three or more vary in both lists. */
export function correlationOf(first: Float64Array, second: Float64Array): { correlation: number; count: number } {
  checkLength(second.length, first.length, "The length of the second list to correlate");
  const sums = scoped(() => {
    const [x, y, out] = [addressOf(first), addressOf(second), temporary(6)];
    kernels.sumPairs(out, x, y, first.length);
    return out / 8;
  });
  const [count, sumX, sumY] = [doubles[sums], doubles[sums + 1], doubles[sums + 2]];
  const [sumXX, sumYY, sumXY] = [doubles[sums + 3], doubles[sums + 4], doubles[sums + 5]];
  const [squaresX, squaresY] = [sumXX - (sumX * sumX) / count, sumYY - (sumY * sumY) / count];
  const varies = count >= 3 && squaresX > 1e-12 * sumXX && squaresY > 1e-12 * sumYY;
  return { correlation: varies ? (sumXY - (sumX * sumY) / count) / Math.sqrt(squaresX * squaresY) : NaN, count };
}
