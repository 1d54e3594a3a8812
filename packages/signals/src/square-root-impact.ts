import { defineCostModel, z } from "@eigenfolio/core";

const options = z
  .object({
    impact: z.number().min(0).default(1).describe("Trading a period's whole volume costs this many of its deviations"),
  })
  .describe("Adds market impact at the size aum, which grows with the root of a trade's share of the usual volume");

/** Trading a value v costs a further `impact` · σ · √(v / V) of v, where V is the value usually traded in a period. */
export const squareRootImpact = defineCostModel(
  "square-root",
  options,
  ({ size }, { impact }) => {
    if (!size) return {};
    const { aum, deviations, tradedValues } = size;
    const impacts = new Float64Array(deviations.length);
    for (let asset = 0; asset < impacts.length; asset++) {
      if (tradedValues[asset] > 0)
        impacts[asset] = impact * deviations[asset] * Math.sqrt(aum / tradedValues[asset]) || 0;
    }
    return { impacts };
  },
  import.meta.url,
  { needs: {}, readOnly: true, version: 1 },
);
