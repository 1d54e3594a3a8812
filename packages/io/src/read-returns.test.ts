import { gzipSync } from "node:zlib";
import { parquetWriteBuffer } from "hyparquet-writer";
import { describe, expect, it } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { limits, readPanel, readReturns } from "./index.js";

const file = (...lines) => new File([lines.join("\n")], "data.csv");
const refusal = (message, options = []) => ({ name: "InputError", message: expect.stringMatching(message), options });
const datesOf = async (dates, options?) =>
  (await readPanel(file("date;A", ...dates.map((date) => `${date};1`)), options)).dates;

/** Two columns of 36 months, from a wave of typical size 0.7. */
const monthly = (value) =>
  file(
    "date,A,B",
    ...Array.from({ length: 36 }, (_, t) => {
      const date = new Date(Date.UTC(2000, t)).toISOString().slice(0, 7);
      return `${date},${value(Math.sin(2 * t + 1))},${value(Math.cos(2.3 * t))}`;
    }),
  );

describe("prices, returns or percent", () => {
  const prices = monthly((wave) => 50 + wave);
  const returns = monthly((wave) => 0.05 * wave);
  const percent = monthly((wave) => 5 * wave);

  it("must be told", async () => {
    await expect(readReturns(prices, {})).rejects.toMatchObject(refusal(/input is missing/, ["input"]));
  });

  it.each([
    ["prices", prices],
    ["returns", returns],
    ["percent", percent],
    ["percent", monthly((wave) => `${0.05 * wave}%`)],
  ])("is decided as %s where there is no doubt", async (input, source) => {
    expect(await readReturns(source, { input: "auto" })).toMatchObject({ input, totalReturns: input === "prices" });
  });

  it("is asked for where quiet percent could be wild returns", async () => {
    const source = monthly((wave) => 0.5 * wave);
    await expect(readReturns(source, { input: "auto" })).rejects.toMatchObject(
      refusal(/returns or returns in percent/, ["input"]),
    );
    expect((await readReturns(source, { input: "percent" })).returns.values[0]).toBeCloseTo(0.005 * Math.sin(1), 15);
  });

  it.each([
    ["returns", prices],
    ["percent", prices],
    ["prices", returns],
    ["percent", returns],
    ["prices", percent],
    ["returns", percent],
  ])("is refused as %s where the data contradicts that", async (input, source) => {
    await expect(readReturns(source, { input })).rejects.toMatchObject(refusal(/These are not/, ["input"]));
  });

  it("does not take gross returns for prices", async () => {
    await expect(
      readReturns(
        monthly((wave) => 1 + 0.05 * wave),
        { input: "auto" },
      ),
    ).rejects.toThrow(/gross returns/);
  });

  it("chooses between a price and a return column by what it is told", async () => {
    const source = file("date,Price,Return", "2020-01,100,0.02", "2020-02,150,0.03");
    expect([...(await readReturns(source, { input: "prices" })).returns.values]).toEqual([0.5]);
    expect([...(await readReturns(source, { input: "returns" })).returns.values]).toEqual([0.02, 0.03]);
  });
});

describe("from and to", () => {
  const source = file("date,A", "2019-12-31,100", "2020-01-02,200", "2020-01-31,100", "2020-02-03,150");

  it("are inclusive, and keep the first return of a price file", async () => {
    const { returns, prices } = await readReturns(source, { input: "prices", from: 2020, to: "2020-01" });
    expect(returns).toMatchObject({ dates: ["2020-01-02", "2020-01-31"], values: Float64Array.of(1, -0.5) });
    expect(prices.dates[0]).toBe("2019-12-31");
  });

  it("say what there is when they select nothing", async () => {
    await expect(readReturns(source, { input: "prices", from: "2021" })).rejects.toThrow(
      /runs from 2020-01-02 to 2020-02-03/,
    );
  });
});

