import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { excessReturns, readCosts, readPanel, readReturns, readRiskFree, readVolume } from "./index.js";

const file = (...lines) => new File([lines.join("\n")], "data.csv");
const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));
const auto = (source, options?) => readReturns(source, { input: "auto", ...options });
const refusal = (message, options = []) => ({ name: "InputError", message: expect.stringMatching(message), options });
const near = (values) => values.map((value) => (Number.isNaN(value) ? NaN : expect.closeTo(value, 12)));
const dayOf = (...parts) => new Date(Date.UTC(2000, ...parts)).toISOString().slice(0, 10);
const rows = (length, line) => Array.from({ length }, (_, t) => line(t));
const daily = (header, cells) => file(header, ...rows(200, (t) => [dayOf(0, t + 1), ...cells(t)].join()));
const price = (t) => 100 + 20 * Math.sin(t / 15) + Math.sin(t * t);
const bar = (open, close) => [open, Math.max(open, close) + 0.3, Math.min(open, close) - 0.3, close];

describe("units", () => {
  it("are percent, not gross returns, where the typical move is 1%", async () => {
    const { input, returns } = await auto(daily("date,A", (t) => [1.41 * Math.sin(2 * t + 1)]));
    expect(input).toBe("percent");
    expect(returns.values[0]).toBeCloseTo(0.0141 * Math.sin(1), 15);
  });

  it("are not guessed for cumulative returns", async () => {
    await expect(auto(daily("date,A", (t) => [price(t) - 100]))).rejects.toMatchObject(
      refusal(/cumulative/, ["input"]),
    );
  });

  it.each([
    ["date\tA", "2020-01-30\t995", "2020-01-31\t1.005"],
    ["date\tA", "30.01.2020\t1.001", "31.01.2020\t1.005"],
  ])("are asked for where a point may mark thousands: %j %j", async (...lines) => {
    await expect(readPanel(file(...lines))).rejects.toMatchObject(refusal(/thousands/, ["decimal"]));
    expect((await readPanel(file(...lines), { decimal: "comma" })).values[1]).toBe(1005);
  });

  it("of costs are refused where they are fractions", async () => {
    await expect(readCosts(file("ticker,cost", "A,0.0005"))).rejects.toMatchObject(refusal(/not basis points/));
  });
});

