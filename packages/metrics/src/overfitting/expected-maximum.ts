import { dot, multiply, rowOf, zeros, type Matrix } from "@eigenfolio/linalg";
import { mersenne } from "pure-rand/generator/mersenne";
import { normalCdf } from "../inference/index.js";
import { whereItFallsTo } from "../inference/where-it-falls-to.js";
import { meanOf } from "../performance/moments.js";

const draws = 512;
const trialsAtOnce = 256;

/**
 * The expected largest t-statistic of trials that have no edge, but are correlated as these are. Each draw flips the
 * signs of the demeaned returns at random, on the same dates for every trial. The draws are seeded.
 */
export function expectedMaximum(trials: readonly Float64Array[]): number {
  const periods = trials[0].length;
  const signs = randomSigns(periods, draws);
  const [highest, lowest] = [-Infinity, Infinity].map((start) => new Float64Array(draws).fill(start));
  for (let first = 0; first < trials.length; first += trialsAtOnce) {
    const { values } = multiply(unitRows(trials.slice(first, first + trialsAtOnce)), signs);
    values.forEach((statistic, place) => {
      const draw = place % draws;
      highest[draw] = Math.max(highest[draw], statistic);
      lowest[draw] = Math.min(lowest[draw], statistic);
    });
  }
  // The opposite of a draw is as likely, and its maximum is minus the minimum.
  return (meanOf(highest) - meanOf(lowest)) / 2;
}

/** The number of independent trials, from 1 to `most`, whose largest t-statistic is expected to be `maximum`. */
export function independentTrials(maximum: number, most: number): number {
  const step = 0.05;
  const probabilities = Float64Array.from({ length: 320 }, (_, index) => normalCdf((index + 0.5) * step - 8));
  // E[max] = ∫(1 − Φⁿ) from −8 upwards, less 8.
  const expected = (count: number) => probabilities.reduce((sum, below) => sum + (1 - below ** count) * step, -8);
  if (expected(most) <= maximum) return most;
  return Math.exp(whereItFallsTo((logCount) => -expected(Math.exp(logCount)), -maximum, Math.log(most)));
}

function randomSigns(rows: number, columns: number): Matrix {
  const generator = mersenne(1);
  const signs = zeros(rows, columns);
  for (let place = 0, bits = 0; place < signs.values.length; place++, bits >>>= 1) {
    if (place % 32 === 0) bits = generator.next();
    signs.values[place] = 2 * (bits & 1) - 1;
  }
  return signs;
}

/** Each trial demeaned and scaled to a length of 1. */
function unitRows(trials: readonly Float64Array[]): Matrix {
  const matrix = zeros(trials.length, trials[0].length);
  trials.forEach((returns, row) => {
    const mean = meanOf(returns);
    const centred = returns.map((value) => value - mean);
    const length = Math.sqrt(dot(centred, centred));
    rowOf(matrix, row).set(centred.map((value) => value / length));
  });
  return matrix;
}