describe("dates", () => {
  it.each([
    [
      ["196307", "196308"],
      ["1963-07", "1963-08"],
    ],
    [
      ["07/1963", "Aug\u00a01963", "1963M09"],
      ["1963-07", "1963-08", "1963-09"],
    ],
    [
      ["2020Q1", "2020Q2"],
      ["2020-03", "2020-06"],
    ],
    [
      ["03.12.2021", "06.12.2021"],
      ["2021-12-03", "2021-12-06"],
    ],
    [
      ["2020-01-02 09:30:00-05:00", "2020-01-02 10:30:00-05:00"],
      ["2020-01-02T14:30:00Z", "2020-01-02T15:30:00Z"],
    ],
    [
      ["2020-03-27T00:00:00Z", "2020-03-29T23:00:00Z"],
      ["2020-03-27", "2020-03-30"],
    ],
    [
      ["2020-03-01T15:00:00Z", "2020-03-02T15:00:00Z"],
      ["2020-03-02", "2020-03-03"],
    ],
    [
      ["1577923200", "1578009600"],
      ["2020-01-02", "2020-01-03"],
    ],
    [
      ["1577923200.0", "1578009600000", "1578096000000000", "1578182400000000000"],
      ["2020-01-02", "2020-01-03", "2020-01-04", "2020-01-05"],
    ],
    [
      ["2020-01-02 12-AM", "2020-01-02 07-AM", "2020-01-02 1 PM"],
      ["2020-01-02T00:00:00Z", "2020-01-02T07:00:00Z", "2020-01-02T13:00:00Z"],
    ],
    [
      ["10", "9"],
      ["9", "10"],
    ],
  ])("such as %j are %j", async (written, dates) => {
    expect(await datesOf(written)).toEqual(dates);
  });

  it("need an order where no date shows one", async () => {
    const written = ["01/02/2024", "01/03/2024"];
    await expect(datesOf(written)).rejects.toMatchObject(refusal(/row 2 is "01\/02\/2024"/, ["dateOrder"]));
    expect(await datesOf(written, { dateOrder: "dmy" })).toEqual(["2024-02-01", "2024-03-01"]);
    expect(await datesOf(written, { dateOrder: "mdy" })).toEqual(["2024-01-02", "2024-01-03"]);
  });

  it("on the first of each month show their order over the years", async () => {
    const written = Array.from({ length: 14 }, (_, t) => `${(t % 12) + 1}/1/${2020 + Math.floor(t / 12)}`);
    expect((await datesOf(written))[1]).toBe("2020-02-01");
  });

  it.each([
    [
      { metadata: { timezone: "Asia/Tokyo" } },
      { data: [new Date("2020-01-07T15:00Z")], type: "TIMESTAMP" },
      "2020-01-08",
    ],
    [{ numpy_type: "period[D]" }, { data: [18_269n], type: "INT64" }, "2020-01-08"],
    [{ numpy_type: "period[M]" }, { data: [-78n], type: "INT64" }, "1963-07"],
  ])("in Parquet follow pandas' note %j", async (note, column, date) => {
    const columnData = [
      { name: "A", data: [1], type: "DOUBLE" },
      { name: "Date", ...column },
    ];
    const value = JSON.stringify({ columns: [{ field_name: "Date", ...note }] });
    const bytes = parquetWriteBuffer({ columnData, kvMetadata: [{ key: "pandas", value }] });
    expect((await readPanel(new Uint8Array(bytes))).dates).toEqual([date]);
  });
});

describe("numbers", () => {
  it("need a decimal mark where none shows it", async () => {
    const source = file("date;A", "2020-01;1,234");
    await expect(readPanel(source)).rejects.toMatchObject(refusal(/Row 2, column "A" is "1,234"/, ["decimal"]));
    expect((await readPanel(source, { decimal: "comma" })).values[0]).toBe(1.234);
    expect((await readPanel(source, { decimal: "point" })).values[0]).toBe(1234);
  });

  it("may be in percent or in an accountant's brackets", async () => {
    expect([...(await readPanel(file("date,A,B,C", "2020-01,(1.5%),−2 %,0"))).values]).toEqual([-0.015, -0.02, 0]);
  });
});