describe("headings", () => {
  it.each([
    [",A,B", ",Last Price,Last Price", "Dates,PX_LAST,PX_LAST"],
    [",A,B", "Dates,DAY_TO_DAY_INDEX,DAY_TO_DAY_INDEX"],
    ["Name,Alpha,Beta", "Code,A,B", "CURRENCY,U$,E"],
  ])("name the assets in %j %j", async (...header) => {
    const { returns } = await auto(file(...header, "2020-01-30,100,200", "2020-01-31,110,190"));
    expect([returns.assets, [...returns.values]]).toEqual([["A", "B"], near([0.1, -0.05])]);
  });

  it("may be numbered", async () => {
    const { returns } = await auto(file("date,1. open,4. close", "2020-01-30,90,100", "2020-01-31,95,110"));
    expect([...returns.values]).toEqual(near([0.1]));
  });

  it("of one asset's quotes in another language are not taken for assets", async () => {
    const source = daily("Päivä,Avaus,Ylin,Alin,Päätös", (t) => bar(price(t - 1), price(t)));
    await expect(auto(source)).rejects.toMatchObject(refusal(/open, high, low and close/, ["column"]));
    expect((await auto(source, { column: "Päätös" })).returns.values[0]).toBeCloseTo(price(1) / price(0) - 1, 12);
  });

  it.each([
    ["a month of bars", "Päivä,Avaus,Ylin,Alin,Päätös", (t) => bar(50 + Math.sin(t * t), 50 + Math.sin((t + 1) ** 2))],
    ["a price and a volume", "Päivä,Päätös,Vaihto", (t) => [price(t), Math.round(5e5 + 2e5 * Math.sin(t * t))]],
    ["a price and its change", "Päivä,Päätös,Muutos", (t) => [price(t), Math.sin(t * t)]],
    ["a close that is known by name", "日期,开盘价,收盘价", (t) => [price(t - 1), price(t)]],
  ])("of %s are not taken for assets", async (_, header, cells) => {
    const source = file(header, ...rows(20, (t) => [dayOf(0, t + 1), ...cells(t)].join()));
    await expect(auto(source)).rejects.toMatchObject(refusal(/one asset's/, ["column"]));
  });

  it("of a wild price in whole numbers beside a calm one are assets", async () => {
    const source = daily("date,Bonds,Coin", (t) => [100 + t / 10, Math.round(3e4 * Math.exp(2 * Math.sin(t / 20)))]);
    expect((await auto(source)).returns.columns).toBe(2);
  });

  it("of a futures curve are assets", async () => {
    const source = daily("date,GC1,GC2,GC3,GC4", (t) => rows(4, (month) => price(t) + 0.3 * month));
    expect((await auto(source)).returns.columns).toBe(4);
  });
});

describe("dates", () => {
  it.each([["Date,A,Date,B"], ["Date,A,Date.1,B"], ["A,,B,\nDate,PX_LAST,Date,PX_LAST"]])(
    "beside each asset must agree under %j",
    async (header) => {
      const pasted = (last) => file(header, "20200129,100,20200129,200", `20200130,110,${last},190`);
      const { returns } = await auto(pasted("20200130"));
      expect([returns.assets, [...returns.values]]).toEqual([["A", "B"], near([0.1, -0.05])]);
      await expect(auto(pasted("20200131"))).rejects.toMatchObject(refusal(/"20200131" in column 3/));
    },
  );

  it.each([
    [
      ["year,month,A", "2019,12,5", "2020,1,6"],
      ["2019-12", "2020-01"],
    ],
    [
      ["Day,Month,Year,A", "2,1,2020,5", "3,1,2020,6"],
      ["2020-01-02", "2020-01-03"],
    ],
    [
      ["ticker,year,month,ret", "A,2019,12,5", "A,2020,1,6"],
      ["2019-12", "2020-01"],
    ],
  ])("may be split over columns in %j", async (lines, dates) => {
    expect(await readPanel(file(...lines))).toMatchObject({ dates, assets: ["A"], values: Float64Array.of(5, 6) });
  });

  it.each([
    ["month", (t) => dayOf(t, 1), (t) => dayOf(t + 1, 0)],
    ["week", (t) => dayOf(0, 3 + 7 * t), (t) => dayOf(0, 7 + 7 * t)],
  ])("of assets are joined whichever day of the %s each names", async (_, early, late) => {
    const lines = (dateOf, asset) => rows(30, (t) => `${dateOf(t)},${asset},${100 * 1.01 ** t}`);
    const header = "date,ticker,close";
    const folder = [new File([[header, ...lines(early, "A")].join("\n")], "A.csv"), file(header, ...lines(late, "B"))];
    for (const source of [file(header, ...lines(early, "A"), ...lines(late, "B")), folder]) {
      const { returns, warnings } = await auto(source);
      expect(returns.dates).toEqual(rows(29, (t) => late(t + 1)));
      expect([...returns.values]).toEqual(near(rows(58, () => 0.01)));
      expect(warnings).toMatchObject([{ code: "merged-dates" }]);
    }
  });
});

describe("CRSP and Compustat", () => {
  it.each(["PERMNO,date,PRC,CFACPR", "gvkey,datadate,prccd,ajexdi"])(
    "are adjusted for splits in %s",
    async (header) => {
      const { returns } = await auto(file(header, "7,20200129,120,1.2", "7,20200130,110,1", "7,20200131,121,1"));
      expect([...returns.values]).toEqual(near([0.1, 0.1]));
    },
  );

  it.each(["PERMNO,date,PRC,VOL,CFACSHR", "gvkey,datadate,prccd,cshtrd,ajexdi"])(
    "have volume in today's shares in %s",
    async (header) => {
      const source = file(header, "7,20200129,10,5,10", "7,20200130,10,6,10", "7,20200131,1,70,1");
      const reading = await readReturns(source, { input: "prices" });
      expect([...(await readVolume(source, reading)).values]).toEqual([60, 70]);
    },
  );

  it.each([
    ["one file", (header, lines) => file(`gvkey,${header}`, ...lines.map((line) => `7,${line}`))],
    ["a file that names no asset", (header, lines) => file(header, ...lines)],
    ["a file a day", (header, lines) => lines.map((line, t) => new File([`tic,${header}\nA,${line}`], `day-${t}.csv`))],
  ])("earn their dividends and keep the last price, in %s", async (_, sourceOf) => {
    const lines = ["20200128,200,2,", "20200129,220,2,2", "20200130,100,1,2.2", "20200131,110,1,"];
    const { returns, prices } = await auto(sourceOf("datadate,prccd,ajexdi,trfd", lines));
    expect([...returns.values]).toEqual(near([0.1, 0, 0.1]));
    expect(prices.values.at(-1)).toBe(110);
  });

  it.each([
    ["returns", "RET", [0.1, -0.2, -0.5]],
    ["percent", "RET", [10, -20, -50]],
    ["prices", "PRC", [50, 40, -0.5]],
  ])("earn their delisting returns, as %s", async (input, field, [first, last, delisting]) => {
    const ends = [`1,202002,${last},${delisting}`, `2,202002,,${delisting}`, `3,202002,${last},-55`];
    const source = file(`PERMNO,date,${field},DLRET`, ...rows(3, (n) => `${n + 1},202001,${first},A`), ...ends);
    const { returns } = await readReturns(source, { input });
    expect([...returns.values.slice(-3)]).toEqual(near([-0.6, -0.5, -0.2]));
  });

  it("have zero for a missing price and -99 for a missing volume", async () => {
    const source = file("PERMNO,date,PRC,VOL", "7,20200129,100,5", "7,20200130,0,-99", "7,20200131,-110,6");
    const reading = await auto(source);
    expect([...reading.returns.values]).toEqual(near([NaN, 0.1]));
    expect([...(await readVolume(source, reading)).values]).toEqual([NaN, 6]);
  });
});

describe("logarithms", () => {
  const logs = rows(200, (t) => Math.log(price(t + 1) / price(t)));
  const simple = near(rows(200, (t) => price(t + 1) / price(t) - 1));

  it.each([
    ["date,ticker,log_return", (t) => ["A", logs[t]], "auto"],
    ["date,LogRet", (t) => [100 * logs[t]], "percent"],
    ["date,A_log_ret", (t) => [logs[t]], "returns"],
    ["date,A", (t) => [logs[t]], "log-returns"],
    ["date,A", (t) => [100 * logs[t]], "log-percent"],
  ])("under %s become simple returns", async (header, cells, input) => {
    expect([...(await readReturns(daily(header, cells), { input })).returns.values]).toEqual(simple);
  });

  it.each([
    ["date,ln(Close)", "auto"],
    ["date,A", "log-prices"],
  ])("of prices under %s become prices", async (header, input) => {
    const source = daily(header, (t) => [Math.log(price(t) / 100)]);
    expect([...(await readReturns(source, { input })).returns.values]).toEqual(simple.slice(0, -1));
  });

  it("are asked about where only the file's name speaks of them", async () => {
    const source = new File([daily("date,A", (t) => [logs[t]])], "log_returns.csv");
    await expect(auto(source)).rejects.toMatchObject(refusal(/logarithms/, ["input"]));
  });

  it.each(["Catalog Returns", "VOD LN Ret (USD)"])("are not seen in %s", async (heading) => {
    expect((await auto(daily(`date,${heading}`, (t) => [logs[t]]))).returns.values[0]).toBe(logs[0]);
  });
});

describe("typed files", () => {
  it("keep the dates of a workbook that counts from 1904", async () => {
    expect((await readPanel(fixture("dates-1904.xlsx"))).dates[0]).toBe("2020-01-01");
  });

  it("keep the days of polars' time zone", async () => {
    const { dates } = await readPanel(fixture("polars-berlin.parquet"));
    expect(dates).toEqual(rows(60, (t) => dayOf(180 + t, 1)));
  });

  it.each(["chart-sheet.xlsx", "pandas-attrs.parquet"])("are read past the extras in %s", async (name) => {
    const panel = await readPanel(fixture(name));
    expect([panel.rows, ...panel.values.slice(0, 3)]).toEqual([120, 100.35, 100.82, 100.33]);
  });

  it.each(["polars-lz4.arrow", "polars-zstd.arrow"])("may be compressed Arrow, as is %s", async (name) => {
    const { dates, assets, values } = await readPanel(fixture(name));
    expect([dates[0], assets, [...values]]).toEqual(["2020-01-01", ["A", "B"], rows(40, (t) => 100 + t)]);
    await expect(readPanel(fixture(name).subarray(0, -20))).rejects.toThrow(/cut short/);
  });

  it("may be pandas' Feather, but not Stata's", async () => {
    expect(await readPanel(fixture("prices.feather"))).toMatchObject({ rows: 20, assets: ["ALVO", "BRIX", "CORM"] });
    await expect(readPanel(new File([fixture("prices.dta")], "prices.dta"))).rejects.toMatchObject(refusal(/Stata/));
  });

  it("have -99.99 for a missing value in single precision too", async () => {
    const { values } = await readPanel(fixture("float32-missing-code.parquet"));
    expect([values.filter(Number.isNaN).length, values.some((value) => value < -99)]).toEqual([1, false]);
  });
});

describe("the risk-free rate", () => {
  it("of a whole gap comes off the return that spans it", async () => {
    const { returns, prices } = await auto(file("date,A,B", "2020-01,100,", "2020-02,,100", "2020-03,110,110"));
    const excess = excessReturns(returns, 1.01 ** 12 - 1, prices);
    expect([...excess.values]).toEqual(near([NaN, NaN, 0.1 - 0.0201, 0.1 - 0.01]));
  });

  it.each([
    ["a low yield", "date,yield", (t) => 0.3 + 0.2 * Math.sin(t / 20)],
    ["a cheap fund's prices", "date,Close", (t) => 10 + t / 100],
  ])("has no unit guessed for %s", async (_, header, value) => {
    const source = file(header, ...rows(200, (t) => `${dayOf(t, 1)},${value(t)}`));
    const reading = await auto(file("date,A", "2010-01,100", "2010-02,110"));
    await expect(readRiskFree(source, reading, { input: "auto" })).rejects.toMatchObject(
      refusal(/Say which/, ["input"]),
    );
  });
});
