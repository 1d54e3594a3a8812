import { listNames } from "@eigenfolio/core/host";
import { readDates } from "../cells/dates.js";
import { NumberReader } from "../cells/numbers.js";
import { nameAt, textAt, type Row } from "../containers/rows.js";
import { keyOf } from "../layouts/headings.js";
import { quote, refusal } from "../messages.js";
import { listReader } from "../side/asset-lists.js";
import { actions, type Correction } from "./correction.js";

const columns = ["apply", "action", "asset", "date", "value", "reason"];

/** Corrections as the records of the file that `readCorrections` reads. */
export function correctionsFile(corrections: readonly Correction[]) {
  return { columns, records: corrections.map((each) => ({ ...each, apply: each.apply === false ? "no" : "yes" })) };
}

/** Reads corrections from the columns apply, action, asset, date, value and reason. Without the first, every row applies. */
export const readCorrections = listReader(
  "readCorrections",
  ({ headings, rows, assetColumn, ...list }): Correction[] => {
    const keys = headings.map(keyOf);
    const [apply, action, , date, value, reason] = columns.map((name) => keys.indexOf(name));
    if (action < 0 || date < 0)
      throw refusal(`It needs a header row with ${listNames(columns, 6)}, as inspect writes it.`);
    const twice = columns.find((name) => keys.indexOf(name) !== keys.lastIndexOf(name));
    if (twice) throw refusal(`It has two columns ${quote(twice)}. Remove one.`);
    const marks = list.others.find((column) => rows.some((row) => isNo.test(textAt(row, column))));
    if (apply < 0 && marks !== undefined) {
      throw refusal(`Column ${quote(headings[marks])} seems to say which rows apply. Name it "apply".`);
    }
    const fault = (row: Row, column: number, wanted: string) =>
      refusal(
        `Row ${row.number}, column ${quote(headings[column])} is ${quote(textAt(row, column))}, but it must be ${wanted}.`,
      );
    const dated = rows.map((row) => ({ text: textAt(row, date), row: row.number }));
    const dates = rows.length === 0 ? [] : readDates(dated, list.spelling.dateOrder);
    const cells = rows.map((row) => textAt(row, value));
    const numbers = new NumberReader(headings, cells, list.spelling.decimal, list.delimiter === ";", false);
    return rows.map((row, index) => {
      const applies = apply < 0 || isYes.test(textAt(row, apply));
      if (!applies && !isNo.test(textAt(row, apply))) throw fault(row, apply, "yes or no");
      const kind = actions.find((each) => each === keyOf(textAt(row, action)));
      if (!kind) throw fault(row, action, "drop, split or delist");
      const number = value < 0 ? NaN : numbers.read(row, value) / (cells[index].includes("%") ? 100 : 1);
      return {
        apply: applies,
        action: kind,
        asset: nameAt(row, assetColumn),
        date: dates[index],
        value: Number.isNaN(number) ? undefined : number,
        reason: nameAt(row, reason),
        row: row.number,
      };
    });
  },
);

const [isYes, isNo] = [/^(yes|y|true)$/i, /^(no|n|false)$/i];