describe("a faulty file", () => {
  it.each([
    [["date,A,B", "2020-01,10,20", "2020-02,11,oops"], /^data.csv: Row 3, column "B" is "oops"/],
    [["date,A,B", "2020-01,10,20", "2020-02,11,1e999"], /Row 3, column "B"/],
    [["date,A,B", "2020-01,10,20", "2020-02,0,21"], /Row 3, column "A" is "0", but a price must be above zero/],
    [["date;A;B", "2020-01;10.5;20.5", "2020-02;11,5;21.5"], /Row 3, column "A".*decimal point/],
    [["date,A,A", "2020-01,10,20"], /Columns 2 and 3 are both named "A"/],
    [["date,A,,B", "2020-01,10,15,20"], /Column 3 has a value in row 2, but no name/],
    [["date,A", "2020-01-02,10", "2020/1/2,11"], /Rows 2 and 3 have different values for "A" on 2020-01-02/],
    [["date,ticker,close", "2020-01,A,10", "2020-01,A,11"], /Rows 2 and 3 have different values for "A" on 2020-01/],
    [["date,A", "2021-02-28,10", "2021-02-30,11"], /row 3 is "2021-02-30", which is not a date/],
    [["date,A", "soon,10", "2021-02-27,11", "2021-02-28,11"], /row 2 is "soon"/],
    [["date,A", "2021-02-26,10", ",11", "2021-02-28,11"], /Row 3 has no date/],
    [["date,A", "2021-02-26,10", "2021-02-27,11", "later,11"], /row 4 is "later"/],
    [["date,A", "13/01/2020,10", "01/14/2020,11"], /Use one order/],
    [["date,A", "2020-01,1,234.5"], /Row 2 has 3 cells, but the header has 2/],
    [["date,A", "2020-01,1%", "2020-02,2"], /other values have no percent sign/],
    [["date,A", '2020-01,"10', "2020-02,11"], /Row 2 has a quotation mark/],
    [["2020-01,10,20", "2020-02,11,21"], /Add a header row/],
    [["date,A,B", "2020-01,10,20", "2020-02,1"], /Row 3 has only 2 of 3 cells, and the file stops inside it/],
    [["ticker,2020-01,Febuary,2020-03", "A,1,2,3"], /"Febuary", which is not a date/],
    [["Name,43831,43832,43833", "A,1,2,3"], /format them as dates/],
    [["<!DOCTYPE html>"], /web page/],
    [["date,A"], /no rows/],
    [[""], /empty/],
  ])("%j is refused with its place", async (lines, message) => {
    await expect(readReturns(file(...lines), { input: "prices" })).rejects.toMatchObject(refusal(message));
  });

  it("that is cut short inside gzip is refused", async () => {
    await expect(readPanel(gzipSync("date,A\n2020-01,1\n").subarray(0, 25))).rejects.toMatchObject(
      refusal(/gzip file cannot be read/),
    );
  });

  it.each([
    ["a.pdf", "%PDF-1.4\n1 0 obj", /a PDF file/],
    ["a.csv", "\xff\xd8\xff\xe0\0\x10JFIF\0", /an image/],
    ["a.sas7bdat", "\0\0\0\0\xc2\xea", /a SAS file/],
    ["a.xls", "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0", /old .xls/],
  ])("such as %s is named as what it is", async (name, bytes, message) => {
    await expect(readPanel(new File([Buffer.from(bytes, "latin1")], name))).rejects.toMatchObject(refusal(message));
  });

  it("in another encoding is read once that is named", async () => {
    const bytes = Buffer.from("\ufeffdate\tNestlé\n2020-01\t1\n", "utf16le");
    await expect(readPanel(bytes)).rejects.toMatchObject(refusal(/not utf-8/, ["encoding"]));
    expect((await readPanel(bytes, { encoding: "utf-16le" })).assets).toEqual(["Nestlé"]);
  });

  it("reports all that was left out", async () => {
    const source = file("date,A,Note,B", "2020-01,10,fine,-999", "2020-02,11", "Total,21,,");
    const { warnings } = await readReturns(source, { input: "prices" });
    expect(warnings.map(({ code }) => code).sort()).toEqual([
      "missing-codes",
      "short-row",
      "summary-row",
      "text-columns",
    ]);
  });
});

