import { createPanel, returnsFromPrices } from "@eigenfolio/core";
import { columnOf } from "@eigenfolio/linalg";
import { describe, expect, it } from "vitest";
import {
  applyCorrections,
  correctionsFile,
  fileText,
  proposeCorrections,
  readCorrections,
  readDataset,
} from "../index.js";

const file = (...lines) => new TextEncoder().encode(lines.join("\n"));
const dates = ["2024-01-15", "2024-01-16", "2024-01-17", "2024-01-18", "2024-01-19"];
const panel = (a, b) => createPanel({ dates, assets: ["A", "B"], values: a.map((value, row) => [value, b[row]]) });
const prices = panel([100, 102, 52, 53, 54], [10, 90, 11, NaN, NaN]);
const data = {
  returns: returnsFromPrices(prices),
  prices,
  rawPrices: prices,
  volume: panel([1, 1, 2, 2, 2], [5, 5, 5, 0, 0]),
};
const split = { action: "split", asset: "A", date: dates[2], value: 2 };
const drop = { action: "drop", asset: "B", date: dates[1] };
const delist = { action: "delist", asset: "B", date: dates[3], value: -0.5 };
const near = (values) => Array.from(values, (value) => (Number.isNaN(value) ? NaN : expect.closeTo(value, 12)));

describe("applyCorrections", () => {
  it("gives the data of a file that was right to begin with, and leaves its input alone", () => {
    const mended = applyCorrections(data, [delist, split, drop]);
    const right = panel([50, 51, 52, 53, 54], [10, NaN, 11, 5.5, NaN]);
    expect(mended.prices).toEqual(right);
    expect([...mended.returns.values]).toEqual(near(returnsFromPrices(right).values));
    expect([...columnOf(mended.volume, 0)]).toEqual([2, 2, 2, 2, 2]);
    expect([...columnOf(mended.rawPrices, 0)]).toEqual([100, 102, 52, 53, 54]);
    expect(mended.members).toEqual([{ asset: "A" }, { asset: "B", to: dates[2] }]);
    expect(applyCorrections({ returns: data.returns }, [delist, split, drop]).returns).toEqual(mended.returns);
    expect(data.returns).toEqual(returnsFromPrices(panel([100, 102, 52, 53, 54], [10, 90, 11, NaN, NaN])));
  });

  it("keeps returns and prices in step, whichever prices are dropped and in whatever order", () => {
    for (let mask = 0; mask < 32; mask++) {
      const drops = dates.filter((_, row) => mask & (1 << row)).map((date) => ({ action: "drop", asset: "A", date }));
      const mended = applyCorrections(data, mask % 3 ? drops : drops.reverse());
      expect([...mended.returns.values]).toEqual(near(returnsFromPrices(mended.prices).values));
    }
  });

  it.each([
    [[{ ...drop, asset: "b" }], /matches nothing: there is no "b"/],
    [[{ ...drop, date: "2023-01-16", row: 7 }], /Row 7 .* no such date/],
    [[{ ...drop, date: dates[4] }], /no price then/],
    [[{ ...split, value: 0.5 }], /upside down/],
    [[{ ...split, date: dates[3] }], /date is wrong/],
    [[{ ...delist, value: undefined }], /needs the delisting return/],
    [[{ ...delist, value: -30 }], /needs the delisting return/],
    [[split, split], /repeats/],
  ])("refuses a correction that does not fit (%#)", (corrections, message) => {
    expect(() => applyCorrections(data, corrections)).toThrow(message);
  });

  it("passes over what lies before a cut, and says so", () => {
    const { returns, warnings } = applyCorrections(data, [{ ...split, date: "2023-01-16" }], { cutAtStart: true });
    expect(returns).toEqual(data.returns);
    expect(warnings[0].message).toMatch(/Applied 0 of 1 .* 1 beyond the dates/);
  });
});

