import { listNames, suggest } from "@eigenfolio/core/host";
import { isCount } from "../cells/date-spellings.js";
import { nameAt, type Row } from "../containers/rows.js";
import { quote, refusal } from "../messages.js";
import type { TableRequest } from "../options.js";
import { shortNames } from "./wrds-labels.js";

/** Headings of the column that names the asset, best first. CRSP's tickers change hands, but its PERMNOs do not. */
export const assetHeadings = [
  "permno",
  "ticker",
  "symbol",
  "tic",
  "asset",
  "gvkey",
  "tickers",
  "stock",
  "security",
  "instrument",
  "ric",
  "code",
  "isin",
  "cusip",
  "secid",
  "id",
  "variable",
  "name",
];

/** A table with more columns than this is not taken for one asset's quotes unless its fields are known. */
export const mostFields = 15;

const adjustedFields = [
  "adjclose",
  "adjustedclose",
  "closeadj",
  "adjusted",
  "adjprice",
  "adjustedprice",
  "pxadj",
  "totreturnindexgrossdvds",
  "totreturnindexnetdvds",
];
const returnFields = ["ret", "return", "returns", "mthret", "dlyret", "totalreturn"];
const logReturnFields = ["logret", "logreturn", "logreturns", "lnret", "lnreturn", "lret"];
const closeFields = [
  "close",
  "closelast",
  "closeprice",
  "lastprice",
  "pxlast",
  "price",
  "prices",
  "last",
  "prc",
  "dlyprc",
  "mthprc",
  "prccd",
  "prccm",
];
const volumeFields = ["volume", "vol", "pxvolume", "dlyvol", "mthvol", "cshtrd", "cshtrm"];
const otherFields = [
  "open",
  "high",
  "low",
  "openprice",
  "highprice",
  "lowprice",
  "pxopen",
  "pxhigh",
  "pxlow",
  "dividends",
  "stocksplits",
  "capitalgains",
  "openint",
  "change",
  "vwap",
  "retx",
  "adjopen",
  "adjhigh",
  "adjlow",
  "adjvolume",
];
const fields = new Set([
  ...adjustedFields,
  ...returnFields,
  ...logReturnFields,
  ...closeFields,
  ...volumeFields,
  ...otherFields,
]);

const preferences = {
  auto: [...adjustedFields, ...returnFields, ...closeFields, ...logReturnFields],
  prices: [...adjustedFields, ...closeFields],
  returns: [...returnFields, ...logReturnFields],
  percent: [...returnFields, ...logReturnFields],
  volume: volumeFields,
};

/** A heading without case, spaces, punctuation or numbering, as in "4. close". WRDS's labels give their short names. */
export function keyOf(heading: string): string {
  const lower = heading.toLowerCase();
  const key = /^[a-z]*$/.test(lower) ? lower : lower.replace(/^\d\. |[^\p{L}\p{N}]/gu, "");
  return shortNames.get(key) ?? key;
}

/** The place of the heading whose key comes first in `known`, or −1. */
export function bestColumn(headings: readonly string[], known: readonly string[]): number {
  const keys = headings.map(keyOf);
  return known.map((key) => keys.indexOf(key)).find((column) => column >= 0) ?? -1;
}

/** Whether a heading names a column of dates. */
export function isDateHeading(heading: string): boolean {
  return /^((trade|trading|data|price|asof)?dates?(time|ym)?|time(stamp)?|day|month|year|period|(mth|dly)?caldt|yyyymm(dd)?|datum|fecha|observationdate|indexlevel0)$/.test(
    keyOf(heading),
  );
}

/** Whether a cell is a Unix time, under a heading such as open_time. */
export function isUnixTime(heading: string, text: string): boolean {
  return /^\d{9}/.test(text) && isCount(text) && /time|date|unix|epoch|^ts?$/i.test(heading);
}

/** Whether a heading names a field of a quote, such as Open or Volume, and not an asset. */
export function isField(heading: string): boolean {
  return fields.has(keyOf(heading));
}

/** Whether headings are the fields of one asset's quotes. LOW and OPEN are also tickers, so one must be a value. */
export function areFields(names: readonly string[]): boolean {
  return names.some(meaningOf) && names.filter(isField).length >= Math.max(names.length / 5, Math.min(2, names.length));
}

