import { byNameOption, defineResidualModel, InputError, listNames, z } from "@eigenfolio/core/host";
import { columnMoments, multiplyTransposed, addToRows, scale, zeros } from "@eigenfolio/linalg";

const sectors = byNameOption(z.string(), "it must be an object that gives each asset's name the name of its ETF").meta({
  type: "object",
  additionalProperties: { type: "string" },
});

const options = z
  .object({ sectors: sectors.describe("Each asset's sector ETF, by the names of both") })
  .describe("Regresses each asset on a constant and its own sector's ETF, which must be an observed factor");

/** Residuals against actual ETFs (Avellaneda and Lee 2009, section 5.2). An asset without an ETF gets no score. */
export const ownSector = defineResidualModel(
  "own-sector",
  options,
  ({ returns }, { factors, weights }, { sectors }) => {
    const { rows, columns, assets } = returns;
    const etfs = assets.map((asset) => (Object.hasOwn(sectors, asset) ? sectors[asset] : undefined));
    const places = etfs.map((etf) => (etf === undefined ? -1 : factors.assets.indexOf(etf)));
    if (weights || places.every((place) => place < 0)) {
      throw new InputError(
        `None of ${listNames(assets)} has its ETF among the factors, which are ${listNames(factors.assets)}. ` +
          "Check the names in sectors, and use the observed estimator with the ETFs' returns.",
        { options: ["sectors", "estimator"] },
      );
    }

    const { means: etfMeans, sumsOfSquares } = columnMoments(factors);
    const { means } = columnMoments(returns);
    const centredEtfs = addToRows(factors, scale(etfMeans, -1));
    const products = multiplyTransposed(returns, centredEtfs);
    const residuals = addToRows(returns, scale(means, -1));
    const exposures = zeros(columns, factors.columns);
    const intercepts = means.slice();
    const rejections = places.map((etf, asset) => {
      if (etfs[asset] === undefined) return "no sector";
      if (etf < 0 || sumsOfSquares[etf] === 0) return "no returns for its ETF";
      const beta = products.values[asset * factors.columns + etf] / sumsOfSquares[etf];
      exposures.values[asset * factors.columns + etf] = beta;
      intercepts[asset] -= beta * etfMeans[etf];
      for (let row = 0; row < rows; row++) {
        residuals.values[row * columns + asset] -= beta * centredEtfs.values[row * factors.columns + etf];
      }
      return undefined;
    });
    return { residuals, intercepts, exposures, rejections };
  },
  import.meta.url,
  { needs: {}, readOnly: true, version: 1 },
);
