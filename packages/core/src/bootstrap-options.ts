import { z } from "zod";

/** What every block bootstrap takes beside its number of samples. */
export const blockBootstrapOptions = z.object({
  blockLength: z
    .int()
    .min(1)
    .optional()
    .describe("The periods in a bootstrap block; by default the cube root of their number"),
  seed: z.int32().default(1).describe("The bootstrap's seed"),
});
