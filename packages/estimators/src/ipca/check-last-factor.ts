import { InputError, type Matrix } from "@eigenfolio/core";
import { dot, multiply, rowOf } from "@eigenfolio/linalg";
import { sumOf } from "../moments.js";
import { factorsGiven } from "./alternate.js";
import { converge } from "./fit.js";
import type { Sample } from "./sample.js";

/** How many times the most that noise would give a factor must explain. */
const margin = 1.5;

/**
 * Refuses a Γ whose rows cannot be tested. A factor too many is fitted to noise, and a bootstrap would take the
 * characteristics that it happens to load on for real.
 */
export function checkLastFactor(sample: Sample, gamma: Matrix): void {
  const { rows: instruments, columns: count } = gamma;
  const refuse = (reason: string) => new InputError(`factors is ${count}, but ${reason}`, { options: ["factors"] });
  if (count === instruments) {
    throw refuse(`a test needs fewer than the ${instruments} characteristics, counting the constant. Lower factors.`);
  }
  const explained = explainedByDate(sample, gamma);
  const gain = sumOf(explained) - (count > 1 ? sumOf(explainedByDate(sample, converge(sample, count - 1).gamma)) : 0);
  // Any one direction explains a residual variance a date. The best of several does better, by Marchenko and Pastur's edge.
  const variances = explained.map((sum, t) => (sample.squares[t] - sum) / (sample.counts[t] - count));
  const effectivePeriods = sumOf(variances) ** 2 / dot(variances, variances);
  const edge = sumOf(variances) * (1 + Math.sqrt((instruments - count + 1) / effectivePeriods)) ** 2;
  if (gain > margin * edge) return;
  const advice = count > 1 ? " Lower factors." : "";
  throw refuse(`the last explains little more than noise would, so no characteristic can be tested.${advice}`);
}

function explainedByDate(sample: Sample, gamma: Matrix): Float64Array {
  const [projected, factors] = [multiply(sample.managed, gamma), factorsGiven(sample, gamma)];
  return sample.counts.map((_, t) => dot(rowOf(projected, t), rowOf(factors, t)));
}
