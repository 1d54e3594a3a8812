import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { costAwareHedge, factorHedge, indexHedge, noHedge, thresholds } from "./index.js";

const vector = (values) => Float64Array.from(values);
const matrix = (rows) => ({ rows: rows.length, columns: rows[0].length, values: vector(rows.flat()) });
const near = (values) => values.map((value) => expect.closeTo(value, 9));

/** A date on which every asset has a price, a beta of 0, a residual deviation of 2% and a cost of 5 basis points. */
function today(count, given = {}) {
  const all = (value) => new Float64Array(count).fill(value);
  const none = matrix(Array(count).fill([0]));
  const date = {
    date: "2020-01-02",
    assets: Array.from({ length: count }, (_, asset) => `S${asset}`),
    returns: all(0),
    diagnostics: {},
    exposures: none,
    residualVariances: all(4e-4),
    tradable: new Uint8Array(count).fill(1),
    costBps: all(5),
    held: all(0),
    previousWeights: all(0),
    model: { loadings: none, weights: none, factorNames: ["F1"] },
    factorCovariance: matrix([[1e-4]]),
    instruments: [],
    residualWindow: 60,
    ...given,
  };
  const {
    assets,
    instruments,
    previousWeights,
    costBps,
    instrumentCostBps = [],
    tradable,
    heldInstruments = [],
  } = date;
  const names = [...assets, ...instruments];
  const fund = {
    names,
    positionSize: 0.5,
    holdings: vector(names.map((_, place) => 0.5 * ([...previousWeights, ...heldInstruments][place] ?? 0))),
    costBps: vector([...costBps, ...instrumentCostBps]),
    impacts: vector(names.map(() => 0)),
    maxTrades: vector(names.map((_, place) => (tradable[place] === 0 ? 0 : Infinity))),
    maxPositions: vector(names.map(() => Infinity)),
    limits: { gross: 100, groups: [] },
  };
  return { ...date, fund };
}

describe("the threshold rule", () => {
  const next = (held, scores, options?, given?) => [
    ...thresholds(options).step(new Map(), today(held.length, { held: vector(held), scores: vector(scores), ...given }))
      .positions,
  ];

  it("opens long below −1.25 and short above 1.25", () => {
    expect(next([0, 0, 0, 0, 0], [-1.26, -1.25, 1.25, 1.26, NaN])).toEqual([1, 0, 0, -1, 0]);
  });

  it.each([1, -1])("closes a long at −0.5 and a short at 0.75, when the first beta is %d", (beta) => {
    const exposures = matrix(Array(4).fill([beta]));
    expect(next([1, 1, -1, -1], [-0.6, -0.4, 0.8, 0.6], {}, { exposures })).toEqual([1, 0, -1, 0]);
  });

  it("closes on a rejected fit, and never reverses on one date", () => {
    expect(next([1, -1, 1, -1], [NaN, NaN, 3, -3])).toEqual([0, 0, 0, 0]);
  });

  it("with costCover, enters only where the reversion covers the cost, and leaves open positions alone", () => {
    // From −1.5 to −0.5 is one σ_eq, and twice a round trip costs 20 basis points.
    const diagnostics = { sigmaEq: vector([0.0021, 0.0019, 0.0019, 0.0021]) };
    expect(next([0, 0, 1, 0], [-1.5, -1.5, -1.5, 1.5], { costCover: 2 }, { diagnostics })).toEqual([1, 0, 1, 0]);
  });
});

describe("the textbook hedges", () => {
  const positions = vector([1, 0, -1]);

  it("gives each asset its own share of the factor hedge", () => {
    const model = { weights: matrix([[0.1], [0.2], [0.4]]) };
    const book = factorHedge().step(new Map(), today(3, { positions, model, exposures: matrix([[4], [1], [1]]) }));
    expect([...book.weights]).toEqual(near([0.7, -0.6, -2.2]));
  });

  it("sells the market beta in the benchmark, or else in all assets equally", () => {
    const date = today(3, { positions, marketBetas: vector([1.5, 0.6, 0.9]) });
    expect([...indexHedge().step(new Map(), date).weights]).toEqual(near([0.8, -0.2, -1.2]));
    const book = indexHedge().step(new Map(), { ...date, benchmark: "SPY", instruments: ["SPY"] });
    expect(book.weights).toEqual(positions);
    expect(book.instrumentWeights.get("SPY")).toBeCloseTo(-0.6, 12);
  });

  it("leaves the positions alone with none", () => {
    expect(noHedge().step(new Map(), today(3, { positions })).weights).toEqual(positions);
  });
});

