import { z } from "@eigenfolio/core";
import { describe, expect, it } from "vitest";
import { readDataset } from "../index.js";

const file = (text, name = "file.csv") => new File([text], name);
const utf16 = (text) => file(Buffer.from(`\ufeff${text}`, "utf16le"));
const priceText = "date,A,B\n2020-01,100,\n2020-02,110,50\n2020-03,99,55\n";
const prices = file(priceText);
const rateText = "date,RF\n2020-02,0.01\n2020-03,0.01\n";
const excess = (options, main = prices) => readDataset(main, { takes: "excess" }, options);
const tradable = (options, main = prices) => readDataset(main, { takes: "tradable" }, options);

describe("the risk-free rate", () => {
  const first = async (riskFree) => (await excess({ riskFree })).returns.values[0];

  it("is needed for total returns, as a decimal or in percent", async () => {
    await expect(first(undefined)).rejects.toMatchObject({ options: ["riskFree"] });
    await expect(first("3")).rejects.toThrow(/Write 3%/);
    for (const rate of [0, "0"]) expect(await first(rate)).toBeCloseTo(0.1, 14);
    for (const rate of ["3%", 0.03, "3,0 %"]) expect(await first(rate)).toBeCloseTo(1.1 - 1.03 ** (1 / 12), 14);
  });

  it("has no unit to name if it is typed", () =>
    expect(excess({ riskFree: "0.002", riskFreeInput: "returns" })).rejects.toThrow(/always annual/));

  it("is taken off for the whole of a gap", async () => {
    const { returns } = await excess({ riskFree: "3%" }, file("date,A\n2020-01,100\n2020-02,\n2020-03,110\n"));
    expect(returns.values[1]).toBeCloseTo(1.1 - 1.03 ** (2 / 12), 14);
  });

  it("is read once, and taken off factors that are given as prices too", async () => {
    let reads = 0;
    const riskFree = {
      name: "rate",
      async *chunks() {
        reads++;
        yield Buffer.from(rateText);
      },
    };
    const { returns, settings } = await excess({ factorFile: prices, riskFree, riskFreeInput: "returns" });
    expect(returns.values[0]).toBeCloseTo(0.09, 14);
    expect([settings.observedFactors.values, reads]).toEqual([returns.values, 1]);
  });
});

describe("each file's own options", () => {
  const rate = { riskFree: file(rateText), riskFreeInput: "returns" };

  it.each([
    [{ ...rate, encoding: "utf-16le", read: { "risk-free.encoding": "utf-8" } }],
    [{ ...rate, read: { "main.encoding": ["utf-16le"] } }],
    [{ encoding: "utf-16le", riskFree: utf16(rateText), read: { "riskFree.input": "returns" } }],
  ])("let UTF-16 prices go with any file of rates (%#)", async (options) => {
    expect((await excess(options, utf16(priceText))).returns.values[0]).toBeCloseTo(0.09, 14);
  });

  it.each([
    [{ riskFree: file(rateText) }, ["riskFreeInput"]],
    [{ ...rate, riskFree: file("date,RF\n01/02/2020,1\n01/03/2020,1\n") }, ["read risk-free.date-order"]],
    [{ ...rate, read: { "risk-free.decimal": "dot" } }, ["read risk-free.decimal"]],
    [{ ...rate, read: { "volume.column": "V" } }, ["read"]],
    [{ riskFree: 0, factorInput: "prices" }, ["factorInput", "factorFile"]],
    [{ riskFree: 0, factorNames: ["A"] }, ["factorNames", "factorFile"]],
    [{ riskFree: 0, data: { VIX: utf16(rateText) } }, ["read VIX.encoding"]],
  ])("are named by its errors (%#)", (given, options) => expect(excess(given)).rejects.toMatchObject({ options }));

  it.each(["", "\n"])("are named where the main file's encoding garbles it (%#)", (end) =>
    expect(
      excess({ ...rate, riskFree: file(rateText + end), encoding: "utf-16le" }, utf16(priceText)),
    ).rejects.toMatchObject({
      options: ["read risk-free.encoding"],
    }),
  );

  it("begin as the main file's columns for volume, if it has them", async () => {
    const boards = file('Tag,Aktie,Markt,Kurs,Stück\n202001,A,"X, Y",100,5\n202002,A,"X, Y",110,6\n202002,A,Z,7,8\n');
    const options = { column: "Kurs", assetColumn: "Aktie", where: { Markt: "X, Y" } };
    const volume = async (more) => [...(await tradable({ ...options, ...more }, boards)).settings.volume.values];
    expect(await volume({ volume: boards, volumeColumn: "Stück" })).toEqual([6]);
    expect(await volume({ volume: boards, read: { "volume.column": "Stück", "volume.where": "Markt=Z" } })).toEqual([
      8,
    ]);
    expect(await volume({ volume: file("date,A\n2020-01,8\n2020-02,9\n") })).toEqual([9]);
  });
});

