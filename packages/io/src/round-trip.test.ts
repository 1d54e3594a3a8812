import { gzipSync } from "node:zlib";
import { createPanel } from "@eigenfolio/core";
import { float64, tableFromArrays, tableToIPC } from "@uwdata/flechette";
import { BlobWriter, TextReader, ZipWriter } from "@zip.js/zip.js";
import fc from "fast-check";
import { parquetWriteBuffer } from "hyparquet-writer";
import { describe, expect, it } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { panelToCsv, readPanel, readReturns } from "./index.js";

const names = ["AAPL", "BRK.B", "LOW", "NA", "OPEN", "__proto__", "constructor", "Nestlé", "ME1 BM2", "A, Inc", "7203"];

/** Positive values with four decimals and some gaps, on dates that include a day past the 12th. */
const panels = fc
  .record({
    assets: fc.subarray(names, { minLength: 2 }).map((each) => each.toSorted()),
    start: fc.integer({ min: -3000, max: 20_000 }),
    rows: fc.integer({ min: 14, max: 30 }),
  })
  .chain(({ assets, start, rows }) =>
    fc
      .array(fc.option(fc.integer({ min: 1, max: 2e9 }), { freq: 8 }), {
        minLength: rows * assets.length,
        maxLength: rows * assets.length,
      })
      .map((cells) =>
        createPanel({
          assets,
          dates: Array.from({ length: rows }, (_, row) => new Date((start + row) * 86_400_000)),
          // The first row is full, and leaves no doubt about the decimal mark.
          values: Float64Array.from(cells, (cell, at) => (at < assets.length ? 10.25 : (cell ?? NaN) / 1e4)),
        }),
      ),
  );

const month = (m) => "JanFebMarAprMayJunJulAugSepOctNovDec".slice(3 * m - 3, 3 * m);
const dateSpellings = [
  (y, m, d) => `${y}-${m}-${d}`,
  (y, m, d) => `${y}${m}${d}`,
  (y, m, d) => `${y}/${+m}/${+d}`,
  (y, m, d) => `${y}-${m}-${d} 00:00:00`,
  (y, m, d) => `${y}-${m}-${d} 00:00:00+09:00`,
  (y, m, d) => `${y}-${m}-${d}T00:00:00-0500`,
  (y, m, d) => `${d}.${m}.${y}`,
  (y, m, d) => `${d}/${m}/${y}`,
  (y, m, d) => `${+m}/${+d}/${y} 4:00 PM`,
  (y, m, d) => `${d}${month(m).toUpperCase()}${y}`,
  (y, m, d) => `${+d}-${month(m)}-${y.slice(2)}`,
  (y, m, d) => `${month(m)} ${+d}, ${y}`,
  (y, m, d) => String(Date.UTC(+y, m - 1, +d) / 86_400_000 + 25_569),
];
const grouped = (locale) => new Intl.NumberFormat(locale, { maximumFractionDigits: 4 }).format;
const numberSpellings = [
  String,
  (value) => value.toExponential(),
  (value) => String(value).replace(".", ","),
  new Intl.NumberFormat("en-US", { style: "currency", currency: "USD", maximumFractionDigits: 4 }).format,
  ...["en-US", "de-DE", "fr-FR", "de-CH", "en-IN"].map(grouped),
];

const spellings = fc.record({
  date: fc.constantFrom(...dateSpellings),
  number: fc.constantFrom(...numberSpellings),
  gap: fc.constantFrom("", "NA", "#N/A", "NaN", "null", "-", "#DIV/0!"),
  delimiter: fc.constantFrom(",", ";", "\t", "|"),
  newline: fc.constantFrom("\n", "\r\n", "\r"),
  above: fc.constantFrom([], [["Prices, as exported"], []], [["Exported", "2024-01-31"], ["Currency", "USD"], []]),
  below: fc.constantFrom([], [[], [], ["Source: our vendor"]]),
  bom: fc.constantFrom("", "\ufeff"),
  padding: fc.constantFrom("", "  "),
  newestFirst: fc.boolean(),
  quoted: fc.boolean(),
});

function cellsOf(panel, { date, number, gap, newestFirst }) {
  const rows = panel.dates.map((day, row) => [
    date(...day.split("-")),
    ...Array.from(panel.values.subarray(row * panel.columns, (row + 1) * panel.columns), (value) =>
      Number.isNaN(value) ? gap : number(value),
    ),
  ]);
  return newestFirst ? rows.reverse() : rows;
}

function textOf(rows, { delimiter, newline, above, below, bom, padding, quoted }) {
  const field = (cell) => (quoted || cell.includes(delimiter) ? `"${cell}"` : padding + cell + padding);
  return bom + [...above, ...rows, ...below].map((row) => row.map(field).join(delimiter)).join(newline);
}

const longRows = (assets, rows) =>
  rows.flatMap((row) => assets.map((asset, column) => [row[0], asset, row[column + 1]]));

