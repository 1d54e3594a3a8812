import { describe, expect, it } from "vitest";
import { readPanel, readReturns } from "../index.js";

const folder = (files) => Object.entries(files).map(([name, text]) => new File([text.replaceAll(" ", "\n")], name));
const valuesOf = async (files, options?) => {
  const { assets, values } = await readPanel(folder(files), options);
  return [assets, [...values]];
};

describe("a folder's assets", () => {
  it.each([
    ["batches", { "part-0.csv": "date,ticker,close 2020-01,B,2", "part-1.csv": "date,ticker,close 2020-01,A,1" }],
    ["columns", { "data_0.csv": "date,A 2020-01,1", "data_1.csv": "date,B 2020-01,2" }],
    ["exchanges", { "x.csv": "date,ticker,close 2020-01,A,1 2020-01,B,", "y.csv": "date,ticker,close 2020-01,B,2" }],
  ])("are named inside files that are %s", async (_, files) => {
    expect(await valuesOf(files)).toEqual([
      ["A", "B"],
      [1, 2],
    ]);
  });

  it.each([
    [["A", "B"], "date,name,close 2020-01,Alpha,1", "date,name,close 2020-01,Beta,2"],
    [["6758", "7203"], "date,value 2020-01,1", "date,value 2020-01,2"],
    [["6758", "7203"], "date,symbol,close 2020-01,6758.T,1", "date,symbol,close 2020-01,7203.T,2"],
  ])("are otherwise named after the files %j", async (names, first, second) => {
    expect(await valuesOf({ [`${names[0]}.csv`]: first, [`${names[1]}.csv`]: second })).toEqual([names, [1, 2]]);
  });

  it("may each have a file a period", async () => {
    const files = ["A-1d-2020-01", "A-1d-2020-02", "B-1d-2020-01", "B-1d-2020-02"].map((name, at) => [
      `${name}.csv`,
      `date,open,close ${name.slice(5)},9,${at + 1}`,
    ]);
    expect(await valuesOf(Object.fromEntries(files))).toEqual([
      ["A", "B"],
      [1, 3, 2, 4],
    ]);
  });
});

describe.each(["close", "value"])("files of one column, %s,", (heading) => {
  const month = (name, at) => [`${name}.csv`, `date,${heading} 2021-0${3 + (at % 2)}-01,${at + 1}`];

  it.each([
    ["600001.SS", "600002.SS"],
    ["6758", "7203"],
    ["2002", "2007"],
    ["sh.600000", "sh.600004"],
  ])("named %s and %s are two assets, though one ends before the other starts", async (...names) => {
    expect(await valuesOf(Object.fromEntries(names.map(month)))).toEqual([names, [1, NaN, NaN, 2]]);
  });

  it.each(["T_2021-M", "T-1d-2021-M", "T_2021M01", "T_01M21", "2021-M_T", "T_M"])(
    "named like %s keep tickers that have digits",
    async (form) => {
      const tickers = ["000001", "0700.HK", "1INCHUSDT", "2021.HK", "SZ_000002"].filter(
        (ticker) => form[0] === "T" || ticker !== "2021.HK",
      );
      const names = tickers.flatMap((ticker) => ["03", "04"].map((m) => form.replace("M", m).replace("T", ticker)));
      const [assets, values] = await valuesOf(Object.fromEntries(names.slice(0, -1).map(month)));
      expect([assets, values.length]).toEqual([tickers, 2 * tickers.length]);
    },
  );

  it("named by their dates are one asset", async () => {
    expect((await valuesOf(Object.fromEntries(["2021-03", "2021-04"].map(month))))[1]).toEqual([1, 2]);
  });
});

describe("one file a day, named by bare digits,", () => {
  const read = (names, dateOrder?) =>
    readPanel(folder(Object.fromEntries(names.map((name) => [`${name}.csv`, "ticker,close A,1 B,2"]))), { dateOrder });

  it.each([
    [["px_01032021", "px_20032021"], undefined],
    [["03012021", "03202021"], undefined],
    [["EQ010321", "EQ200321"], "dmy"],
    [["EQ030121", "EQ032021"], "mdy"],
  ])("is dated by %j", async (names, order) => {
    expect((await read(names, order)).dates).toEqual(["2021-03-01", "2021-03-20"]);
  });

  it.each([
    ["01032021", "02032021"],
    ["210301", "210320"],
  ])("asks for the order of %s and %s", async (...names) => {
    await expect(read(names)).rejects.toMatchObject({ options: ["dateOrder"] });
  });
});

describe("a folder is refused", () => {
  it("whose parts disagree", async () => {
    const files = { "1.csv": "date,A,B 2020-01,1,2", "2.csv": "date,A,B 2020-01,1,3" };
    await expect(valuesOf(files)).rejects.toThrow(/1.csv and 2.csv have different values for "B" on 2020-01/);
  });

  it("whose tables have nothing to do with each other", async () => {
    const files = { "prices.csv": "date,A,B 2020-01,1,2", "factors.csv": "date,SMB,HML 2020-01,1,3" };
    await expect(valuesOf(files)).rejects.toMatchObject({ options: ["column", "table"] });
  });
});

describe("a stray file", () => {
  const prices = { "A.csv": "date,close 2020-01,1.5", "B.csv": "date,close 2020-01,2.5" };

  it.each(["A B C", "ticker,weight A,0.5 B,0.5", "symbol,added,cik A,1999-03-04,7 B,2001-05-06,8", "date,close", ""])(
    "such as %j is passed over with a warning",
    async (text) => {
      const files = Object.entries(prices).map(([name, rows]) => [name, `${rows} 2020-02,3.5`]);
      const source = folder({ ...Object.fromEntries(files), "list.csv": text });
      const { returns, warnings } = await readReturns(source, { input: "prices" });
      expect(returns.assets).toEqual(["A", "B"]);
      expect(warnings).toMatchObject([{ code: "stray-files", message: expect.stringContaining("list.csv") }]);
    },
  );

  it.each(["date,close 2020-01,1.5 2020-02,oops", "<html> <p>Busy</p>", "Forbidden"])("is never %j", async (text) => {
    await expect(valuesOf({ ...prices, "C.csv": text })).rejects.toThrow(/^C.csv: /);
  });
});

it("keeps the partitions that `where` names", async () => {
  const files = { "board=1/0.csv": "date,ticker,close 2020-01,A,1", "board=2/0.csv": "date,ticker,close 2020-01,A,2" };
  expect(await valuesOf(files, { where: { board: 2 } })).toEqual([["A"], [2]]);
});
