import { z } from "@eigenfolio/core";

const namedCriteria = [
  "bai-ng",
  "bai-ng-1",
  "bai-ng-2",
  "bai-ng-3",
  "marchenko-pastur",
  "onatski",
  "square-root",
] as const;

/** A way to choose the number of factors from the data. `bai-ng` is `bai-ng-2`; `"55%"` is a share of variance. */
export type Criterion = (typeof namedCriteria)[number] | `${number}%`;

/** The schema of a share of variance. */
export const shareOption = z
  .templateLiteral([z.number(), "%"], { error: "it must be a percentage such as 55%" })
  .refine((text) => parseFloat(text) > 0 && parseFloat(text) <= 100, {
    error: "a share of variance must be above 0% and at most 100%",
  });

const criteria = `${namedCriteria.join(", ")} or a share of variance such as 55%`;

/** The schema of a number of factors or a `Criterion`. */
export const factorsOption = z
  .union([z.int().min(1), z.enum(namedCriteria), shareOption], {
    error: `it must be a whole number from 1, ${criteria}`,
  })
  .describe(`The number of factors, or how to choose it: ${criteria}`);

/** The upper limit of the criteria that need one. */
export const defaultMaxFactors = 10;

/** The schema of a criterion's upper limit. */
export const maxFactorsOption = z
  .int()
  .min(1)
  .optional()
  .describe(
    "The most factors that a criterion may choose; by default 10 for Bai-Ng and Onatski, 15 for square-root, and no limit for the others",
  );
