export { cellText, fixed, percent, pValue, range, say, unless, type Cell, type Figure } from "./figure.js";
export { table, type Findings, type Headline, type Table } from "./findings.js";
export { count, leftOut, noVerdict, periodName, shortPercent, span, tooShort, withoutPhrase } from "./phrases.js";
