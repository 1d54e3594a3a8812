import { isNumber } from "../cells/numbers.js";
import { nameAt, textAt, type Row } from "../containers/rows.js";
import { bestColumn, keyOf } from "../layouts/headings.js";
import { quote, refusal } from "../messages.js";
import { amounts, listReader, valueColumn, type List } from "./asset-lists.js";

/** An account's signed holdings in money, in shares, or in both, as `session.orders` takes them. */
export interface Positions {
  readonly holdings?: Record<string, number>;
  readonly shares?: Record<string, number>;
}

const moneyHeadings = ["value", "money", "marketvalue", "notional", "amount", "dollars", "usd"];
/** "Position" and "size" are money as often as shares, and a lot or a contract is several shares. */
const shareHeadings = ["shares", "quantity", "qty", "units", "sharesheld"];

/** Reads the money held in each asset, negative if short, from the columns ticker and value. */
export const readHoldings = listReader("readHoldings", (list) => moneyIn(list, ""));

/** Reads holdings from the columns ticker, and shares or value or both. */
export const readPositions = listReader("readPositions", (list): Positions => {
  const column = bestColumn(list.headings, shareHeadings);
  if (column < 0) return { holdings: moneyIn(list, ' If they are shares, name the column "shares".') };
  if (bestColumn(list.headings, moneyHeadings) < 0) return { shares: signed(list, column, "a number of shares") };
  const holdings = moneyIn(list, "");
  // Cash has a value and no quantity.
  const shares = amounts(
    { ...list, rows: list.rows.filter((row) => isNumber(textAt(row, column))) },
    column,
    "a number of shares",
  );
  for (const asset of Object.keys(shares)) if (holdings[asset] < 0) shares[asset] = -Math.abs(shares[asset]);
  return { holdings, shares };
});

function moneyIn(list: List, advice: string): Record<string, number> {
  const column = valueColumn(list, moneyHeadings);
  const heading = list.headings.at(column) ?? "";
  if (/shares|quantity|qty|units|weight|lots|contracts|^(pos|positions?|size)$/i.test(heading)) {
    throw refusal(
      `Holdings are money, not ${quote(heading)}. Add a column "value" with each position's worth.${advice}`,
    );
  }
  return signed(list, column, "an amount of money");
}

function signed(list: List, column: number, unit: string): Record<string, number> {
  const held = amounts(list, column, unit);
  const unsigned = list.rows.find((row) => held[nameAt(row, list.assetColumn)] > 0 && isMarkedShort(list, row));
  if (!unsigned) return held;
  throw refusal(`Row ${unsigned.number} is a short position, but its value is positive. Give it a minus sign.`);
}

/** Brokers often give a position's worth without a sign, and its side in a column of its own or in the quantity. */
function isMarkedShort({ headings, others }: List, row: Row): boolean {
  return others.some((column) => {
    const [heading, text] = [keyOf(headings.at(column) ?? ""), textAt(row, column).trim()];
    if (/^(shares|quantity|qty|units|pos|position|size)$/.test(heading) && /^[-−(].*[1-9]/.test(text)) return true;
    return /^short$/i.test(text)
      ? !/term|period/.test(heading)
      : /^(side|direction|ls|longshort)$/.test(heading) && /^s/i.test(text);
  });
}
