import { createPanel } from "@eigenfolio/core";
import { describe, expect, it } from "vitest";
import {
  alignByPeriod,
  excessReturns,
  readBenchmark,
  readCosts,
  readFactors,
  readHoldings,
  readPositions,
  readMembers,
  readReturns,
  readRiskFree,
  readSectors,
  readVolume,
} from "../index.js";

const file = (...lines) => new File([lines.join("\n")], "SPY.csv");
const column = (dates, values) => createPanel({ dates, assets: ["X"], values: Float64Array.from(values) });
const on = (...dates) => ({
  returns: column(
    dates,
    dates.map(() => 0.05),
  ),
});
const near = (values) => values.map((value) => (Number.isNaN(value) ? NaN : expect.closeTo(value, 12)));
const weekdays = (from, to) => {
  const days = [];
  for (const day = new Date(from); day <= new Date(to); day.setUTCDate(day.getUTCDate() + 1)) {
    if (day.getUTCDay() % 6 !== 0) days.push(day.toISOString().slice(0, 10));
  }
  return days;
};
const french = "This file was created by TEST using the 202001 CRSP database.";

describe("alignByPeriod", () => {
  it("joins months whichever day names them", () => {
    const side = column(["2020-01-01", "2020-02-01", "2020-03-01"], [0.1, 0.2, 0.3]);
    expect([...alignByPeriod(side, ["2020-02-28", "2020-03-31", "2020-04-30"]).values]).toEqual([0.2, 0.3, NaN]);
    expect([...alignByPeriod(side, ["2020-01-15", "2020-02-15"]).values]).toEqual([0.1, 0.2]);
  });

  it("compounds days into months, but not into one that they only partly cover", () => {
    const days = weekdays("2020-01-15", "2020-03-20");
    const { values } = alignByPeriod(
      column(
        days,
        days.map(() => 0.01),
      ),
      ["2020-01", "2020-02", "2020-03"],
    );
    expect([...values]).toEqual(near([NaN, 1.01 ** 20 - 1, NaN]));
  });

  it("compounds days into weeks that end on Wednesdays", () => {
    const days = weekdays("2020-01-02", "2020-01-31");
    const side = column(
      days,
      days.map((day) => (day === "2020-01-16" ? 0.1 : 0)),
    );
    expect([...alignByPeriod(side, ["2020-01-15", "2020-01-22"]).values]).toEqual([0, 0.1]);
  });

  it("takes no days from after an unfinished last month", () => {
    const days = weekdays("2019-12-02", "2020-04-30");
    const side = column(
      days,
      days.map(() => 0.01),
    );
    const { values } = alignByPeriod(side, ["2020-01-31", "2020-02-28", "2020-03-31", "2020-04-03"]);
    expect([...values]).toEqual(near([23, 20, 22, 3].map((count) => 1.01 ** count - 1)));
  });

  it("compounds over a day that the returns skip", () => {
    const side = column(["2020-01-06", "2020-01-07", "2020-01-08", "2020-01-09"], [0.1, 0.1, 0.1, 0.2]);
    expect([...alignByPeriod(side, ["2020-01-06", "2020-01-08", "2020-01-09"]).values]).toEqual(near([0.1, 0.21, 0.2]));
  });

  it("refuses to spread months over days", () => {
    expect(() => alignByPeriod(column(["2020-01", "2020-02"], [0, 0]), weekdays("2020-01-02", "2020-01-10"))).toThrow(
      /monthly, but those of the returns are daily/,
    );
  });
});

describe("a side file of prices", () => {
  const prices = file(
    "Date,Close,Volume",
    "2020-01-03,50,1",
    "2020-01-06,100,2",
    "2020-01-07,110,4",
    "2020-01-08,120,8",
    "2020-01-09,60,16",
  );
  const main = () =>
    readReturns(file("date,A,SPY", "2020-01-06,10,10", "2020-01-08,11,11", "2020-01-09,12,12", "2020-01-10,12,12"), {
      input: "prices",
    });

  it("gives returns over the main file's own periods, under the file's name", async () => {
    const { assets, values } = await readBenchmark(prices, await main(), { input: "auto" });
    expect(assets).toEqual(["SPY"]);
    expect([...values]).toEqual(near([0.2, -0.5, NaN]));
  });

  it("gives its volume summed over those periods, for the main file's assets", async () => {
    expect([...(await readVolume(prices, await main())).values]).toEqual([NaN, 12, NaN, 16, NaN, NaN]);
  });

  it("gives monthly returns from month-end to month-end, less the risk-free rate", async () => {
    const source = file(
      "date,XLK",
      ...weekdays("2020-01-20", "2020-03-31").map((day) => `${day},${100 + Number(day.slice(8))}`),
    );
    const calendar = on("2020-02", "2020-03");
    const { values } = await readFactors(
      source,
      calendar,
      { input: "auto" },
      column(["2020-02", "2020-03"], [0.01, 0.02]),
    );
    expect([...values]).toEqual(near([128 / 131 - 1.01, 131 / 128 - 1.02]));
  });

  it("is refused if it covers none of the periods", async () => {
    await expect(readBenchmark(prices, on("2021-01-04", "2021-01-05"), { input: "auto" })).rejects.toThrow(
      /covers no period/,
    );
  });
});