describe("layouts", () => {
  it("take CRSP's returns by PERMNO, with its codes as missing", async () => {
    const source = file(
      "PERMNO,date,TICKER,PRC,RET",
      "10001,19860131,AB,-5,C",
      "10001,19860228,CD,6,0.02",
      "10002,19860131,AB,7,-66",
      "10002,19860228,,7,-0.01",
    );
    const { returns, totalReturns } = await readReturns(source, { input: "returns" });
    expect(returns).toMatchObject({ assets: ["10001", "10002"], values: Float64Array.of(NaN, NaN, 0.02, -0.01) });
    expect(totalReturns).toBe(true);
    expect([...(await readPanel(source, { column: "prc" })).values]).toEqual([5, 7, 6, 7]);
  });

  it("ask which column of a long file holds the values", async () => {
    await expect(readPanel(file("date,ticker,x,y", "2020-01,A,1,2"))).rejects.toMatchObject(
      refusal(/x, y/, ["column"]),
    );
  });

  it.each([
    ["date,A.Open,A.Adjusted,LOW.Open,LOW.Adjusted", ["A", "LOW"]],
    ["date,Close_A,Adj Close_A,Close_B,Adj Close_B", ["A", "B"]],
    ["date,Open Price,High Price,Low Price,Close Price", ["data"]],
    ["date,Low Vol,Mid Vol,High Vol,Top Vol", ["Low Vol", "Mid Vol", "High Vol", "Top Vol"]],
    ["date,LOW,OPEN,CODE,ID", ["LOW", "OPEN", "CODE", "ID"]],
  ])("tell fields from assets in %s", async (header, assets) => {
    expect((await readPanel(file(header, "2020-01,1.5,2.5,3.5,4.5"))).assets).toEqual(assets);
  });

  it("offer French's other tables by number or title", async () => {
    const tables = [
      ["Value Weighted Returns", 2.5],
      ["Equal Weighted Returns", -3.5],
      ["Number of Firms", 40],
    ];
    const source = file(
      "Missing data are indicated by -99.99 or -999.",
      ...tables.flatMap(([title, value]) => ["", title, ",Lo,Hi", `200001,${value},${value}`]),
    );
    const read = (table) => readReturns(source, { input: "auto", table });
    expect(await read(undefined)).toMatchObject({ input: "percent", totalReturns: true, warnings: [] });
    expect((await read("equal")).returns.values[0]).toBe(-0.035);
    expect((await read(2)).returns.values[0]).toBe(-0.035);
    await expect(read(3)).rejects.toMatchObject(refusal(/does not hold returns/, ["table"]));
    await expect(read("size")).rejects.toMatchObject(refusal(/2 "Equal Weighted Returns"/, ["table"]));
  });

  it("offer a workbook's sheets by name", async () => {
    const sheets = ["One", "Two"].map((sheet) => ({
      sheet,
      data: [
        ["date", sheet],
        ["2020-01", 10],
        ["2020-02", 11],
      ],
    }));
    const bytes = await writeWorkbook(sheets).toBuffer();
    expect((await readReturns(bytes, { input: "prices" })).warnings).toMatchObject([{ code: "other-tables" }]);
    expect((await readPanel(bytes, { table: "Two" })).assets).toEqual(["Two"]);
  });

  it("refuse a folder that mixes prices with returns", async () => {
    const files = [new File(["date,Close\n2020-01,10"], "A.csv"), new File(["date,Return\n2020-01,0.1"], "B.csv")];
    await expect(readPanel(files)).rejects.toThrow(/A.csv has prices, but B.csv has returns/);
  });
});

describe("limits", () => {
  it("hold 10,000 assets over 10,000 periods", () => {
    expect(Math.min(limits.assets, limits.periods, Math.sqrt(limits.values))).toBeGreaterThan(10_000);
  });

  it.each([
    ["0", /characters in a row/],
    ["note\n", /No row has a date/],
    ["2020-01,1\n", /rows for each date and asset/],
  ])("stop an archive that inflates to %j without end", async (filler, message) => {
    const packed = gzipSync(filler.repeat(1e5));
    async function* chunks() {
      yield gzipSync("date,A\n2020-01,1\n");
      for (;;) yield packed;
    }
    await expect(readPanel({ name: "endless.gz", chunks })).rejects.toMatchObject(refusal(message));
  });

  it("stop a small long file whose panel would be vast", async () => {
    const rows = Array.from(
      { length: 15_000 },
      (_, t) => `${new Date(t * 86_400_000).toISOString().slice(0, 10)},S${t},1`,
    );
    await expect(readPanel(file("date,ticker,close", ...rows))).rejects.toThrow(/limit of 200,000,000 values/);
  });
});
