import { listNames } from "@eigenfolio/core/host";
import { cellText, detailOf, shownTables, type Findings, type Table } from "@eigenfolio/pipeline";
import { printable, section, table } from "./text.js";

/** Any findings for a terminal, after a line on where their data came from. It says what it has no room for. */
export function findingsText(findings: Findings, source: string): string {
  const { title, verdicts, headline = [] } = findings;
  const tables = shownTables(findings);
  const omitted = tables.filter(({ terminalRows }) => terminalRows === 0).map((each) => `“${each.title}”`);
  const figures = headline.map((each) => [each.label, cellText(each.value), detailOf(each)]);
  return [
    printable(source),
    section(title, ...verdicts.map((verdict) => `  ${printable(verdict)}`)),
    ...(figures.length > 0 ? [table(["", "", ""], figures, (column) => column !== 1)] : []),
    ...tablesText(tables.filter(({ terminalRows }) => terminalRows !== 0)),
    ...(omitted.length > 0 ? [printable(`--report and --json also give ${listNames(omitted, 3)}.`)] : []),
  ].join("\n\n");
}

/** Each table under its title, and over its note. */
export function tablesText(tables: readonly Table[]): string[] {
  return tables.map(({ title, note, columns, rows, terminalRows = rows.length }) => {
    const shown = rows.slice(0, terminalRows).map((row) => row.map(cellText));
    const isText = (column: number) => rows.every((row) => typeof row[column] === "string");
    return section(
      title,
      ...(shown.length > 0 ? [table(columns, shown, isText)] : []),
      ...(shown.length < rows.length ? [`  and ${rows.length - shown.length} more, which --json gives.`] : []),
      ...(note ? [`  ${printable(note)}`] : []),
    );
  });
}
