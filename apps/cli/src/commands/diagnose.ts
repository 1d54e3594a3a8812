import { listNames, z } from "@eigenfolio/core";
import { recordsToCsv } from "@eigenfolio/io";
import { diagnose, diagnoseOptions, factorStudyOptions, resolveSettings, type Diagnosis } from "@eigenfolio/pipeline";
import { inputOptions, riskFreeOptions } from "../input/options.js";
import { fixed, printable, section, table } from "../output/text.js";
import { defineCommand } from "../shell/command.js";
import { loadTestAssets } from "./factors/load.js";

const studyOptions = diagnoseOptions.omit({ fromPrices: true });

export const command = defineCommand({
  arguments: { "<file>": "Returns or prices" },
  options: z.object({
    ...inputOptions.shape,
    ...riskFreeOptions.shape,
    periodsPerYear: factorStudyOptions.shape.periodsPerYear,
  }),
  studies: [studyOptions],
  async run({ args: [file], options, settings, registry, run, warn }) {
    const study = resolveSettings(studyOptions, settings, registry, "diagnose");
    const { returns, source, fromPrices } = await loadTestAssets(file, options, warn);
    const diagnosis = diagnose(returns, { ...study, fromPrices, events: run.events });
    return {
      json: { ...diagnosis, assets: diagnosis.assets.length },
      study,
      text: () => [printable(source), ...sectionsOf(diagnosis)].join("\n\n"),
      files: () => ({
        "scree.csv": recordsToCsv(
          diagnosis.scree.flatMap(({ gamma, spectrum }) =>
            Array.from(spectrum, (eigenvalue, index) => ({ gamma, factor: index + 1, eigenvalue })),
          ),
        ),
      }),
    };
  },
});

function sectionsOf(diagnosis: Diagnosis): string[] {
  const { spectrum, eigenvalueRatio, varianceSignal, baiNg, shareOfVariance, scree, excluded } = diagnosis;
  const ofPca = scree.find(({ gamma }) => gamma === -1)?.spectrum;
  const optional = (value: number | undefined) => (value === undefined ? "" : fixed(value));
  const rows = Array.from({ length: Math.max(spectrum.length, varianceSignal.length) }, (_, index) => {
    const [value, pcaValue] = [spectrum.at(index), ofPca?.at(index)];
    return [
      String(index + 1),
      value?.toExponential(3) ?? "",
      optional(eigenvalueRatio.ratios.at(index)),
      optional(value && pcaValue && value / pcaValue),
      optional(varianceSignal.at(index)),
    ];
  });
  const count = (label: string, name: string, factors: number) => [
    label,
    diagnosis.atLimit.includes(name) ? `${factors} (the limit)` : factors === 0 ? "none" : String(factors),
  ];
  const leftOut = listNames(excluded.map(({ asset }) => asset));
  return [
    section(
      `Spectrum at γ = ${diagnosis.gamma}: ${diagnosis.assets.length} assets, ${diagnosis.periods} periods`,
      table(["Factor", "Eigenvalue", "Over the next", "Over PCA's", "Variance signal"], rows),
    ),
    section(
      "Number of factors",
      table(
        ["", ""],
        [
          count("Eigenvalue ratio", "eigenvalueRatio", eigenvalueRatio.factors),
          count("Bai-Ng IC1", "baiNg.ic1", baiNg.ic1),
          count("Bai-Ng IC2", "baiNg.ic2", baiNg.ic2),
          count("Bai-Ng IC3", "baiNg.ic3", baiNg.ic3),
          count("Marchenko-Pastur edge", "marchenkoPastur", diagnosis.marchenkoPastur),
          count(`${shareOfVariance.share} of variance`, "shareOfVariance", shareOfVariance.factors),
        ],
      ),
    ),
    ...(excluded.length > 0 ? [printable(`Left out, for gaps or constant returns: ${leftOut}.`)] : []),
  ];
}
