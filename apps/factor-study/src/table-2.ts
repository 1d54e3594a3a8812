import type { Estimator, Panel } from "@eigenfolio/core";
import { observed, pca, rpPca } from "@eigenfolio/estimators";
import { compareModels } from "@eigenfolio/pipeline";
import { threads } from "@eigenfolio/threads";
import { figures } from "./table-1.js";

const famaFrenchNames = ["Mkt-RF", "SMB", "HML", "RMW", "CMA"];

/** One panel of Table 2 in the Review of Financial Studies paper: three and five factors, with a 20-year window. */
export async function table2Panel(returns: Panel, famaFrench: Panel): Promise<Map<string, Record<string, number>>> {
  const [[name, estimator], ...others] = [3, 5].flatMap((factors): [string, Estimator][] => [
    [`RP-PCA, K = ${factors}`, rpPca({ factors })],
    [`PCA, K = ${factors}`, pca({ factors })],
    [`Fama-French, K = ${factors}`, observed({ factorNames: famaFrenchNames.slice(0, factors) })],
  ]);
  const { studies } = await compareModels(returns, {
    name,
    estimator,
    against: Object.fromEntries(others),
    observedFactors: famaFrench,
    inference: false,
    history: false,
    executor: threads(),
  });
  return new Map(
    studies.map((study) => [
      study.name ?? "",
      { ...figures(study.inSample, "in"), ...figures(study.outOfSample, "out") },
    ]),
  );
}
