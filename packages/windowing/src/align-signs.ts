import type { WalkStep } from "./walk-block.js";

/**
 * Gives each factor the sign (±1) whose loadings agree with the previous window's, over the assets that both hold.
 * `swapped` has each factor, counted from 0, that has changed places with the next.
 */
export function alignSigns(step: WalkStep, previous?: { step: WalkStep; signs: Float64Array }) {
  if (!previous || !step.isLatent) return { signs: step.ownSigns, swapped: [] };
  const shared = Math.min(step.loadings.columns, previous.step.loadings.columns);
  const agreement = (now: number, before: number) => cosine(step, now, previous.step, before);
  const own: number[] = [];
  const signs = new Float64Array(step.ownSigns);
  for (let factor = 0; factor < shared; factor++) {
    own.push(agreement(factor, factor));
    if (own[factor] !== 0) signs[factor] = Math.sign(own[factor]) * previous.signs[factor];
  }
  const swapped: number[] = [];
  for (let factor = 0; factor + 1 < shared; factor++) {
    const [first, second] = [Math.abs(own[factor]), Math.abs(own[factor + 1])];
    // Two nearly unchanged factors cannot also have crossed, which saves looking.
    if (Math.min(first, second) > 0.95) continue;
    if (Math.abs(agreement(factor, factor + 1)) > first && Math.abs(agreement(factor + 1, factor)) > second) {
      swapped.push(factor);
    }
  }
  return { signs, swapped };
}

function cosine(a: WalkStep, factorOfA: number, b: WalkStep, factorOfB: number): number {
  const [inA, inB] = [a.universe.columns, b.universe.columns];
  let product = 0;
  let squaresOfA = 0;
  let squaresOfB = 0;
  for (let i = 0, j = 0; i < inA.length && j < inB.length;) {
    if (inA[i] < inB[j]) i++;
    else if (inA[i] > inB[j]) j++;
    else {
      const x = a.loadings.values[i++ * a.loadings.columns + factorOfA];
      const y = b.loadings.values[j++ * b.loadings.columns + factorOfB];
      product += x * y;
      squaresOfA += x * x;
      squaresOfB += y * y;
    }
  }
  return product / Math.sqrt(squaresOfA * squaresOfB) || 0;
}
