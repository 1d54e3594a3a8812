import { InputError, listNames, type Warning } from "@eigenfolio/core/host";
import { lengthOf, nameAt, widthOf, type Batch, type Row } from "../containers/rows.js";
import { quote } from "../messages.js";
import type { TableRequest } from "../options.js";
import { unpivoted } from "./dates-across.js";
import { findTable, type TableBatch } from "./find-table.js";
import { headerOf, type Header } from "./header.js";
import { findColumn } from "./headings.js";

type Warn = (warning: Warning) => void;

/** A table of which `where` keeps no row. */
export class NoMatch extends InputError {}

/** The dated rows of a file's table that `where` keeps. */
export async function* tableRows(
  batches: AsyncIterable<Batch>,
  request: TableRequest,
  warn: Warn,
): AsyncGenerator<TableBatch & Header> {
  let table:
    { header: Header; conditions: ReturnType<typeof conditionOf>[]; checkWidth: (row: Row) => void } | undefined;
  let kept = 0;
  for await (const batch of findTable(unpivoted(batches, warn), request, warn)) {
    if (!table) {
      const header = headerOf(batch.head, request);
      const conditions = Object.entries(request.where ?? {}).map((each) => conditionOf(header.headings, ...each));
      table = { header, conditions, checkWidth: widthCheck(header.headings.length, warn) };
    }
    batch.rows.forEach(table.checkWidth);
    const rows = table.conditions.reduce((left, { holds }) => left.filter(holds), batch.rows);
    kept += rows.length;
    if (rows.length > 0) yield { head: batch.head, rows, ...table.header };
  }
  if (kept > 0 || !table) return;
  const { conditions } = table;
  const unmet = conditions.find(({ isMet }) => !isMet()) ?? conditions[0];
  throw new NoMatch(`No row has ${conditions.map(({ text }) => text).join(" and ")}. ${unmet.others()}`, {
    options: ["where"],
  });
}

/** A row must have any of the values. Case does not count, and 01, 1 and 1.0 are the same. */
function conditionOf(headings: readonly string[], name: string, given: string | readonly string[]) {
  const column = findColumn(headings, name, "where");
  const values = [given].flat();
  const formOf = (text: string) => text.toLowerCase().replace(/^0*(\d+?)(\.0+)?$/, "$1");
  const wanted = new Set(values.map((value) => formOf(value.normalize("NFKC").trim())));
  const others = new Set<string>();
  let isMet = false;
  return {
    text: `${values.map(quote).join(" or ")} under ${quote(headings[column])}`,
    holds: (row: Row) => {
      const text = nameAt(row, column);
      if (wanted.has(formOf(text))) return (isMet = true);
      if (others.size < 8) others.add(text);
      return false;
    },
    isMet: () => isMet,
    /** A sentence on the values that it turned down. */
    others: () => `Values of ${quote(headings[column])} include ${listNames([...others].map(quote), 8)}.`,
  };
}

/** Some writers leave out a row's last empty cells. A file that stops inside its only short row was cut off. */
function widthCheck(width: number, warn: Warn): (row: Row) => void {
  let isRagged = false;
  return (row) => {
    if (lengthOf(row) > width && widthOf(row) > width) {
      throw new InputError(
        `Row ${row.number} has ${widthOf(row)} cells, but the header has ${width}. Name every column, and put quotes around numbers that hold a comma.`,
      );
    }
    if (lengthOf(row) >= width || isRagged) return;
    const short = `Row ${row.number} has only ${lengthOf(row)} of ${width} cells`;
    if (row.isUnended) {
      throw new InputError(`${short}, and the file stops inside it. Download it again, or complete or remove the row.`);
    }
    isRagged = true;
    warn({ code: "short-row", message: `${short}, and the rest were read as missing.` });
  };
}