const optionsOf = {
  "named columns": { dateColumn: "Tag", assetColumn: "Aktie", column: "Kurs", where: { Markt: "Xetra, Kasse" } },
};

/** Each gives files by name, as rows of text. */
const layouts = {
  wide: (assets, rows) => ({ "wide.csv": [["Date", ...assets], ...rows] }),
  long: (assets, rows) => ({
    "long.csv": [
      ["ticker", "date", "volume", "close"],
      ...assets.flatMap((asset, column) => rows.map((row) => [asset, row[0], "100", row[column + 1]])),
    ],
  }),
  "yfinance by field": (assets, rows) => ({
    "yahoo.csv": [
      ["Price", ...assets.map(() => "Volume"), ...assets.map(() => "Close")],
      ["Ticker", ...assets, ...assets],
      ["Date", ...assets.flatMap(() => ["", ""])],
      ...rows.map(([date, ...cells]) => [date, ...cells.map(() => "100"), ...cells]),
    ],
  }),
  "yfinance by ticker": (assets, rows) => ({
    "yahoo.csv": [
      ["Ticker", ...assets.flatMap((asset) => [asset, asset])],
      ["Price", ...assets.flatMap(() => ["Close", "Adj Close"])],
      ["Date", ...assets.flatMap(() => ["", ""])],
      ...rows.map(([date, ...cells]) => [date, ...cells.flatMap((cell) => ["100", cell])]),
    ],
  }),
  "wide with repeats": (assets, rows) => ({
    "wide.csv": [["Date", ...assets], ...rows.map(([date]) => [date, ...assets.map(() => "")]), ...rows, rows[0]],
  }),
  "long with repeats": (assets, rows) => ({
    "long.csv": [
      ["date", "ticker", "close"],
      ...[rows, rows.slice(3)].flatMap((some) => longRows(assets, some)),
      [rows[0][0], assets[0], ""],
    ],
  }),
  "named columns": (assets, rows) => ({
    "kurse.csv": [
      ["Nr", "Markt", "Tag", "Aktie", "Kurs"],
      ...longRows(assets, rows).flatMap(([date, asset, value]) => [
        ["7", "Xetra, Kasse", date, asset, value],
        ["8", "Termin", date, asset, "100"],
      ]),
    ],
  }),
  "dates across": (assets, rows) => ({
    "across.csv": [
      ["Name", "Currency", ...rows.map(([date]) => date)],
      ...assets.map((asset, column) => [asset, "EUR", ...rows.map((row) => row[column + 1])]),
    ],
  }),
  "file a day": (assets, rows) =>
    Object.fromEntries(rows.map((row, at) => [`${at}.csv`, [["date", "symbol", "close"], ...longRows(assets, [row])]])),
  "file a day, dated by its name": (assets, rows, days) =>
    Object.fromEntries(
      rows.map((row, at) => [
        `prices_${days[at]}.csv`,
        [["symbol", "close"], ...longRows(assets, [row]).map((cells) => cells.slice(1))],
      ]),
    ),
  partitions: (assets, rows) =>
    Object.fromEntries(
      assets.map((asset, column) => [
        `ticker=${encodeURIComponent(asset)}/part-0.csv`,
        [["date", "close"], ...rows.map((row) => [row[0], row[column + 1]])],
      ]),
    ),
  folder: (assets, rows) =>
    Object.fromEntries(
      assets.map((asset, column) => [
        `${asset}.csv`,
        [["Date", "Close", "Adj Close"], ...rows.map((row) => [row[0], "100", row[column + 1]])],
      ]),
    ),
};

const containers = {
  plain: (texts) => texts.map(([name, text]) => new File([text], name)),
  gzip: (texts) => texts.map(([name, text]) => new File([gzipSync(text)], `${name}.gz`)),
  "joined gzip": (texts) =>
    texts.map(([name, text]) => new File([gzipSync(text.slice(0, 30)), gzipSync(text.slice(30))], `${name}.gz`)),
  async zip(texts) {
    const zip = new ZipWriter(new BlobWriter(), { useWebWorkers: false });
    for (const [name, text] of texts) await zip.add(`data/${name}`, new TextReader(text));
    return zip.close();
  },
};

describe.each(Object.entries(layouts))("the %s layout", (name, layout) => {
  it("reads back equal in every spelling and container", async () => {
    await fc.assert(
      fc.asyncProperty(
        panels,
        spellings,
        fc.constantFrom(...Object.values(containers)),
        async (panel, spelling, pack) => {
          // In a header, a spreadsheet's day numbers cannot be told from assets' numbers.
          fc.pre(name !== "dates across" || spelling.date !== dateSpellings.at(-1));
          const days = spelling.newestFirst ? panel.dates.toReversed() : panel.dates;
          const files = Object.entries(layout(panel.assets, cellsOf(panel, spelling), days));
          const source = await pack(files.map(([name, rows]) => [name, textOf(rows, spelling)]));
          expect(await readPanel(source, optionsOf[name])).toEqual(panel);
        },
      ),
      { numRuns: name.startsWith("file a day") ? 25 : 100 },
    );
  });
});

