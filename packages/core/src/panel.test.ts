import fc from "fast-check";
import { Matrix } from "ml-matrix";
import { describe, expect, it } from "vitest";
import {
  checkReturns,
  createPanel,
  indicesOf,
  periodsPerYearOf,
  returnsFromPrices,
  selectAssets,
  sliceRows,
  timeOf,
} from "./host.js";

const rows = [
  [1, 2, 3],
  [4, 5, 6],
];

describe("createPanel", () => {
  it.each([
    ["rows", { values: rows }],
    ["an ml-matrix Matrix", { values: new Matrix(rows) }],
    ["a flat array with dates", { values: Float64Array.from(rows.flat()), dates: ["1", "2"] }],
    ["a flat array with assets", { values: Float64Array.from(rows.flat()), assets: ["asset1", "asset2", "asset3"] }],
    ["another panel", { values: createPanel({ values: rows }) }],
  ])("reads %s", (_, input) => {
    expect(createPanel(input)).toEqual({
      dates: ["1", "2"],
      assets: ["asset1", "asset2", "asset3"],
      rows: 2,
      columns: 3,
      values: Float64Array.of(1, 2, 3, 4, 5, 6),
    });
  });

  it("takes null as missing, not as zero", () => {
    expect([...createPanel({ values: [[null, 1]] }).values]).toEqual([NaN, 1]);
  });

  it("reads Dates in UTC", () => {
    const dates = [new Date(Date.UTC(2020, 0, 31)), new Date(Date.UTC(2020, 1, 3, 14, 30))];
    expect(createPanel({ dates, values: rows }).dates).toEqual(["2020-01-31", "2020-02-03T14:30:00Z"]);
  });

  it.each([
    [{ values: [[1, 2], [3]] }, /Row 2 has 1 values/],
    [{ values: [["1"]] }, /Row 1, column 1 is of type string/],
    [{ values: [] }, /at least one period/],
    [{ values: [1, 2] }, /rows of numbers/],
    [{ values: new Float64Array(6) }, /has no shape/],
    [{ values: new Float64Array(5), assets: ["A", "B"] }, /whole rows/],
    [{ values: rows, assets: ["A", "B"] }, /2 assets, but the values are 2 rows × 3 columns/],
    [{ values: rows, assets: ["A", "B", "A"] }, /"A" appears twice/],
    [{ values: rows, dates: ["2020-01-02", "2020-01-01"] }, /oldest first/],
    [{ values: rows, dates: ["2020-01", "2020-01"] }, /2020-01 appears twice/],
    [{ values: rows, dates: ["01/02/2020", "01/03/2020"] }, /not an ISO date/],
    [{ values: rows, dates: ["2021-02-28", "2021-02-30"] }, /"2021-02-30" in row 2/],
  ])("names what is wrong with %j", (input, message) => {
    expect(() => createPanel(input)).toThrow(message);
  });
});

describe("selecting", () => {
  const panel = createPanel({ values: rows, assets: ["A", "__proto__", "C"] });

  it("matches assets by name", () => {
    expect([...selectAssets(panel, ["C", "__proto__"]).values]).toEqual([3, 2, 6, 5]);
    expect(() => selectAssets(panel, ["constructor"])).toThrow(/no column for constructor/);
  });

  it("counts negative rows from the end", () => {
    expect(sliceRows(panel, -1)).toMatchObject({ dates: ["2"], rows: 1, values: Float64Array.of(4, 5, 6) });
  });
});

describe("returnsFromPrices", () => {
  it("compounds to the whole change in price, wherever the gaps are", () => {
    const price = fc.double({ min: 0.01, max: 1e4, noNaN: true });
    fc.assert(
      fc.property(price, fc.array(fc.option(price)), price, (first, between, last) => {
        const returns = returnsFromPrices(createPanel({ values: [first, ...between, last].map((each) => [each]) }));
        const growth = returns.values.reduce((total, each) => total * (1 + (each || 0)), 1);
        expect(growth / (last / first)).toBeCloseTo(1, 8);
        expect([...returns.values].map(Number.isNaN)).toEqual([...between, last].map((each) => each === null));
      }),
    );
  });

  it("names a price at or under zero", () => {
    expect(() => returnsFromPrices(createPanel({ values: [[1], [0]], assets: ["A"] }))).toThrow(/A on 2 is 0/);
  });
});

describe("checkReturns", () => {
  const series = (valueAt) => createPanel({ values: Array.from({ length: 50 }, (_, t) => [valueAt(t)]) });

  it("refuses prices and gross returns", () => {
    expect(() => checkReturns(series((t) => 100 + Math.sin(t)))).toThrow(/look like prices/);
    expect(() => checkReturns(series((t) => 1 + 0.02 * Math.sin(t)))).toThrow(/look like prices/);
  });

  it("accepts returns that are all positive", () => {
    expect(() => checkReturns(series((t) => 0.003 + 1e-5 * t))).not.toThrow();
  });
});

describe("periodsPerYearOf", () => {
  const every = (hours, count, keep = () => true) =>
    Array.from({ length: count }, (_, step) => new Date(Date.UTC(2021, 0, 4) + step * hours * 3.6e6))
      .filter(keep)
      .map((date) => date.toISOString());
  const isWeekday = (date) => date.getUTCDay() % 6 !== 0;

  it.each([
    [252, every(24, 400, isWeekday)],
    [252, every(24, 400, (date) => date.getUTCDay() < 5)],
    [365, every(24, 400)],
    [52, every(24 * 7, 60)],
    [12, ["2020-01", "2020-02", "2020-03"]],
    [4, ["2020-03-31", "2020-06-30", "2020-09-30"]],
    [1, ["2018-12-31", "2019-12-31", "2020-12-31"]],
    [252 * 7, every(1, 2000, (date) => isWeekday(date) && date.getUTCHours() >= 14 && date.getUTCHours() < 21)],
    [365 * 24, every(1, 2000)],
    [undefined, ["1", "2", "3"]],
  ])("finds %s", (expected, dates) => {
    expect(periodsPerYearOf(dates)).toBe(expected);
  });

  it("reads a time without an offset as UTC", () => {
    expect(timeOf("2020-06-01 09:30")).toBe(Date.UTC(2020, 5, 1, 9, 30));
    expect(timeOf("2020-06-01T09:30:00-04:00")).toBe(Date.UTC(2020, 5, 1, 13, 30));
  });
});

describe("indicesOf", () => {
  it("finds each name wherever the two lists part and meet again", () => {
    const letters = [..."abcdefghij"];
    const list = fc.oneof(fc.subarray(letters), fc.shuffledSubarray(letters));
    const property = fc.property(list, list, (names, among) => {
      expect([...indicesOf(names, among)]).toEqual(names.map((name) => among.indexOf(name)));
      expect([...indicesOf(names, names)]).toEqual([...names.keys()]);
    });
    fc.assert(property);
  });
});
