import { InputError } from "@eigenfolio/core";
import { fileOptions, readDataset, readReturns, whereOf, type Dataset } from "@eigenfolio/io";
import { studyNamed, type Settings, type Study } from "@eigenfolio/pipeline";
import { meanRevertingMarket, weakFactorMarket } from "@eigenfolio/simulate";
import type { Values } from "../messages.js";
import { keepLast } from "./keep-last.js";

/** The files that the user has chosen. With no data, the market is simulated. */
export interface Files {
  data: readonly File[];
  riskFree: readonly File[];
}

const aboutFiles = fileOptions({ takes: "excess" }).shape;

/** Whether a control says how to read the file of rates, and does nothing without one. */
export const isAboutRateFile = (name: string) => /^(riskFree.|read )/.test(name);

/** The conditions in "SERIES=EQ; SERIES=BE". */
export const conditionsIn = (text = "") => text.split(";").flatMap((condition) => condition.trim() || []);

/** A study's data and settings. A file is read again only when it, or a control that says how to read it, has changed. */
export async function datasetOf(study: Study, files: Files, values: Values): Promise<Dataset & { notice?: string }> {
  const isAboutFiles = (name: string) => name.split(" ")[0] in aboutFiles && !(name in study.options.shape);
  const only = (test: (name: string) => boolean) =>
    Object.fromEntries(Object.entries(values).filter(([name]) => test(name)));
  const settings = only((name) => !isAboutFiles(name));
  if (files.data.length === 0) return { ...simulated[study.takes](), notice, settings, warnings: [] };
  const rateFile = study.takes === "excess" ? files.riskFree.at(0) : undefined;
  const dataset = await read(
    study.name,
    files.data,
    rateFile,
    only((name) => isAboutFiles(name) && (rateFile !== undefined || !isAboutRateFile(name))),
  );
  const name = files.data.length === 1 ? files.data[0].name : `${files.data.length} files`;
  return { ...dataset, source: `${name} · ${dataset.source}`, settings: { ...dataset.settings, ...settings } };
}

const notice = "This market is simulated, and says nothing about real ones.";

const simulated = {
  excess: keepLast(() => ({
    returns: weakFactorMarket().returns,
    source: "Four true factors, of which the last has little variance but a high Sharpe ratio",
  })),
  tradable: keepLast(() => ({
    returns: meanRevertingMarket().returns,
    source: "Five true factors, and residuals that revert to their means",
  })),
};

const readMain = keepLast(readReturns);

const read = keepLast((study: string, files: readonly File[], rateFile: File | undefined, values: Partial<Values>) => {
  const { riskFree: typed, assetColumn, where, "read risk-free.encoding": encoding, ...others } = values;
  if (rateFile && typed !== undefined) {
    throw new InputError("There is both a risk-free rate and a file of rates. Clear one of them.", {
      options: ["riskFree"],
    });
  }
  const options: Settings = {
    ...others,
    riskFree: rateFile ?? (typed && `${typed}%`),
    assetColumn: assetColumn?.split(/\s*,\s*/),
    where: whereOf(conditionsIn(where)),
    read: encoding && { "risk-free.encoding": encoding },
  };
  return readDataset(files, studyNamed(study), options, { readReturns: readMain });
});
