import type { Warning } from "@eigenfolio/core";
import { isCount, stampOf } from "../cells/date-spellings.js";
import { isNumber } from "../cells/numbers.js";
import { textAt, widthOf, type Batch, type Cell, type Row } from "../containers/rows.js";
import { peek } from "../containers/source.js";
import { quote } from "../messages.js";
import { isDateHeading, keyOf } from "./headings.js";

/** The headings of the two columns that take the place of those of the dates. */
export const unpivotedHeadings = { dateColumn: "date", column: "value" };

/** A header whose columns from `first` to `last` are dates. The others are `labels`, which say what a row is about. */
type Across = NonNullable<ReturnType<typeof acrossOf>>;

const topRows = 20;
const batchCells = 1 << 14;

/** Turns each sheet whose dates run across the columns into a long table. Any other passes unchanged. */
export async function* unpivoted(
  batches: AsyncIterable<Batch>,
  warn: (warning: Warning) => void,
): AsyncGenerator<Batch> {
  const topOf = (some: readonly Batch[]) =>
    some.flatMap(({ rows, sheet }) => (sheet === some[0].sheet ? rows.slice(0, topRows) : []));
  const { head, all } = await peek(batches, (some) => some.length > topRows || topOf(some).length >= topRows);
  let [sheet, across] = [head.at(0)?.sheet, acrossOf(topOf(head))];
  for await (const batch of all) {
    if (batch.sheet !== sheet) [sheet, across] = [batch.sheet, acrossOf(topOf([batch]))];
    if (!across) {
      yield batch;
      continue;
    }
    let rows: Row[] = [];
    for (const row of batch.rows) {
      const labels = across.labels.map((column) => row.cells.at(column) ?? "");
      if (row.number < across.header.number) rows.push({ ...row, cells: [row.cells.join(" ")] });
      else if (row === across.header) rows.push(headerRow(row, labels));
      else if (repeatsHeader(row, across)) across = { ...across, header: row };
      else if (/^((Grand )?Totals?|Sum|Mean|Average|Median)$/.test(String(labels[0]))) {
        const message = `Row ${row.number}, ${quote(String(labels[0]))}, is no asset and was left out.`;
        warn({ code: "summary-row", message });
      } else if (row.cells.slice(across.first, across.last + 1).some(isNumber)) {
        // Cells past the header stay, so that a row that is too long is refused as in any table.
        const excess = row.cells.slice(widthOf(across.header));
        for (let column = across.first; column <= across.last; column++) {
          const cells = [...labels, across.header.cells[column], row.cells.at(column) ?? "", ...excess];
          rows.push({ number: row.number, cells });
        }
      }
      if (rows.length < batchCells) continue;
      yield { ...batch, rows, isUnpivoted: true };
      rows = [];
    }
    yield { ...batch, rows, isUnpivoted: true };
  }
}

function headerRow({ number }: Row, labels: readonly Cell[]): Row {
  const own = Object.values(unpivotedHeadings);
  return { number, cells: [...labels.map((label) => (own.includes(keyOf(String(label))) ? "" : label)), ...own] };
}

function repeatsHeader(row: Row, { header, labels, first }: Across): boolean {
  return labels.every((column) => textAt(row, column) === textAt(header, column)) && !!stampOf(textAt(row, first));
}

/** Assets may be named like years or like the dates on which they expire, so the rows must have no dates themselves. */
function acrossOf(top: readonly Row[]) {
  const widest = Math.max(...top.map(widthOf));
  const start = top.findIndex((row) => widthOf(row) > Math.max(2, widest / 2));
  if (start < 0) return undefined;
  const [header, ...below] = top.slice(start);
  const columns = [...Array(widthOf(header)).keys()];
  const dated = columns.filter((column) => stampOf(textAt(header, column)));
  const areSpelled = dated.some((column) => !isNumber(header.cells[column]));
  if (dated.length < (areSpelled ? 2 : 3)) return undefined;
  const [first, last] = [dated[0], dated[dated.length - 1]];
  const labels = columns.filter((column) => column < first || column > last);
  const body = below.find((row) => row.cells.slice(first, last + 1).some(isNumber));
  if (labels.length === 0 || !body) return undefined;

  const datesRows = (column: number) => {
    const text = textAt(body, column);
    if (isDateHeading(textAt(header, column)) && (stampOf(text) || (isCount(text) && !areSpelled))) return true;
    if (!isNumber(text)) return (column === labels[0] || !labels.includes(column)) && !!stampOf(text);
    const isIndex = labels.length === 1 && /^[01]$/.test(text);
    return column === labels[0] && (stampOf(text) ? !areSpelled || text.length > 6 : isIndex && !areSpelled);
  };
  const hasOwnHeader = below.some((row) => row.cells.some((cell) => /^dates?$/i.test(String(cell))));
  return hasOwnHeader || columns.some(datesRows) ? undefined : { header, first, last, labels };
}
