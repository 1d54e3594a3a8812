import { firstNonFinite } from "@eigenfolio/linalg";
import { InputError } from "./errors.js";
import { isPanel, type Panel } from "./panel.js";

/** Simple returns, one row fewer than the prices. A period with no price has no return, and the next one spans the gap. */
export function returnsFromPrices(prices: Panel): Panel {
  const { rows, columns, assets } = prices;
  if (rows < 2) throw new InputError("Returns need at least two rows of prices.");
  const values = new Float64Array((rows - 1) * columns);
  const last = new Float64Array(columns).fill(NaN);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const price = prices.values[row * columns + column];
      if (price <= 0 || price === Infinity) {
        throw new InputError(
          `The price of ${describeCell(prices, row * columns + column)}. Prices must be above zero.`,
        );
      }
      if (row > 0) values[(row - 1) * columns + column] = price / last[column] - 1;
      if (!Number.isNaN(price)) last[column] = price;
    }
  }
  return Object.freeze({ dates: prices.dates.slice(1), assets, rows: rows - 1, columns, values });
}

/** "AAPL on 2020-01-31 is 0.5", for the cell at an index into `values`. */
export function describeCell({ assets, dates, columns, values }: Panel, index: number): string {
  return `${assets[index % columns]} on ${dates[Math.floor(index / columns)]} is ${values[index]}`;
}

/** Refuses anything but a panel of returns: other objects, and prices passed by mistake. Gaps are allowed. */
export function checkReturns(returns: Panel): void {
  if (!isPanel(returns)) throw new InputError("Returns must be a panel. Make one with createPanel({ values }).");
  if (looksLikePrices(returns)) {
    throw new InputError(
      "These look like prices, not returns: none is negative, and each stays near the one before. " +
        "Convert them with returnsFromPrices.",
    );
  }
}

/** Refuses infinity, naming the date and the asset. Gaps are allowed. */
export function checkNoInfinity(panel: Panel): void {
  const { values } = panel;
  for (let index = firstNonFinite(values); index >= 0 && index < values.length; index++) {
    if (Math.abs(values[index]) !== Infinity) continue;
    throw new InputError(`${describeCell(panel, index)}. Correct it, or mark it as missing with NaN.`);
  }
}

/** Refuses NaN and infinity, naming the date and the asset. */
export function checkFinite(panel: Panel): void {
  const index = firstNonFinite(panel.values);
  if (index < 0) return;
  throw new InputError(
    `${describeCell(panel, index)}, but a fit needs a finite number in every cell. ` +
      "Correct it, or use factorStudy or walkForward, which handle gaps.",
  );
}

function looksLikePrices({ rows, columns, values }: Panel): boolean {
  if (rows < 10 || values.some((value) => value < 0)) return false;
  let steps = 0;
  let smallSteps = 0;
  for (let index = columns; index < values.length; index++) {
    const step = Math.abs(values[index] - values[index - columns]);
    if (Number.isNaN(step)) continue;
    steps++;
    // Cash rates are also positive and smooth, but far below a tenth.
    if (values[index] > 0.1 && step < 0.25 * values[index]) smallSteps++;
  }
  return smallSteps > 0.6 * steps;
}
