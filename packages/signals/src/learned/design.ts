import type { Matrix, Today } from "@eigenfolio/core";
import { firstNonFinite, transpose, zeros, zeroVector } from "@eigenfolio/linalg";
import { featurePrefix } from "./feature-names.js";
import { standardRanks } from "./ranks.js";

/** Panels of one date by name and then by field. A name with one panel has one field, which is that name. */
type Fields = Readonly<Record<string, Readonly<Record<string, Float64Array>>>>;

/** The scorer's features or, if it offers none, its score; and then each field of the joined data. */
export function featuresOf(
  { diagnostics, scores }: Pick<Today, "diagnostics" | "scores">,
  joined: readonly string[],
  data: Fields,
) {
  const found = new Map<string, Float64Array>();
  for (const [name, values] of Object.entries(diagnostics)) {
    if (values && name.startsWith(featurePrefix)) found.set(name.slice(featurePrefix.length), values);
  }
  if (found.size === 0) found.set("score", standardRanks(scores));
  for (const name of joined) {
    for (const field of Object.keys(data[name]).sort()) {
      found.set(field === name ? `data.${name}` : `data.${name}.${field}`, standardRanks(data[name][field]));
    }
  }
  return found;
}

/** N × P. An unknown value is zero, as is every feature of an asset that has no score. */
export function designMatrix(columns: readonly (Float64Array | undefined)[], scores: Float64Array): Matrix {
  const byFeature = zeros(columns.length, scores.length);
  columns.forEach((column, feature) => column && byFeature.values.set(column, feature * scores.length));
  const design = transpose(byFeature);
  const { values, columns: width } = design;
  for (let asset = 0; asset < scores.length; asset++) {
    if (Number.isNaN(scores[asset])) values.fill(0, asset * width, (asset + 1) * width);
  }
  for (let at = firstNonFinite(values); at >= 0 && at < values.length; at++) values[at] ||= 0;
  return design;
}

/** The deviation of each asset's next residual: the scorer's `deviation` if it has one, or else the window's. */
export function deviationsOf({ deviation }: Today["diagnostics"], residualVariances: Float64Array): Float64Array {
  const deviations = zeroVector(residualVariances.length);
  for (let asset = 0; asset < deviations.length; asset++) {
    deviations[asset] = deviation?.[asset] || Math.sqrt(residualVariances[asset]);
  }
  return deviations;
}
