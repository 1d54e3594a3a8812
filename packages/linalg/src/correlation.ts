import { addressOf, doubles, kernels, scoped, temporary } from "./heap.js";
import { checkLength } from "./matrix.js";

/** The correlation of the `count` pairs that have no NaN. It is NaN unless three or more vary in both lists. */
export function correlationOf(first: Float64Array, second: Float64Array): { correlation: number; count: number } {
  checkLength(second.length, first.length, "The length of the second list to correlate");
  return scoped(() => {
    const [x, y, out] = [addressOf(first), addressOf(second), temporary(6)];
    kernels.sumPairs(out, x, y, first.length);
    const at = out / 8;
    const [count, sumX, sumY] = [doubles[at], doubles[at + 1], doubles[at + 2]];
    const [sumXX, sumYY, sumXY] = [doubles[at + 3], doubles[at + 4], doubles[at + 5]];
    const [squaresX, squaresY] = [sumXX - (sumX * sumX) / count, sumYY - (sumY * sumY) / count];
    const varies = count >= 3 && squaresX > 1e-12 * sumXX && squaresY > 1e-12 * sumYY;
    return { correlation: varies ? (sumXY - (sumX * sumY) / count) / Math.sqrt(squaresX * squaresY) : NaN, count };
  });
}
