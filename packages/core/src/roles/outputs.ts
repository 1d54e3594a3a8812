import { firstNonFinite, fromRows, type Matrix } from "@eigenfolio/linalg";
import { ResultError } from "../errors.js";

/** A matrix as a plugin may return it: ours, rows of numbers, or an ml-matrix `Matrix`. */
export type MatrixLike = Matrix | number[][] | { to2DArray(): number[][] };

/** Refuses a plugin's result that is not a plain object, such as nothing at all or a promise. */
export function checkObject(result: unknown, fields: string): void {
  if (result instanceof Promise) {
    // Its own failure would otherwise crash the process, after this error has been reported.
    result.catch(() => undefined);
    throw new ResultError(`It returned a promise, but must return { ${fields} } at once.`);
  }
  if (typeof result !== "object" || result === null || "length" in result) {
    throw new ResultError(`It must return an object: { ${fields} }.`);
  }
}

/** A copy of one number an asset, checked for length and finiteness. With `gaps`, NaN is allowed. `into` can hold it. */
export function checkedVector(
  name: string,
  given: ArrayLike<number> | undefined,
  assets: readonly string[],
  { gaps = false, into }: { gaps?: boolean; into?: Float64Array } = {},
): Float64Array {
  if (given?.length !== assets.length) {
    throw new ResultError(
      `It returned ${given?.length ?? "no"} ${name} for ${assets.length} assets. Return one an asset.`,
    );
  }
  into?.set(given);
  const values = into ?? new Float64Array(given);
  for (let asset = firstNonFinite(values); asset >= 0 && asset < values.length; asset++) {
    const size = Math.abs(values[asset]);
    if (gaps ? size !== Infinity : size < Infinity) continue;
    throw new ResultError(`It returned ${given[asset]} for ${assets[asset]} in ${name}, which must be finite.`);
  }
  return values;
}

/** A matrix checked for shape and finiteness. A size that is left out is free, but at least 1. */
export function checkedMatrix(name: string, given: MatrixLike | undefined, rows: number, columns?: number): Matrix {
  const matrix =
    given && (Array.isArray(given) ? fromRows(given) : "to2DArray" in given ? fromRows(given.to2DArray()) : given);
  if (!(matrix?.values instanceof Float64Array) || matrix.values.length !== matrix.rows * matrix.columns) {
    throw new ResultError(`It must return ${name} as a matrix or as rows of numbers.`);
  }
  if (matrix.rows !== rows || matrix.columns !== (columns ?? Math.max(1, matrix.columns))) {
    throw new ResultError(
      `It returned ${name} of ${matrix.rows} × ${matrix.columns}, not ${rows} × ${columns ?? "K"}.`,
    );
  }
  const index = firstNonFinite(matrix.values);
  if (index >= 0) {
    const place = `row ${Math.floor(index / matrix.columns) + 1}, column ${(index % matrix.columns) + 1}`;
    throw new ResultError(`It returned ${matrix.values[index]} in ${place} of ${name}, which must be finite.`);
  }
  return matrix;
}
