import type { Cell } from "./figure.js";

/** What a study found, as plain data. The terminal, the report and JSON only render it. */
export interface Findings {
  readonly title: string;
  /** Whole sentences, the most important first. */
  readonly verdicts: readonly string[];
  /** The few figures that sum it up. */
  readonly headline?: readonly Headline[];
  /** One that has neither rows nor a note is not shown. */
  readonly tables?: readonly Table[];
}

/** A figure with its name. The reason why a figure is withheld is shown in place of `detail`. */
export interface Headline {
  readonly label: string;
  readonly value: Cell;
  readonly detail?: string;
}

/** A table whose first column names its rows. */
export interface Table {
  /** What programs and charts know it by. */
  readonly id: string;
  readonly title: string;
  /** How to read it. */
  readonly note?: string;
  /** How many rows a terminal shows; by default all. At 0 it only names the table. */
  readonly terminalRows?: number;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
}

/**
 * Makes a table from a record of cells for each row, by heading. A column that no row fills is left out. A table with
 * no rows has `ifEmpty` as its note.
 */
export function table(
  { note, ifEmpty, ...about }: Omit<Table, "columns" | "rows"> & { readonly ifEmpty?: string },
  records: readonly Readonly<Partial<Record<string, Cell>>>[],
): Table {
  const headings = [...new Set(records.flatMap((record) => Object.keys(record)))];
  const columns = headings.filter((heading) => records.some((record) => record[heading] !== undefined));
  const rows = records.map((record) => columns.map((heading) => record[heading] ?? ""));
  return { ...about, note: rows.length > 0 ? note : ifEmpty, columns, rows };
}

/** The tables that a renderer shows. Each note ends with the reasons for the figures that the table withholds. */
export function shownTables({ tables = [] }: Pick<Findings, "tables">): Table[] {
  return tables.flatMap((each) => {
    const reasons = new Set(each.rows.flat().flatMap((cell) => (typeof cell === "string" ? [] : (cell.reason ?? []))));
    const note = [each.note ?? "", ...[...reasons].map((reason) => `A figure is n/a where ${reason}.`)]
      .join(" ")
      .trim();
    return each.rows.length > 0 || note !== "" ? { ...each, note } : [];
  });
}

/** What a renderer shows beside a headline figure. */
export function detailOf({ value, detail = "" }: Headline): string {
  return typeof value === "string" ? detail : (value.reason ?? detail);
}