describe("a corrections file", () => {
  it("applies no suspicion until it is edited", async () => {
    const returns = createPanel({
      dates: Array.from({ length: 80 }, (_, row) => new Date(Date.UTC(2024, 0, 1 + row))),
      assets: Array.from({ length: 10 }, (_, column) => `S0${column + 1}`),
      values: Float64Array.from({ length: 800 }, (_, cell) => 0.01 * Math.sin(cell * cell)),
    });
    const values = returns.values.with(200, -0.5).with(301, 9).with(311, -0.9);
    for (let row = 60; row < 80; row++) values[row * 10 + 2] = NaN;
    const faulty = { ...returns, values };
    const text = [...fileText(correctionsFile(proposeCorrections({ returns: faulty, input: "prices" })))].join("");
    const corrections = await readCorrections(file(text));
    expect(corrections).toMatchObject([
      { apply: false, action: "split", asset: "S01", date: returns.dates[20], value: 2 },
      { apply: true, action: "drop", asset: "S02", date: returns.dates[30] },
      { apply: false, action: "delist", asset: "S03", date: returns.dates[60], value: undefined },
    ]);
    expect(applyCorrections({ returns: faulty }, corrections).returns.values[200]).toBe(-0.5);
    const edited = await readCorrections(file(text.replace("no,split", "Yes,split")));
    expect(applyCorrections({ returns: faulty }, edited).returns.values[200]).toBe(0);
  });

  it("is read as a spreadsheet saves it", async () => {
    const saved = file("Apply;Action;Asset;Date;Value", "TRUE;Split;A;17.01.2024;1,5", "no;delist;B;18.01.2024;-30%");
    expect(await readCorrections(saved)).toMatchObject([
      { ...split, apply: true, value: 1.5 },
      { ...delist, apply: false, value: -0.3 },
    ]);
  });

  it.each([
    ["apply,action,asset,date", ",drop,B,2024-01-16", /must be yes or no/],
    ["use,action,asset,date", "no,drop,B,2024-01-16", /Name it "apply"/],
    ["apply,action,asset,date", "yes,remove,B,2024-01-16", /drop, split or delist/],
  ])("with %s and %s is refused", async (header, row, message) => {
    await expect(readCorrections(file(header, row))).rejects.toThrow(message);
  });
});

describe("a dataset with a price floor", () => {
  const load = (lines, options) =>
    readDataset(file(...lines), { takes: "tradable" }, { settings: { minPrice: 5 }, ...options });
  const rows = (cells) => dates.map((date, row) => `${date},A,${cells(row)}`);

  it.each([
    ["date,ticker,Close,Adj Close", (row) => `${row < 2 ? 20 : 10},10`],
    ["date,permno,PRC,CFACPR", (row) => (row < 2 ? "-20,2" : "10,1")],
  ])("has the unadjusted prices of %s", async (header, cells) => {
    const { settings, warnings } = await load([header, ...rows(cells)]);
    expect([[...settings.rawPrices.values], [...settings.prices.values]]).toEqual([
      [20, 20, 10, 10, 10],
      Array(5).fill(10),
    ]);
    expect(warnings.map(({ code }) => code)).not.toContain("adjusted-floor");
  });

  it("names the assets whose delisting the corrections have paid", async () => {
    const corrections = file("apply,action,asset,date,value", `yes,delist,A,${dates[4]},-0.5`);
    const { settings } = await load(["date,ticker,Close", ...rows((row) => 20 + row)], { corrections });
    expect(settings.paidDelistings).toEqual(["A"]);
  });

  it("keeps the prices from before a corrected split, and says what it assumes", async () => {
    const corrections = file("action,asset,date,value", `split,A,${dates[2]},2`);
    const { settings, returns, warnings } = await load(["date,ticker,close", ...rows((row) => (row < 2 ? 20 : 10))], {
      corrections,
    });
    expect([[...settings.rawPrices.values], [...returns.values]]).toEqual([
      [20, 20, 10, 10, 10],
      [0, 0, 0, 0],
    ]);
    expect(warnings.map(({ code }) => code)).toEqual(expect.arrayContaining(["corrections", "adjusted-floor"]));
  });
});
