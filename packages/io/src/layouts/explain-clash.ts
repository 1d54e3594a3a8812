import { InputError } from "@eigenfolio/core";
import { stampOf } from "../cells/date-spellings.js";
import { isMissing, isNumber } from "../cells/numbers.js";
import { textAt, type Row } from "../containers/rows.js";
import { quote, refusal } from "../messages.js";
import type { Clash } from "./collector.js";
import { isField } from "./headings.js";
import { repeatsIn, type LongLayout, type WideLayout } from "./layout.js";

/** The clash, with the column that tells its two rows apart and the options that would use it. */
export function explainClash(
  { message }: Clash,
  rows: readonly Row[],
  layout: WideLayout | LongLayout,
  sample: readonly Row[],
): InputError {
  const { headings, dateColumn } = layout;
  const assets = "assetColumns" in layout ? layout.assetColumns.map((column) => headings[column]) : [];
  const textsAt = (column: number) => rows.map((row) => textAt(row, column));
  const isDate = (text: string) => (text.length > 6 || !isNumber(text)) && stampOf(text) !== undefined;
  const column = headings.findIndex((heading, column) => {
    const texts = textsAt(column);
    const isValue = "valueColumn" in layout ? column === layout.valueColumn : headings.length < 3;
    if (new Set(texts).size < 2 || column === dateColumn || isValue || isField(heading)) return false;
    if (texts.every(isDate) || texts.some((text) => !isNumber(text) && !isMissing(text))) return true;
    return texts.every((text) => /^\d+$/.test(text)) && (repeatsIn(sample, column) || repeatsIn(sample, dateColumn));
  });
  if (rows.length < 2) {
    const advice = "Remove one, or name the columns that tell such rows apart.";
    return refusal(`${message} ${advice}`, "assetColumn", "where");
  }
  if (column < 0) return new InputError(`${message} Remove one.`);
  const [heading, texts] = [headings[column], textsAt(column)];
  const differ = `${message} They differ in ${quote(heading)} (${texts.map(quote).join(" and ")})`;
  if (texts.every(isDate)) return refusal(`${differ}, which may hold the dates.`, "dateColumn");
  const advice = `name the assets by ${quote([...assets, heading].join())}, or keep the rows with ${quote(`${heading}=${texts[0]}`)}`;
  return refusal(`${differ}: ${advice}.`, "assetColumn", "where");
}