const columnOf = (panel, column) =>
  panel.dates.map((_, row) => panel.values[row * panel.columns + column]).map((value) => value || null);

it("reads a Parquet file back equal, with the dates last", async () => {
  await fc.assert(
    fc.asyncProperty(panels, async (panel) => {
      const columnData = [
        ...panel.assets.map((name, column) => ({ name, data: columnOf(panel, column), type: "DOUBLE" })),
        { name: "Date", data: panel.dates.map((date) => new Date(date)), type: "TIMESTAMP" },
      ];
      expect(await readPanel(new Uint8Array(parquetWriteBuffer({ columnData, rowGroupSize: 7 })))).toEqual(panel);
    }),
  );
});

it.each(["file", "stream"])("reads an Arrow %s back equal", async (format) => {
  await fc.assert(
    fc.asyncProperty(panels, async (panel) => {
      const columns = panel.assets.map((name, column) => [name, columnOf(panel, column)]);
      const types = Object.fromEntries(panel.assets.map((name) => [name, float64()]));
      const table = tableFromArrays([["Date", panel.dates.map((date) => new Date(date))], ...columns], {
        maxBatchRows: 8,
        types,
      });
      expect(await readPanel(tableToIPC(table, { format }))).toEqual(panel);
    }),
    { numRuns: 25 },
  );
});

it("reads a workbook back equal", async () => {
  // The writer keeps its strings in a plain object, and so cannot write the names of that object's methods.
  const writable = panels.filter(({ assets }) => assets.every((asset) => !(asset in {})));
  await fc.assert(
    fc.asyncProperty(writable, async (panel) => {
      const columns = panel.assets.map((_, column) => columnOf(panel, column));
      const rows = panel.dates.map((date, row) => [new Date(date), ...columns.map((values) => values[row])]);
      const bytes = await writeWorkbook([["Date", ...panel.assets], ...rows], { dateFormat: "dd/mm/yyyy" }).toBuffer();
      expect(await readPanel(bytes)).toEqual(panel);
    }),
    { numRuns: 8 },
  );
});

it("reads French's format back equal, also after a trip through Excel", async () => {
  const cell = fc.option(fc.integer({ min: -2000, max: 2000 }).filter((each) => Math.abs(each) > 50));
  const table = fc.array(fc.tuple(cell, cell), { minLength: 1, maxLength: 11 });
  await fc.assert(
    fc.asyncProperty(table, fc.boolean(), async (rest, viaExcel) => {
      const rows = [[-310, 250], ...rest];
      const months = rows.map((_, row) => String(row + 1).padStart(2, "0"));
      const spell = (each) =>
        viaExcel ? String((each ?? -9999) / 100) : ((each ?? -99900) / 100).toFixed(2).padStart(8);
      const prose = (text) => (viaExcel ? `${text},,` : text);
      const lines = [
        ...["This file was created by TEST using the 200001 CRSP database.", "", "  Monthly Returns"].map(prose),
        ",Lo  ,Hi  ",
        ...rows.map((cells, row) => [`1999${months[row]}`, ...cells.map(spell)].join()),
        ...["", "  Annual Returns"].map(prose),
        ",Lo  ,Hi  ",
        "  1999,1.00,2.00",
        ...["", "Copyright 2000"].map(prose),
      ];
      const { returns } = await readReturns(new Blob([lines.join("\r\n")]), { input: "percent" });
      expect(returns.dates).toEqual(months.map((each) => `1999-${each}`));
      expect([...returns.values]).toEqual(rows.flat().map((each) => (each ?? NaN) / 100 / 100));
    }),
  );
});

it("reads its own CSV back to the bit, however the bytes are cut into pieces", async () => {
  const assets = ["=CMD()", "'+1", "@a", 'say "hi", twice', "a;b", "two\nlines", "__proto__", "日本"];
  const value = fc.double({ noDefaultInfinity: true }).filter((each) => !Object.is(each, -0));
  await fc.assert(
    fc.asyncProperty(fc.array(value, { minLength: 9 }), fc.integer({ min: 50, max: 9000 }), async (pool, size) => {
      const dates = Array.from({ length: 600 }, (_, row) => new Date(row * 86_400_000));
      const values = Float64Array.from({ length: 600 * assets.length }, (_, at) => pool[at % pool.length]);
      const panel = createPanel({ dates, assets, values });
      const bytes = new TextEncoder().encode([...panelToCsv(panel)].join("").replaceAll("\n", "\r\n"));
      async function* chunks() {
        for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
      }
      expect(await readPanel({ name: "own.csv", chunks })).toEqual(panel);
    }),
    { numRuns: 10 },
  );
});