describe("the risk-free rate", () => {
  const months = on("2015-01-31", "2015-02-28");
  const factors = file(french, ",Mkt-RF,RF", "201501,-3.00,0.01", "201502,6.00,0.02");
  const alone = file("date,RF", "2015-01,0.01", "2015-02,0.02");
  const read = async (source, input, calendar = months) => [
    ...(await readRiskFree(source, calendar, { input })).values,
  ];

  it("is percent in French's files, however small, and is no factor", async () => {
    expect(await read(factors, "auto")).toEqual([0.0001, 0.0002]);
    await expect(read(factors, "returns")).rejects.toThrow(/in percent/);
    expect(await readFactors(factors, months, { input: "auto" }, 0.05)).toMatchObject({
      assets: ["Mkt-RF"],
      values: Float64Array.of(-0.03, 0.06),
    });
  });

  it("has the unit of the factors beside it", async () => {
    const rows = Array.from({ length: 9 }, (_, t) => `20150${t + 1},${t % 2 ? 3 : -4},0.01`);
    expect(await read(file("date,Mkt-RF,RF", ...rows), "auto")).toEqual([0.0001, 0.0001]);
  });

  it("needs its unit when it stands alone", async () => {
    await expect(read(alone, "auto")).rejects.toMatchObject({ options: ["input"] });
    expect(await read(alone, "percent")).toEqual([0.0001, 0.0002]);
  });

  it("as a yield is the one quoted by the period's start", async () => {
    const yields = file(
      "DATE,DGS3MO",
      "2014-12-30,3",
      "2014-12-31,.",
      "2015-01-02,9",
      "2015-01-29,9",
      "2015-01-30,6",
      "2015-02-02,9",
    );
    expect(await read(yields, "annual-percent")).toEqual(near([1.03 ** (1 / 12) - 1, 1.06 ** (1 / 12) - 1]));
  });

  it("is nothing on days when only the assets trade", async () => {
    const daily = file(french, ",RF", "20200102,0.01", "20200103,0.01", "20200106,0.02");
    expect(await read(daily, "auto", on("2020-01-03", "2020-01-04", "2020-01-05", "2020-01-06"))).toEqual([
      0.0001, 0, 0, 0.0002,
    ]);
  });

  it("as an annual rate compounds to that rate over a year", () => {
    expect((1.05 - excessReturns(months.returns, 0.03).values[0]) ** 12).toBeCloseTo(1.03, 12);
    expect(() => excessReturns(months.returns, 3)).toThrow(/0.03 for 3%/);
  });

  it("must cover every period", () => {
    expect(() => excessReturns(months.returns, column(["2015-02", "2015-03"], [0, 0]))).toThrow(
      /missing for 1 period, first 2015-01-31/,
    );
  });
});

describe("lists of assets", () => {
  it("may have a header in any order, or none", async () => {
    expect(await readSectors(file("Our sectors", "", "ETF;Name;Ticker", "XLK;Apple;AAPL"))).toEqual({ AAPL: "XLK" });
    expect(await readSectors(file("AAPL,XLK", "CODE,XLK"))).toEqual({ AAPL: "XLK", CODE: "XLK" });
    expect(await readCosts(file("ticker;bps", "AAPL;2,5"))).toEqual({ AAPL: 2.5 });
  });

  it("give spells of membership, open where a date is empty", async () => {
    expect(await readMembers(file("ticker,start date,end date", "A,31/01/2001,01/02/2003", "A,05/06/2010,"))).toEqual([
      { asset: "A", from: "2001-01-31", to: "2003-02-01" },
      { asset: "A", from: "2010-06-05" },
    ]);
    await expect(readMembers(file("ticker,joined,left", "A,2001-01-31,"))).rejects.toThrow(/"from" and "to"/);
    await expect(readMembers(file("A,2003-01-31,2001-01-31"))).rejects.toThrow(/before it starts/);
  });

  it("give positions in shares, in money or in both", async () => {
    expect(await readPositions(file("Symbol,Qty", "A,-1.5"))).toEqual({ shares: { A: -1.5 } });
    expect(await readPositions(file("A,10"))).toEqual({ holdings: { A: 10 } });
    expect(await readPositions(file("ticker,quantity,value", "A,2,-30", "Cash,--,9"))).toEqual({
      holdings: { A: -30, Cash: 9 },
      shares: { A: -2 },
    });
    await expect(readPositions(file("ticker,shares,side", "A,2,Short"))).rejects.toThrow(/short position/);
    await expect(readPositions(file("ticker,position", "A,2"))).rejects.toThrow(/name the column "shares"/);
  });

  it("give holdings in money, under any name", async () => {
    const holdings = await readHoldings(
      file("ticker,shares,value", '__proto__,1,"$1,500.50"', "B,2,-999", "C,3,(20)", "Total,,481.5"),
    );
    expect(Object.entries(holdings)).toEqual([
      ["__proto__", 1500.5],
      ["B", -999],
      ["C", -20],
    ]);
    expect(holdings.constructor).toBeUndefined();
  });

  it.each([
    ["ticker,side,value", "A,Long,10", "B,Short,20"],
    ["ticker,L/S,value", "A,L,10", "B,S,20"],
    ["ticker,quantity,value", "A,1,10", "B,-2,20"],
  ])("refuse a short holding whose value has no sign: %s", async (header, long, short) => {
    await expect(readHoldings(file(header, long, short))).rejects.toThrow(/Row 3 is a short position/);
    expect(await readHoldings(file(header, long, short.replace(/20$/, "-20")))).toEqual({ A: 10, B: -20 });
  });

  it("refuse shares for money, and an asset twice", async () => {
    await expect(readHoldings(file("ticker,shares", "A,10"))).rejects.toThrow(/money, not "shares"/);
    await expect(readHoldings(file("Symbol,Position", "A,10"))).rejects.toThrow(/money, not "Position"/);
    await expect(readHoldings(file("A,10", "A,20"))).rejects.toThrow(/both row 1 and row 2/);
  });
});
