export { builtInStudies, studyNamed } from "./built-ins.js";
export { diagnoseStudy } from "./diagnose.js";
export { modelNames } from "./factors/names.js";
export { factorsStudy } from "./factors/study.js";
export { factorFindings } from "./factors/findings.js";
export { sizeText } from "./stat-arb/fund.js";
export { bookTable } from "./stat-arb/book.js";
export { caveatOf, type Strategy } from "./stat-arb/verdicts.js";
export { statArbFindings } from "./stat-arb/findings.js";
export { statArbStudy } from "./stat-arb/study.js";
export {
  defineStudy,
  isStudy,
  runStudy,
  type Files,
  type Study,
  type StudyContext,
  type StudyOutcome,
} from "./study.js";
