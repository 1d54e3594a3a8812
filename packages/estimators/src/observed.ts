import { defineEstimator, InputError, suggest, z, type Panel } from "@eigenfolio/core/host";

/** The options of `observed`. */
export const observedOptions = z
  .object({
    factorNames: z
      .array(z.string())
      .min(1)
      .optional()
      .describe("The columns of the observed factors to use; by default all but the risk-free rate, RF"),
  })
  .describe("Factors that are given, such as Fama and French's, with loadings by least squares");

/** Whether a column's name is RF, which is what Kenneth French's files call the risk-free rate. */
function isRiskFreeName(name: string): boolean {
  return name.trim().toUpperCase() === "RF";
}

/** The columns that `observed` takes for its factors under these options. */
export function observedNames(
  { assets: columns }: Panel,
  { factorNames }: z.output<typeof observedOptions>,
): readonly string[] {
  const names = factorNames ?? columns.filter((name) => !isRiskFreeName(name));
  if (names.length === 0) {
    throw new InputError("The only column is RF, which is not a factor.", { options: ["observedFactors"] });
  }
  for (const name of names) {
    if (columns.includes(name)) continue;
    throw new InputError(`No observed factor is named "${name}". ${suggest(name, columns)}`, {
      options: ["factorNames"],
    });
  }
  return names;
}

/** A model of given factors, whose excess returns are passed as `observedFactors`. */
export const observed = defineEstimator(
  "observed",
  observedOptions,
  (returns, options, { observedFactors }) => {
    if (!observedFactors) {
      throw new InputError("It needs the factors' returns. Give observedFactors.", { options: ["observedFactors"] });
    }
    const names = observedNames(observedFactors, options);
    if (returns.rows <= names.length) {
      throw new InputError(`${names.length} factors need more than ${returns.rows} periods. Give a longer sample.`);
    }
    return { observed: names };
  },
  import.meta.url,
  { needs: { observedFactors: "series" }, readOnly: true, version: 1 },
);
