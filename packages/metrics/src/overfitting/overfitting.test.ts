import { createRandom } from "@eigenfolio/simulate";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { deflatedSharpe, selectFromPast, sharpeOf } from "../index.js";

function noise(seed, count, periods, correlation = 0) {
  const { normal } = createRandom(seed);
  const common = Float64Array.from({ length: periods }, () => normal());
  const trial = () => common.map((shared) => Math.sqrt(correlation) * shared + Math.sqrt(1 - correlation) * normal());
  return Array.from({ length: count }, trial);
}

describe("deflatedSharpe", () => {
  // The expected maximum of 200 standard normal draws is 2.746; a common correlation ρ scales it by √(1 − ρ).
  it.each([0, 0.5, 0.9])("expects the known luck of 200 trials with a correlation of %d", (correlation) => {
    const { luckySharpe, standardError } = deflatedSharpe(noise(1, 200, 1500, correlation));
    expect(luckySharpe / standardError).toBeCloseTo(2.746 * Math.sqrt(1 - correlation), 1);
  });

  it("counts copies of a trial as one", () => {
    const trials = noise(2, 10, 1500);
    const [alone, copied] = [trials, Array(30).fill(trials).flat()].map((each) => deflatedSharpe(each));
    expect(copied.probability).toBeCloseTo(alone.probability, 12);
    expect(Math.abs(copied.effectiveTrials - 10)).toBeLessThan(1);
    expect(deflatedSharpe([trials[0], trials[0]])).toMatchObject({ luckySharpe: 0, effectiveTrials: 1, trials: 2 });
  });

  it.each([0, 0.95])("calls at most one noise winner in 20 significant at a correlation of %d", (correlation) => {
    const verdicts = Array.from({ length: 150 }, (_, seed) => deflatedSharpe(noise(seed, 20, 120, correlation)));
    expect(verdicts.filter(({ significant }) => significant).length).toBeLessThanOrEqual(7);
  });

  it("finds an edge planted in one of 200 trials, however badly the others do", () => {
    const trials = noise(3, 200, 1000).map((trial, index) =>
      trial.map((value) => value + (index === 7 ? 0.2 : -index / 200)),
    );
    expect(deflatedSharpe(trials)).toMatchObject({ winner: 7, significant: true });
  });

  it("is not convinced by three lucky trades", () => {
    expect(
      deflatedSharpe([new Float64Array(1000).fill(0.01, 0, 1).fill(0.01, 400, 401).fill(0.01, 800, 801)], {
        level: 0.99,
      }).significant,
    ).toBe(false);
  });

  it("annualises the ratios and leaves the verdict", () => {
    const trials = noise(4, 5, 100);
    const [plain, annual] = [1, 4].map((periodsPerYear) => deflatedSharpe(trials, { periodsPerYear }));
    expect([annual.sharpe, annual.luckySharpe]).toEqual([2 * plain.sharpe, 2 * plain.luckySharpe]);
    expect(annual.probability).toBeCloseTo(plain.probability, 12);
  });

  it.each([
    [[], /no Sharpe ratio/],
    [[[1, 1, 1]], /no Sharpe ratio/],
    [[[1, 2], [1]], /same dates/],
    [[[1, NaN]], /must be finite/],
  ])("refuses %j", (trials, message) => {
    expect(() => deflatedSharpe(trials)).toThrow(message);
  });
});

describe("selectFromPast", () => {
  const dates = Array.from(
    { length: 60 },
    (_, month) => `${2001 + Math.floor(month / 12)}-${String((month % 12) + 1).padStart(2, "0")}`,
  );
  const select = (trials) => selectFromPast(trials, dates, { periodsPerYear: 12 });

  it("holds each year the trial with the best Sharpe ratio before it", () => {
    const trials = noise(5, 9, 60);
    const { years, returns, dates: held } = select(trials);
    expect([years.length, held[0]]).toEqual([4, "2002-01"]);
    years.forEach(({ chosen, pastSharpe }, year) => {
      const start = 12 * (year + 1);
      const past = trials.map((trial) => sharpeOf(trial.subarray(0, start), 12));
      expect(chosen).toBe(past.indexOf(Math.max(...past)));
      expect(pastSharpe).toBeCloseTo(past[chosen], 12);
      expect(returns.slice(start - 12, start)).toEqual(trials[chosen].slice(start, start + 12));
    });
  });

  it("makes the same choices whatever happens from the day of choosing", () => {
    fc.assert(
      fc.property(fc.nat(1000), fc.integer({ min: 1, max: 4 }), (seed, year) => {
        const [trials, others] = [noise(seed, 6, 60), noise(seed + 1, 6, 60)];
        const changed = trials.map((trial, index) =>
          trial.map((value, row) => (row < 12 * year ? value : others[index][row])),
        );
        const choices = (each) =>
          select(each)
            .years.slice(0, year)
            .map(({ chosen }) => chosen);
        expect(choices(changed)).toEqual(choices(trials));
      }),
    );
  });

  it("suffers the ruin of a trial that looked best, and then leaves it", () => {
    const [sound, doomed] = noise(6, 2, 60).map((trial, index) => trial.map((value) => 0.01 * value + 0.1 * index));
    const { years, returns, sharpe } = select([sound, doomed.slice(0, 30).fill(-1, 29)]);
    expect(years.map(({ chosen }) => chosen)).toEqual([1, 1, 0, 0]);
    expect([...returns.subarray(17, 19)]).toEqual([-1, 0]);
    expect(years.map((year) => year.sharpe === null)).toEqual([false, true, false, false]);
    expect(sharpe).toBeNull();
  });

  it.each([12, 23, 24, 58, 59])("marks the year of a ruin on row %d, and gives no Sharpe ratio over it", (row) => {
    const [sound, doomed] = noise(6, 2, 60).map((trial, index) => trial.map((value) => 0.01 * value + 0.1 * index));
    const trials = [sound, doomed.slice(0, row + 1).fill(-1, row)];
    const { years, sharpe } = selectFromPast(trials, dates, { periodsPerYear: 12, ruined: [1] });
    expect(years.filter(({ ruined }) => ruined)).toMatchObject([{ from: dates[row - (row % 12)], sharpe: null }]);
    expect(sharpe).toBeNull();
    expect(() => selectFromPast(trials, dates, { ruined: [2] })).toThrow(/numbered 0 to 1/);
  });
});