describe("the settings", () => {
  const volume = file("date,A,B\n2020-02,8,1\n2020-03,9,2\n");

  it("hold the prices, and the plugins that files imply unless others are named", async () => {
    const { settings, warnings } = await tradable({ volume });
    expect(settings).toMatchObject({ "textbook.transform": "trading-time", prices: { rows: 3 } });
    expect(warnings).toMatchObject([{ code: "late-listing", assets: ["B"] }]);
    expect((await tradable({ volume, settings: { transform: "own" } })).settings.transform).toBe("own");
    expect((await readDataset(prices, { takes: "excess", options: z.object({}) }, { riskFree: 0 })).settings).toEqual(
      {},
    );
  });

  it("are the same for volume under either name", async () => {
    expect(await tradable({ data: { volume } })).toEqual(await tradable({ volume }));
    await expect(tradable({ volume, data: { volume } })).rejects.toThrow(/given twice/);
  });

  it("take sector ETFs out of the main file", async () => {
    const { returns, settings } = await tradable({ sectors: file("ticker,etf\nA,B\n") });
    expect([returns.assets, settings.observedFactors.assets, settings.estimator]).toEqual([["A"], ["B"], "observed"]);
  });
});

describe("named data", () => {
  const read = async (source, options) =>
    (await tradable({ data: { x: typeof source === "string" ? file(source) : source }, ...options })).settings.data.x;
  const plain = ({ dates, assets, values }) => [dates, assets, [...values]];
  const days = ["2019-01-02", "2019-01-03"];

  it.each([
    ["wide", "date,A,B\n2019-01-02,150,-2\n2019-01-03,0,\n"],
    ["long", "date,ticker,name,alpha\n2019-01-02,A,Ay,150\n2019-01-02,B,Bee,-2\n2019-01-03,A,Ay,0\n"],
    ["across", "Name,2019-01-02,2019-01-03\nA,150,0\nB,-2,\n"],
    ["adjustable", "date,permno,ret,ticker\n2019-01-02,A,150,Q\n2019-01-02,B,-2,R\n2019-01-03,A,0,Q\n"],
    ["folder", [file("date,v\n2019-01-02,150\n2019-01-03,0\n", "A.csv"), file("date,v\n2019-01-02,-2\n", "B.csv")]],
  ])("stands as it is written, whatever the first date: %s", async (_, source) => {
    expect(plain(await read(source, { from: "2020-03" }))).toEqual([days, ["A", "B"], [150, -2, 0, NaN]]);
  });

  it("keeps the days on which assets report, where prices would be joined by month", async () => {
    const rows = [1, 2, 3, 4, 5, 6, 7].map((month) => `2019-0${month}-10,A,1\n2019-0${month}-20,B,2\n`);
    expect((await read(`date,ticker,eps\n${rows.join("")}`)).rows).toBe(14);
  });

  it("keeps a time of day, which may be after the close", async () => {
    const { dates } = await read("date,ticker\n2019-01-02 16:30,A\n2019-01-04 16:30,B\n");
    expect(dates).toEqual(["2019-01-02T16:30:00Z", "2019-01-04T16:30:00Z"]);
  });

  it("has a panel for each field, in one file or in parts", async () => {
    const [header, ...rows] = ["date,ticker,prc,cfacpr,yield\n", "2019-01-02,A,10,2,5%\n", "2019-01-03,B,20,4,\n"];
    for (const source of [header + rows.join(""), rows.map((row, part) => file(header + row, `part-${part}.csv`))]) {
      const fields = Object.entries(await read(source)).map(([name, { values }]) => [name, ...values]);
      expect(fields).toEqual([
        ["prc", 10, NaN, NaN, 20],
        ["cfacpr", 2, NaN, NaN, 4],
        ["yield", 0.05, NaN, NaN, NaN],
      ]);
    }
    await expect(read(`${header}${rows[0]}2019-01-03,B,20,4,3\n`)).rejects.toThrow(/percent sign/);
  });

  it("has a 1 for each row of just a date and a ticker", async () => {
    expect(plain(await read("ticker,date\nB,2019-01-03\nA,2019-01-02\n"))).toEqual([
      days,
      ["A", "B"],
      [1, NaN, NaN, 1],
    ]);
  });

  it("is events, whatever stands beside them, if it is said to be", async () => {
    const { values } = await read("date,ticker,when,eps\n2019-01-02,A,BMO,0\n", { read: { "x.input": "events" } });
    expect([...values]).toEqual([1]);
  });

  it.each(["date,a,B,Z\n2019-01-02,1,2,3\n", "ticker,sector\na,Oil\nB,Oil\nZ,Oil\n"])(
    "warns of a name that is nearly an asset's (%#)",
    async (text) => {
      const { warnings } = await tradable({ data: { x: file(text) } });
      expect(warnings.at(-1).message).toMatch("x: no asset gets the values of a, as");
    },
  );

  it.each([
    ["ticker,sector\n", /no asset a label/, []],
    ["ticker,sector,remarks\nA,Oil,old\n", /two columns/, ["read x.column"]],
    ["date\n2019-01-02\n2019-01-03\n", /No row has a date with values/, []],
  ])("is refused if it holds nothing, or may hold either of two things (%#)", (text, message, options) =>
    expect(read(text)).rejects.toMatchObject({ message: expect.stringMatching(message), options }),
  );

  it("is a series if it has one column", async () => {
    expect(plain(await read("DATE,VIXCLS\n2019-01-02,23.2\n2019-01-03,.\n"))).toEqual([days, ["VIXCLS"], [23.2, NaN]]);
  });

  it.each([
    ["ticker,sector\nA,Tech\nB,Oil\nC,\n", { A: "Tech", B: "Oil" }],
    ["A,Tech\nB,Oil\n", { A: "Tech", B: "Oil" }],
    ["permno,sic\n10001,2011\n10002,0100\n", { 10001: "2011", 10002: "0100" }],
    ["gvkey,gics\n201012,45102010\n", { 201012: "45102010" }],
    ["Symbol,Name,X\nA,Ay,Tech\n", { A: "Tech" }],
  ])("is labels if it has no dates (%#)", async (text, labels) => expect({ ...(await read(text)) }).toEqual(labels));

  it.each([
    [["A", "BB"], {}],
    [["0100", "2011"], { "x.input": "labels" }],
  ])("is labels by date if it has text, or is said to: %s", async (labels, own) => {
    const data = await read(`date,ticker,grade\n2019-01-02,A,${labels[0]}\n2019-01-03,A,${labels[1]}\n`, { read: own });
    expect([...plain(data), data.labels]).toEqual([days, ["A"], [0, 1], labels]);
  });
});
