/** The correlation of the `count` pairs that have no NaN. It is NaN unless three or more vary in both lists. */
export function correlationOf(first: Float64Array, second: Float64Array): { correlation: number; count: number } {
  let count = 0;
  let sumX = 0;
  let sumY = 0;
  let sumXX = 0;
  let sumYY = 0;
  let sumXY = 0;
  for (let place = 0; place < first.length; place++) {
    const x = first[place];
    const y = second[place];
    if (Number.isNaN(x + y)) continue;
    count++;
    sumX += x;
    sumY += y;
    sumXX += x * x;
    sumYY += y * y;
    sumXY += x * y;
  }
  const [squaresX, squaresY] = [sumXX - (sumX * sumX) / count, sumYY - (sumY * sumY) / count];
  const varies = count >= 3 && squaresX > 1e-12 * sumXX && squaresY > 1e-12 * sumYY;
  return { correlation: varies ? (sumXY - (sumX * sumY) / count) / Math.sqrt(squaresX * squaresY) : NaN, count };
}
