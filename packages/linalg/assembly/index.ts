export { applyGram } from "./apply-gram";
export { cholesky, substitute } from "./cholesky";
export { addClipped, addClippedSquares } from "./clipped";
export { lagMoments, sumDeviations } from "./columns";
export { addPanelProducts, packColumns, packRows } from "./gram";
export { addLowerProducts, multiply } from "./multiply";
export { orthonormalize } from "./orthonormalize";
export { addGramOfSingles, addWeightedProducts, packSingles } from "./singles";
export { addRows, addTwoOuterProducts, dotRows, listNonzero, scaleBothWays, transpose, weighRows } from "./rows";
export { scanNumbers } from "./scan-numbers";
export { maximiseEach } from "./separable";
export { applySymmetric, copyTriangle, updateSymmetric } from "./symmetric";
export { lastEntry } from "./tridiagonal";
export { tridiagonalValues } from "./tridiagonal-values";
export { inverseIterate } from "./tridiagonal-vectors";
export {
  addNoise,
  addScaled,
  combine,
  dot,
  fill,
  firstNonFinite,
  largestMagnitude,
  multiplyEach,
  scale,
  sumPairs,
} from "./vector";
