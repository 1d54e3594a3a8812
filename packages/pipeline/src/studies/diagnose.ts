import { countsOf, diagnose, diagnoseOptions, type Diagnosis, type FactorEvidence } from "../factors/diagnose.js";
import { count, fixed, leftOut, noVerdict, table, withoutPhrase } from "../findings/index.js";
import type { Findings, Headline, Table } from "../findings/index.js";
import { catalogue } from "./catalogue.js";
import { defineStudy, type Study } from "./study.js";

/** `diagnose` as a study. */
export const diagnoseStudy: Study<typeof diagnoseOptions, Diagnosis> = defineStudy({
  name: "diagnose",
  title: "Number of factors",
  summary: catalogue.diagnose,
  options: diagnoseOptions,
  takes: "excess",
  module: import.meta.url,
  run: (returns, options, { run }) => diagnose(returns, { ...options, events: run.events }),
  findings,
  json: ({ withoutSuspects: cleared, ...diagnosis }) => ({
    ...diagnosis,
    assets: diagnosis.assets.length,
    withoutSuspects: cleared && { ...cleared, assets: cleared.assets.length },
  }),
  files: ({ scree }) => ({
    "scree.csv": scree.flatMap(({ gamma, spectrum }) =>
      Array.from(spectrum, (eigenvalue, index) => ({ gamma, factor: index + 1, eigenvalue })),
    ),
  }),
});

function findings(diagnosis: Diagnosis): Findings {
  const { assets, periods, excluded, withoutSuspects: cleared } = diagnosis;
  const verdict = `In ${count(periods, "period")} of ${count(assets.length, "asset")}, the criteria find ${found(diagnosis)}.`;
  const second = cleared ? countsOf(cleared) : [];
  const headline = countsOf(diagnosis).map(([label, name, factors]): Headline => {
    const other = second.find(([, each]) => each === name)?.[2] ?? factors;
    const details = [diagnosis.atLimit.includes(name) && "the limit", other !== factors && `${other} without suspects`];
    const detail = details.filter(Boolean).join("; ");
    return { label, value: fixed(factors, 0), detail: detail && `(${detail})` };
  });
  return {
    title: "Number of factors",
    verdicts: [
      (cleared?.agrees === false ? noVerdict : verdict) + leftOut(excluded, "for gaps or constant returns"),
      ...(cleared ? [`${withoutPhrase(cleared.suspects)}, the criteria find ${found(cleared)}.`] : []),
    ],
    headline,
    tables: [spectrumTable(diagnosis), onatskiTable(diagnosis)],
  };
}

function found(evidence: FactorEvidence): string {
  const counts = countsOf(evidence).map(([, , factors]) => factors);
  const [fewest, most] = [Math.min(...counts), Math.max(...counts)];
  return `${fewest === most ? "" : `from ${fewest} to `}${count(most, "factor")}`;
}

function spectrumTable({ gamma, spectrum, eigenvalueRatio, varianceSignal, scree }: Diagnosis): Table {
  const ofPca = scree.find((each) => each.gamma === -1)?.spectrum;
  const optional = (value: number | undefined) => (value === undefined ? "" : fixed(value));
  return table(
    { id: "spectrum", title: `Spectrum at γ = ${gamma}` },
    Array.from({ length: Math.max(spectrum.length, varianceSignal.length) }, (_, index) => {
      const [value, pcaValue] = [spectrum.at(index), ofPca?.at(index)];
      return {
        Factor: String(index + 1),
        Eigenvalue: value === undefined ? "" : { value, decimals: 3, unit: "scientific" },
        "Over the next": optional(eigenvalueRatio.ratios.at(index)),
        "Over PCA's": optional(value && pcaValue && value / pcaValue),
        "Variance signal": optional(varianceSignal.at(index)),
      };
    }),
  );
}

function onatskiTable({ onatski, withoutSuspects }: Diagnosis): Table {
  const note = "A count that rises with γ marks a weak factor with a premium.";
  return table(
    { id: "onatski", title: "Onatski's count across γ", note },
    (onatski?.byGamma ?? []).map(({ gamma, factors }, place) => {
      const other = withoutSuspects?.onatski?.byGamma[place];
      return { γ: String(gamma), Factors: fixed(factors, 0), "Without suspects": other && fixed(other.factors, 0) };
    }),
  );
}
