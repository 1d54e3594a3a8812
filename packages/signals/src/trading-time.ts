import { defineTransform, InputError, z } from "@eigenfolio/core";

const options = z
  .object({
    volumeWindow: z.int().min(1).default(10).describe("The periods that typical volume is averaged over"),
  })
  .describe("Scales each return by typical volume over that period's, so that moves on heavy volume count for less");

/**
 * Returns in trading time (Avellaneda and Lee 2009, section 6). The mean volume includes the period itself.
 * A volume that is missing or zero leaves its return as it is, and stays out of the mean.
 */
export const tradingTime = defineTransform(
  "trading-time",
  options,
  ({ returns, volume }, { volumeWindow }) => {
    if (!volume) throw new InputError("It needs each asset's volume. Give volume.", { options: ["volume"] });
    const { rows, columns } = returns;
    const values = returns.values.slice();
    const totals = new Float64Array(columns);
    const counts = new Int32Array(columns);
    for (let row = 0; row < rows; row++) {
      for (let asset = 0; asset < columns; asset++) {
        const expired = row >= volumeWindow ? volume.values[(row - volumeWindow) * columns + asset] : 0;
        if (expired > 0) {
          totals[asset] -= expired;
          counts[asset]--;
        }
        const traded = volume.values[row * columns + asset];
        if (!(traded > 0)) continue;
        totals[asset] += traded;
        values[row * columns + asset] *= totals[asset] / ++counts[asset] / traded;
      }
    }
    return { returns: { rows, columns, values } };
  },
  import.meta.url,
  ({ volumeWindow }) => ({ needs: { volume: "byAsset" }, readOnly: true, lookback: volumeWindow - 1, version: 1 }),
);
