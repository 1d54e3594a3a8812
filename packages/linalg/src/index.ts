export { clippedSquares, clippedSums, type RowRange } from "./clipped.js";
export { correlationOf } from "./correlation.js";
export type { Combinations } from "./combinations.js";
export { crossProducts, weightedCrossProducts } from "./cross-products.js";
export { addScaled, addToRows, copyOf, firstNonFinite, scale, scaleColumns, scaleRows } from "./elementwise.js";
export { createGramCache, type GramCache } from "./gram-cache.js";
export { hasLackedMemory, isResident, lasting, takeLargestMemory, transient, zeroVector } from "./heap.js";
export { columnOf, fromRows, rowOf, toRows, transpose, zeros, type Matrix } from "./matrix.js";
export { columnMeans, columnMoments, covariance, cumulativeLagMoments } from "./moments.js";
export type { ColumnMoments, LagMoments } from "./moments.js";
export { dot, multiply, multiplyTransposed, multiplyTransposedVector, multiplyVector, rowSquares } from "./multiply.js";
export { orthonormalBasis } from "./orthonormal-basis.js";
export { createPool, type Lender, type Pool } from "./pool.js";
export { leastSquares, regress, regressionSlopes, residualsAt, type Regression } from "./regress.js";
export { solveRidge, squaredNormOfGram } from "./ridge.js";
export { scanNumbers, type ScannedNumbers } from "./scan-numbers.js";
export { createScratch, withResident, type Scratch } from "./scratch.js";
export { maximiseEach, type Maxima, type SeparableTerms } from "./separable.js";
export { serveShare, withHelpers, type Helpers, type Share } from "./slabs.js";
export { createSlidingMoments, type WindowMoments } from "./sliding-moments.js";
export { solveEach } from "./solve-each.js";
export { factorSymmetric, invertSymmetric, solveSymmetric, type SymmetricFactors } from "./solve-symmetric.js";
export { eigenvaluesOfGram, topEigen, topEigenOfGram } from "./top-eigen.js";
export type { TopEigen } from "./top-eigen.js";
export type { GramOptions, LeadingOptions, TopEigenOptions } from "./with-gram.js";
export {
  gappyOf,
  leastSquaresByRow,
  regressWithGaps,
  type Gappy,
  type GappyRegression,
  type RowFitOptions,
} from "./with-gaps.js";
