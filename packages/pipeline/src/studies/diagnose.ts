import { diagnose, diagnoseOptions, type Diagnosis } from "../factors/diagnose.js";
import { count, fixed, leftOut, table, type Findings, type Headline, type Table } from "../findings/index.js";
import { catalogue } from "./catalogue.js";
import { defineStudy } from "./study.js";

/** `diagnose` as a study. */
export const diagnoseStudy = defineStudy({
  name: "diagnose",
  title: "Number of factors",
  summary: catalogue.diagnose,
  options: diagnoseOptions,
  takes: "excess",
  module: import.meta.url,
  run: (returns, options, { run }) => diagnose(returns, { ...options, events: run.events }),
  findings,
  json: (diagnosis) => ({ ...diagnosis, assets: diagnosis.assets.length }),
  files: ({ scree }) => ({
    "scree.csv": scree.flatMap(({ gamma, spectrum }) =>
      Array.from(spectrum, (eigenvalue, index) => ({ gamma, factor: index + 1, eigenvalue })),
    ),
  }),
});

function findings(diagnosis: Diagnosis): Findings {
  const { assets, periods, eigenvalueRatio, baiNg, marchenkoPastur, shareOfVariance, atLimit, excluded } = diagnosis;
  const counts: [label: string, name: string, factors: number][] = [
    ["Eigenvalue ratio", "eigenvalueRatio", eigenvalueRatio.factors],
    ["Bai-Ng IC1", "baiNg.ic1", baiNg.ic1],
    ["Bai-Ng IC2", "baiNg.ic2", baiNg.ic2],
    ["Bai-Ng IC3", "baiNg.ic3", baiNg.ic3],
    ["Marchenko-Pastur edge", "marchenkoPastur", marchenkoPastur],
    [`${shareOfVariance.share} of variance`, "shareOfVariance", shareOfVariance.factors],
  ];
  if (diagnosis.onatski) counts.push([`Onatski at γ = ${diagnosis.gamma}`, "onatski", diagnosis.onatski.factors]);
  const [fewest, most] = [Math.min, Math.max].map((pick) => pick(...counts.map(([, , factors]) => factors)));
  const found = `${fewest === most ? "" : `from ${fewest} to `}${count(most, "factor")}`;
  const headline = counts.map(([label, name, factors]): Headline => {
    return { label, value: fixed(factors, 0), detail: atLimit.includes(name) ? "(the limit)" : "" };
  });
  const verdict = `In ${count(periods, "period")} of ${count(assets.length, "asset")}, the criteria find ${found}.`;
  return {
    title: "Number of factors",
    verdicts: [verdict + leftOut(excluded, "for gaps or constant returns")],
    headline,
    tables: [spectrumTable(diagnosis), onatskiTable(diagnosis)],
  };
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

function onatskiTable({ onatski }: Diagnosis): Table {
  const note = "A count that rises with γ marks a weak factor with a premium.";
  return table(
    { id: "onatski", title: "Onatski's count across γ", note },
    (onatski?.byGamma ?? []).map(({ gamma, factors }) => ({ γ: String(gamma), Factors: fixed(factors, 0) })),
  );
}