/** What a field holds, where its name says so. */
export function meaningOf(field: string | undefined): "adjusted" | "returns" | "close" | "volume" | undefined {
  const key = keyOf(field ?? "");
  if (adjustedFields.includes(key)) return "adjusted";
  if (returnFields.includes(key) || logReturnFields.includes(key)) return "returns";
  if (closeFields.includes(key)) return "close";
  return volumeFields.includes(key) ? "volume" : undefined;
}

/** What a heading or a title says that it holds the logarithms of: "log_return", "DailyLogRet", "ln(Close)". */
export function logsIn(text: string): "returns" | "prices" | undefined {
  // In "VOD LN Return", LN is London.
  if (!/log|ln|lret/i.test(text.replace(/ LN /, " "))) return undefined;
  const words = ` ${text.replace(/(?<=[a-z])(?=[A-Z])|[^a-zA-Z]+/g, " ").toLowerCase()} `;
  if (/ (log|ln) ?(daily |monthly |excess |total )?ret(urn)?s? | ret(urn)?s? ?(log|ln) | lret /.test(words))
    return "returns";
  return / (log|ln) ?(adj ?)?(prices?|prc|close) | (price|close) ?log /.test(words) ? "prices" : undefined;
}

/** Whether a heading is the word for a closing price in another language. */
export function isForeignClose(heading: string): boolean {
  return /^(schluss(kurs)?|zuletzt|zamkni[eę]cie|ostatnio|[uú]ltimo|cierre|fechamento|cl[oô]ture|dernier|chiusura|slotkoers|kapan[ıi][sş]|закрытие|цена|收[盘盤][价價]?|終値|종가|(giá)?đóngcửa|penutupan|terakhir|slutkurs|stängning(skurs)?|sluttkurs|lukkekurs|päätöskurssi|záró(ár)?|závěr|închidere|κλείσιμο|закриття|إغلاق|الإغلاق)$/.test(
    keyOf(heading),
  );
}

/** Whether headings have the words for a bid and for an ask, in one of several languages. */
export function areBidAndAsk(headings: readonly string[]): boolean {
  const sides = [
    /^(bid(price)?|geld(kurs)?|achat|compra|denaro|bied|kupno|köp|al[ıi][sş]|покупка|[买買][入价價]+|買気配|매수|mua)$/,
    /^((ask|offer)(price)?|brief(kurs)?|vente|vend?t?a|lettera|laat|sprzedaż|sälj|sat[ıi][sş]|продажа|[卖賣][出价價]+|売気配|매도|bán)$/,
  ];
  return sides.every((side) => headings.some((heading) => side.test(keyOf(heading))));
}

/** The place of the heading that the caller named, or −1. Case and punctuation count only where they tell two apart. */
function placeOf(headings: readonly string[], name: string): number {
  const exact = headings.indexOf(name.normalize("NFKC").trim());
  const key = keyOf(name.normalize("NFKC"));
  return exact >= 0 || key === "" ? exact : headings.findIndex((each) => keyOf(each) === key);
}

/** The column in which a row has this heading, or −1. */
export function columnNamed(row: Row, name: string): number {
  return placeOf(
    row.cells.map((_, column) => nameAt(row, column)),
    name,
  );
}

/** The place of the heading that an option names. */
export function findColumn(headings: readonly string[], name: string, option = "column"): number {
  const place = placeOf(headings, name);
  if (place >= 0) return place;
  throw refusal(`There is no column ${quote(name)}. ${suggest(name, [...new Set(headings)].slice(0, 200))}`, option);
}

/** The field to read: the one named, the only one, or the one that best allows for dividends and splits. */
export function chooseField(headings: readonly string[], { column, wanted = "auto" }: TableRequest): string {
  if (column !== undefined) return headings[findColumn(headings, column)];
  const distinct = [...new Set(headings)];
  const best = bestColumn(distinct, preferences[wanted]);
  if (best >= 0) return distinct[best];
  if (distinct.length === 1 && !(wanted === "volume" && meaningOf(distinct[0]))) return distinct[0];
  if (wanted === "volume") throw refusal(`None of the columns ${listNames(distinct, 12)} is named volume.`, "column");
  throw refusal(`The values may be in any of the columns ${listNames(distinct, 12)}. Name one.`, "column");
}
