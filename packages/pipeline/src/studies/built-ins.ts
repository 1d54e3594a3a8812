import { InputError, suggest } from "@eigenfolio/core/host";
import { diagnoseStudy } from "./diagnose.js";
import { factorsStudy } from "./factors/study.js";
import { statArbStudy } from "./stat-arb/study.js";
import type { Study } from "./study.js";

/** The studies that every host has. */
export const builtInStudies: readonly Study[] = [factorsStudy, statArbStudy, diagnoseStudy];

/** The study of this name. An unknown name is an error, with the nearest match. */
export function studyNamed(name: string, studies: readonly Study[] = builtInStudies): Study {
  const study = studies.find((each) => each.name === name);
  if (study) return study;
  const names = studies.map((each) => each.name);
  throw new InputError(`There is no study "${name}". ${suggest(name, names)}`);
}
