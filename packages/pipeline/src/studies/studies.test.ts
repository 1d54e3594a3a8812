import { meanRevertingMarket, weakFactorMarket } from "@eigenfolio/simulate";
import fc from "fast-check";
import { expect, it } from "vitest";
import {
  bookTable,
  cellText,
  factorsStudy,
  fixed,
  runStudy,
  shownTables,
  statArbFindings,
  statArbStudy,
  sweep,
  sweepFindings,
} from "../index.js";

const small = { factors: 2, corrWindow: 60, residualWindow: 30 };
const daily = (periods) => meanRevertingMarket({ periods, assets: 30, factors: 2 }).returns;
const tableOf = (findings, id) => shownTables(findings).find((each) => each.id === id);
const columnOf = ({ columns, rows }, heading) => rows.map((row) => cellText(row[columns.indexOf(heading)]));

it("writes a number as the English locale does", () => {
  fc.assert(
    fc.property(fc.integer(), fc.integer({ min: 0, max: 6 }), (whole, decimals) => {
      const value = whole / 10 ** decimals;
      expect(cellText(fixed(value, decimals))).toBe(value.toLocaleString("en-US", { minimumFractionDigits: decimals }));
    }),
  );
});

it.each([
  [70, {}, "the sample is too short"],
  [600, { costBps: 0, positionSize: 8, maxLeverage: 5000 }, "the account lost everything"],
])("withholds every Sharpe ratio of a run that has none in its headline (%#)", async (periods, settings, reason) => {
  const { findings } = await runStudy(statArbStudy, daily(periods), { ...small, ...settings });
  expect(findings.headline[0].value).toMatchObject({ value: null, reason });
  const performance = tableOf(findings, "performance");
  expect(performance.rows[3].map(cellText)).toEqual(["Sharpe ratio", "n/a", "n/a", "n/a"]);
  expect(performance.note).toContain(reason);
  expect(new Set(columnOf(tableOf(findings, "years"), "Sharpe"))).toEqual(new Set(["n/a"]));
});

it("shows a loss in each year that it counts as losing, and names its plugins and net exposure", async () => {
  const { result, options } = await runStudy(statArbStudy, daily(400), { ...small, hedge: "none" });
  const years = [-2e-5, 0.1].map((totalReturn) => ({ ...result.years[0], totalReturn }));
  const findings = statArbFindings({ ...result, years }, options);
  expect(findings.verdicts.join()).toMatch("lost money in 1 of 2");
  expect(columnOf(tableOf(findings, "years"), "Return")).toEqual(["-0.002%", "10.0%"]);
  const { note, rows } = tableOf(findings, "trading");
  const net = result.backtest.netExposure;
  expect(note).toMatch(/estimator eigenportfolios.*hedge none/);
  expect(rows.find(([name]) => name === "Net exposure")[1]).toMatchObject({
    value: Math.min(...net),
    to: Math.max(...net),
  });
});

it("explains a holding whose sign is not its signal's", () => {
  const latest = { date: "2020-01-02", positions: { A: 1, B: -1, C: 0 }, sScores: {}, diagnostics: {} };
  const book = bookTable({ ...latest, targets: { A: -0.3, B: -0.2, C: 0.1 } });
  expect(columnOf(book, "Signal")).toEqual(["Long, outweighed", "Short", "Hedge"]);
  expect(book.note).toMatch("hedging the others");
  expect(bookTable({ ...latest, targets: { A: 0.3 } }).note).not.toMatch("outweighed");
});

it("gives each factor its largest and smallest loadings, with its mean and Sharpe ratio", async () => {
  const { returns } = weakFactorMarket({ periods: 100, assets: 12 });
  const { result, findings } = await runStudy(factorsStudy, returns, { factors: 2, window: 60 });
  const { assets, loadings, factorStatistics } = result.studies[0].inSample;
  const second = [...loadings.values.filter((_, cell) => cell % 2 === 1)];
  const { rows, note } = tableOf(findings, "loadings2");
  const ends = [Math.max(...second), Math.min(...second)];
  expect(rows[0]).toEqual(ends.flatMap((end) => [assets[second.indexOf(end)], fixed(end, 3)]));
  expect(note).toContain(`Sharpe ratio of ${factorStatistics[1].sharpe.toFixed(3)}`);
});

it("says when some of a sweep's runs are the same", async () => {
  const { returns } = weakFactorMarket({ periods: 100, assets: 12 });
  const grid = { estimator: ["pca", "rp-pca"], gamma: [0, 10] };
  const result = await sweep(returns, { study: "factors", grid, settings: { window: 60 } });
  expect(sweepFindings(result).verdicts[0]).toMatch("the 4 that finished count as 3 distinct runs");
});
