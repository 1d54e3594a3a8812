import { createModel, createPanel, InputError, messageOf, z, type FactorModel } from "@eigenfolio/core/host";
import { fromRows, toRows } from "@eigenfolio/linalg";

const format = "eigenfolio-model";
const version = 1;

const header = z.object({ format: z.literal(format), version: z.int() });
const names = z.array(z.string()).min(1);
const rows = z.array(z.array(z.number()));

const savedModel = header
  .extend({
    estimator: z.object({ name: z.string(), options: z.record(z.string(), z.unknown()) }),
    assets: names,
    factorNames: names,
    loadings: rows,
    weights: rows.optional(),
    eigenvalues: z.array(z.number()),
    details: z.record(z.string(), z.number()),
    dates: names,
    factors: rows,
    warnings: z.array(
      z.object({
        code: z.string(),
        message: z.string(),
        date: z.string().optional(),
        assets: z.array(z.string()).readonly().optional(),
      }),
    ),
  })
  .refine(({ assets, factorNames, loadings, weights = loadings, dates, factors }) => {
    const fits = (table: number[][], count: number) =>
      table.length === count && table.every((row) => row.length === factorNames.length);
    return fits(loadings, assets.length) && fits(weights, assets.length) && fits(factors, dates.length);
  }, "its tables do not match its assets, factors and dates")
  .refine(({ assets }) => new Set(assets).size === assets.length, "an asset appears twice");

/** A fitted model, from any estimator, as versioned JSON at full precision. */
export function modelToJson(model: FactorModel): string {
  const { estimator, assets, factorNames, loadings, weights, eigenvalues, details, factors, warnings } = model;
  return JSON.stringify({
    format,
    version,
    estimator,
    assets,
    factorNames,
    loadings: toRows(loadings),
    weights: weights && toRows(weights),
    eigenvalues: [...eigenvalues],
    details,
    dates: factors.dates,
    factors: toRows(factors),
    warnings,
  });
}

/** The model that `modelToJson` saved. It needs no plugin, and transforms exactly as the original did. */
export function modelFromJson(json: string): FactorModel {
  const data = parseJson(json);
  const savedVersion = header.safeParse(data).data?.version;
  if (savedVersion === undefined) throw new InputError("This JSON is not a saved Eigenfolio model.");
  if (savedVersion > version) {
    throw new InputError(
      `The model has format ${savedVersion}, but this release reads up to ${version}. Upgrade Eigenfolio.`,
    );
  }
  const parsed = savedModel.safeParse(data);
  if (!parsed.success) {
    const [{ path, message }] = parsed.error.issues;
    throw new InputError(`The saved model is damaged${path.length > 0 ? ` at ${path.join(".")}` : ""}: ${message}.`);
  }
  const { estimator, assets, factorNames, loadings, weights, eigenvalues, details, dates, factors, warnings } =
    parsed.data;
  return createModel({
    estimator,
    assets,
    factorNames,
    loadings: fromRows(loadings),
    weights: weights && fromRows(weights),
    eigenvalues: Float64Array.from(eigenvalues),
    details,
    factors: createPanel({ dates, assets: factorNames, values: factors }),
    warnings,
  });
}

function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (cause) {
    throw new InputError(`The saved model is not valid JSON: ${messageOf(cause)}`, { cause });
  }
}