describe("the cost-aware hedge", () => {
  const weightsOf = (date, options?) => [...costAwareHedge(options).step(new Map(), date).weights];

  it("stops a band short of each position, and leaves a weight inside its band alone", () => {
    // The band is a round trip's 10 basis points over its gain of 0.25 × 2%.
    const date = today(4, {
      positions: vector([1, 0, -1, 1]),
      previousWeights: vector([0, 1, -0.99, 0]),
      costBps: vector([5, 5, 5, 500]),
    });
    expect(weightsOf(date)).toEqual(near([0.8, 0.2, -0.99, 0.5]));
  });

  it("scales with the size of a position, and goes flat with the rule", () => {
    expect(weightsOf(today(2, { positions: vector([10, 0]) }))).toEqual(near([8, 0]));
    expect(weightsOf(today(2, { positions: vector([0, 0]), previousWeights: vector([0.1, 1]) }))).toEqual([0, 0]);
  });

  it("hedges with an observed factor, and leaves that alone inside its band", () => {
    const given = {
      positions: vector([1]),
      model: { loadings: matrix([[1]]), factorNames: ["XLK"] },
      instruments: ["XLK"],
      instrumentCostBps: vector([0]),
    };
    const hedge = costAwareHedge();
    const first = hedge.step(new Map(), today(1, given));
    expect(first.instrumentWeights.get("XLK") / first.weights[0]).toBeCloseTo(-1e-4 / (1e-4 + 4e-6), 9);
    const dear = today(1, {
      ...given,
      previousWeights: first.weights,
      heldInstruments: [...first.instrumentWeights.values()],
      instrumentCostBps: vector([5]),
    });
    expect(hedge.step(first.state, dear).instrumentWeights).toEqual(first.instrumentWeights);
  });

  it("finds the book that plain coordinate descent finds", () => {
    const number = (min, max) => fc.integer({ min: 100 * min, max: 100 * max }).map((value) => value / 100);
    const stock = fc.record({
      betas: fc.tuple(number(-2, 2), number(-2, 2)),
      position: fc.constantFrom(-1, 0, 1),
      held: number(-1, 1),
      cost: number(0, 12),
      tradable: fc.constantFrom(1, 1, 1, 0),
    });
    const covariance = [
      [3e-4, 1e-4],
      [1e-4, 2e-4],
    ];
    fc.assert(
      fc.property(fc.array(stock, { minLength: 2, maxLength: 12 }), (stocks) => {
        stocks[0].position = 1;
        const riskOf = (i, j) =>
          [0, 1]
            .flatMap((k) => [0, 1].map((l) => stocks[i].betas[k] * covariance[k][l] * stocks[j].betas[l]))
            .reduce((a, b) => a + b);
        const risk = stocks.map((_, i) => stocks.map((_, j) => riskOf(i, j)));
        const best = stocks.map(({ held }) => held);
        for (let sweep = 0; sweep < 400; sweep++) {
          stocks.forEach(({ position, held, cost, tradable }, i) => {
            const others = best.reduce((sum, weight, j) => (j === i ? sum : sum + weight * risk[i][j]), 0);
            const gap = (4e-4 * position - others) / (4e-4 + risk[i][i]) - held;
            const band = (4e-4 * (cost / 25)) / (4e-4 + risk[i][i]);
            if (tradable) best[i] = held + Math.sign(gap) * Math.max(0, Math.abs(gap) - band);
          });
        }
        const loadings = matrix(stocks.map(({ betas }) => betas));
        const date = today(stocks.length, {
          positions: vector(stocks.map(({ position }) => position)),
          previousWeights: vector(stocks.map(({ held }) => held)),
          costBps: vector(stocks.map(({ cost }) => cost)),
          tradable: stocks.map(({ tradable }) => tradable),
          model: { loadings, weights: loadings },
          factorCovariance: matrix(covariance),
        });
        expect(weightsOf(date)).toEqual(near(best));
      }),
    );
  });
});
