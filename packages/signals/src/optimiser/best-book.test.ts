import { randomLcg, randomNormal } from "d3-random";
import { describe, expect, it } from "vitest";
import { bestBook, trackingGains } from "../index.js";

const vector = (...values) => Float64Array.from(values);
const sum = (values) => values.reduce((total, value) => total + value, 0);
const dot = (x, y) => sum(x.map((value, at) => value * y[at]));
const near = (values, digits = 10) => Array.from(values, (value) => expect.closeTo(value, digits));
const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

/** Unrelated assets of unit variance, with nothing held. */
function plain(gains, given = {}) {
  const all = (value) => new Float64Array(gains.length).fill(value);
  const betas = { rows: gains.length, columns: 0, values: vector() };
  return { betas, residualVariances: all(1), gains: vector(...gains), held: all(0), ...given };
}

/** A problem with any mixture of costs and limits. An empty book meets the limits, but may be out of today's reach. */
function randomProblem(seed, sizes, { degenerate = false } = {}) {
  const uniform = randomLcg((seed * 0.6180339887) % 1);
  const normal = randomNormal.source(uniform)();
  const pick = (...choices) => choices[Math.floor(uniform() * choices.length)];
  const [rows, columns] = [pick(...sizes), pick(0, 1, 3, 8)];
  const each = (make) => Float64Array.from({ length: rows }, make);
  const sometimes = (make) => (uniform() < 0.6 ? make() : undefined);
  const range = () => pick({ min: 0, max: 0 }, { min: -0.01, max: 0.01 }, { max: 0.02 }, { min: 0 });
  const [gain, holding, cost, impact] = [pick(0, 2e-3, 1e-2), pick(0, 0.02, 0.1), pick(0, 1e-3), pick(0, 0.01)];
  const [riskless, frozen] = [degenerate ? pick(0.2, 1) : 0, pick(0, 0.2, 0.2, 1)];
  const sectors = each(() => pick(0, 1, 2));
  const where = (test) => seeds(rows).filter(test);
  return {
    betas: { rows, columns, values: Float64Array.from({ length: rows * columns }, () => 0.007 * normal()) },
    residualVariances: each(() => (uniform() < riskless ? pick(0, 1e-12) : 4e-4 * Math.exp(normal()))),
    gains: each(() => gain * normal()),
    held: each(() => pick(0, holding, holding) * normal() || 0),
    costs: each(() => cost * pick(0, 1, 2)),
    impacts: each(() => impact * pick(0, 1, 5)),
    riskAversion: pick(30, 300),
    limits: {
      minWeights: sometimes(() => each(() => pick(-0.04, -0.04, 0, -Infinity))),
      maxWeights: sometimes(() => each(() => pick(0.04, 0.04, 0, Infinity))),
      maxTrades: sometimes(() => each(() => (uniform() < frozen ? 0 : pick(0.01, 0.05, Infinity)))),
      gross: degenerate ? 0.02 * rows : sometimes(() => pick(0, 0.01, 0.03) * rows),
      net: sometimes(range),
      groups: sometimes(() => [
        ...[0, 1, 2].map((sector) => ({
          name: `S${sector}`,
          members: where((asset) => sectors[asset] === sector),
          ...range(),
        })),
        { name: "abroad", members: where(() => uniform() < 0.5), ...range() },
      ]),
      volatility: sometimes(() => pick(5e-4, 2e-3)),
    },
  };
}

/** Σw, from the definition. */
function covariances({ betas: { columns, values }, residualVariances }, weights) {
  const row = (asset) => values.subarray(asset * columns, (asset + 1) * columns);
  const exposures = seeds(columns).map((factor) => sum(weights.map((weight, asset) => weight * row(asset)[factor])));
  return weights.map((weight, asset) => residualVariances[asset] * weight + dot(row(asset), exposures));
}

function objective(problem, weights) {
  const { gains, held, costs, impacts, riskAversion } = problem;
  const trades = weights.map((weight, asset) => Math.abs(weight - held[asset]));
  const paid =
    dot(costs, trades) +
    dot(
      impacts,
      trades.map((trade) => trade ** 1.5),
    );
  return dot(gains, weights) - (riskAversion / 2) * dot(weights, covariances(problem, weights)) - paid;
}

/** The weights that each asset can take today: within its cap on trades, and as near its own limits as that allows. */
function reachable({ held, limits: { minWeights, maxWeights, maxTrades } }, asset) {
  const reach = maxTrades?.[asset] ?? Infinity;
  const within = (weight) => Math.min(held[asset] + reach, Math.max(held[asset] - reach, weight));
  return [within(minWeights?.[asset] ?? -Infinity), within(maxWeights?.[asset] ?? Infinity)];
}

/** How far a book is past each limit on the whole, with the slope of that distance in each weight. */
function excesses(problem, weights) {
  const { gross = Infinity, net = {}, groups = [], volatility = Infinity } = problem.limits;
  const risks = covariances(problem, weights);
  const deviation = Math.sqrt(dot(weights, risks));
  const ranges = [
    { ...net, limit: "net", members: [...weights.keys()] },
    ...groups.map((group) => ({ ...group, limit: `net of ${group.name}` })),
  ];
  return [
    { limit: "gross", excess: sum(weights.map(Math.abs)) - gross, slopes: weights.map(Math.sign) },
    { limit: "volatility", excess: deviation - volatility, slopes: risks.map((risk) => risk / (deviation || 1)) },
    ...ranges.map(({ limit, members, min = -Infinity, max = Infinity }) => {
      const exposure = sum(members.map((asset) => weights[asset]));
      const side = exposure - max > min - exposure ? 1 : -1;
      const slopes = weights.map((_, asset) => (members.includes(asset) ? side : 0));
      return { limit, excess: Math.max(exposure - max, min - exposure), slopes };
    }),
  ];
}

/** The ellipsoid method, which shares nothing with the solver. It maximises `judge`, a concave value with its slopes. */
function ellipsoid(problem, judge) {
  const ranges = seeds(problem.held.length).map((asset) => reachable(problem, asset));
  const free = [...ranges.keys()].filter((asset) => ranges[asset][0] < ranges[asset][1]);
  const centre = problem.held.map((_, asset) => Math.min(ranges[asset][1], Math.max(ranges[asset][0], 0)));
  const size = Math.max(2, free.length);
  const axes = free.map((row) => free.map((column) => (row === column ? 30 : 0)));
  let best = { value: -Infinity, weights: centre };
  for (let cut = 0; cut < 70 * size * size; cut++) {
    const outside = centre.map(
      (weight, asset) => Number(weight < ranges[asset][0]) - Number(weight > ranges[asset][1]),
    );
    const { value, slopes } = outside.some(Boolean) ? { value: -Infinity, slopes: outside } : judge(centre);
    if (value > best.value) best = { value, weights: centre.slice() };
    const seen = free.map((_, column) => sum(free.map((asset, row) => axes[row][column] * slopes[asset])));
    const length = Math.hypot(...seen);
    if (!(length > 0)) break;
    free.forEach((asset, row) => {
      const move = dot(axes[row], seen) / length;
      centre[asset] += move / (size + 1);
      const squeeze = (1 - Math.sqrt((size - 1) / (size + 1))) * move;
      axes[row] = axes[row].map(
        (axis, column) => ((axis - (squeeze * seen[column]) / length) * size) / Math.sqrt(size * size - 1),
      );
    });
  }
  return best;
}

/** Less each limit's excess times its fine. */
function fined(problem, weights, fineOf, { value, slopes }) {
  for (const past of excesses(problem, weights).filter(({ excess }) => excess > 0)) {
    value -= fineOf(past.limit) * past.excess;
    slopes = slopes.map((slope, asset) => slope - fineOf(past.limit) * past.slopes[asset]);
  }
  return { value, slopes };
}

function expectHonestStanding(problem, { weights, unmet, binding }, tolerance) {
  const outside = weights.filter((weight, asset) => {
    const [least, most] = reachable(problem, asset);
    return !(weight >= least && weight <= most);
  });
  expect(outside).toHaveLength(0);
  for (const { limit, excess } of excesses(problem, weights)) {
    const reported = unmet.find((breach) => breach.limit === limit)?.excess ?? 0;
    expect(Math.abs(Math.max(0, excess) - reported), limit).toBeLessThan(tolerance);
    if (binding.includes(limit)) expect(Math.abs(excess), limit).toBeLessThan(tolerance);
  }
}

/** The most that moving one weight could earn at the margin, with each limit charged at its shadow price. */
function bestDeviation(problem, { weights, shadowPrices }) {
  const { gains, held, costs, impacts, riskAversion, limits } = problem;
  const price = (limit) => shadowPrices.get(limit) ?? 0;
  const risks = covariances(problem, weights);
  const profits = weights.map((weight, asset) => {
    const groups = (limits.groups ?? []).filter(({ members }) => members.includes(asset));
    const charge = price("net") + sum(groups.map(({ name }) => price(`net of ${name}`)));
    const margin = gains[asset] - (riskAversion + price("volatility")) * risks[asset] - charge;
    const profitOf = (move) => {
      const trade = weight + move - held[asset];
      const cost = Math.sign(trade) * (costs[asset] + 1.5 * impacts[asset] * Math.sqrt(Math.abs(trade)));
      return Math.sign(move) * (margin - cost - price("gross") * Math.sign(weight + move));
    };
    const [least, most] = reachable(problem, asset);
    return Math.max(weight < most ? profitOf(1e-12) : 0, weight > least ? profitOf(-1e-12) : 0);
  });
  return Math.max(0, ...profits);
}

describe("the best book", () => {
  it("stops a band short of the best weight, and leaves a holding inside the band exactly as it is", () => {
    const { weights } = bestBook(plain([1, -1, 0.35], { held: vector(0, 0, 0.1 + 0.2), costs: vector(0.1, 0.1, 0.1) }));
    expect([...weights]).toEqual([...near([0.9, -0.9]), 0.1 + 0.2]);
  });

  it("trades until the marginal impact uses up the gain", () => {
    // 1 − w − 1.5·√w = 0
    expect([...bestBook(plain([1], { impacts: vector(1) })).weights]).toEqual(near([0.25]));
  });

  it("hedges fully with an instrument that has no residual risk", () => {
    const betas = { rows: 2, columns: 1, values: vector(0.015, 0.01) };
    const { weights } = bestBook(plain([4e-4, 0], { betas, residualVariances: vector(4e-4, 0) }));
    expect([...weights]).toEqual(near([1, -1.5], 5));
  });

  it("names the limits that bind, and what they cost", () => {
    const limits = { maxWeights: vector(1, 9, 9, 9), maxTrades: vector(9, 0.5, 9, 0), gross: 9, net: { max: 2 } };
    const book = bestBook(plain([5, 5, 2, 5], { limits }));
    expect([...book.weights]).toEqual(near([1, 0.5, 0.5, 0]));
    expect(book).toMatchObject({ binding: ["position", "trade", "net"], unmet: [] });
    expect([...book.shadowPrices]).toEqual([["net", expect.closeTo(1.5, 10)]]);
  });

  it("meets a volatility target from any lower risk aversion", () => {
    for (const riskAversion of [1, 1e-2, 1e-4]) {
      const book = bestBook(plain([3, -4], { riskAversion, limits: { volatility: 0.1 } }));
      expect([...book.weights, book.volatility]).toEqual(near([0.06, -0.08, 0.1]));
    }
  });

  it("freezes an asset whose impact is infinite", () => {
    const book = bestBook(plain([1, 1], { held: vector(0.3, 0), impacts: vector(Infinity, 0), limits: { gross: 1 } }));
    expect([...book.weights]).toEqual([0.3, ...near([0.7])]);
  });

  it("is empty when there are no assets", () => {
    expect(bestBook(plain([], { limits: { gross: 1, net: { max: 0 }, volatility: 1 } })).weights).toHaveLength(0);
  });

  it("agrees with the ellipsoid method", () => {
    const solved = seeds(70)
      .map((seed) => randomProblem(seed, [2, 3, 4]))
      .map((problem) => [problem, bestBook(problem)]);
    const feasible = solved.filter(([, book]) => book.unmet.length === 0);
    expect(feasible.length).toBeGreaterThan(30);
    for (const [problem, book] of feasible) {
      const { gains, held, costs, impacts, riskAversion } = problem;
      const rival = ellipsoid(problem, (weights) => {
        const slopes = covariances(problem, weights).map((risk, asset) => {
          const trade = weights[asset] - held[asset];
          const cost = costs[asset] + 1.5 * impacts[asset] * Math.sqrt(Math.abs(trade));
          return gains[asset] - riskAversion * risk - Math.sign(trade) * cost;
        });
        return fined(problem, weights, (limit) => (limit === "volatility" ? 100 : 1), {
          value: objective(problem, weights),
          slopes,
        });
      });
      expect([...book.weights]).toEqual(near(rival.weights, 6));
    }
  });

  it.each([
    ["ordinary risks", { degenerate: false }, 1e-10, 1e-10],
    // The floor under residual variances is the difference from the conditions of the problem as it is given.
    ["assets that have no residual risk", { degenerate: true }, 1e-6, 1e-5],
  ])("holds its limits and meets the Karush-Kuhn-Tucker conditions, with %s", (_, kind, slack, profit) => {
    const bound = new Set();
    for (const seed of seeds(300)) {
      const problem = randomProblem(seed, [1, 2, 5, 20, 80], kind);
      const book = bestBook(problem);
      expectHonestStanding(problem, book, slack);
      if (book.unmet.length > 0) continue;
      expect(bestDeviation(problem, book), `seed ${seed}`).toBeLessThan(profit);
      for (const limit of book.binding) bound.add(limit);
    }
    expect([...bound]).toEqual(
      expect.arrayContaining(["position", "trade", "gross", "net", "net of S0", "volatility"]),
    );
  });

  it("changes nothing that it is given, and gives the same bits again", () => {
    const problem = randomProblem(5, [40]);
    const [copy, book] = [structuredClone(problem), bestBook(problem)];
    bestBook(randomProblem(6, [80]));
    expect(problem).toEqual(copy);
    expect(bestBook(problem)).toEqual(book);
  });
});

describe("tracking a target", () => {
  it("gives the target back when nothing stands in the way, with no dust", () => {
    for (const seed of seeds(20)) {
      const { betas, residualVariances, held } = randomProblem(seed, [30]);
      const target = held.map((weight, asset) => [0, weight, 0.03][asset % 3]);
      const gains = trackingGains({ betas, residualVariances }, target);
      const { weights, binding } = bestBook({ betas, residualVariances, gains, held, limits: { gross: 10 } });
      expect([...weights]).toEqual(
        [...target].map((weight, asset) => (asset % 3 < 2 ? weight : expect.closeTo(weight, 12))),
      );
      expect(binding).toEqual([]);
    }
  });

  it("shrinks the hedge with a capped position", () => {
    const risk = { betas: { rows: 2, columns: 1, values: vector(0.02, 0.01) }, residualVariances: vector(4e-4, 0) };
    const gains = trackingGains(risk, vector(1, -2));
    const { weights } = bestBook({ ...risk, gains, held: vector(0, 0), limits: { maxWeights: vector(0.5, 9) } });
    expect([...weights]).toEqual(near([0.5, -1], 5));
  });
});

describe("limits that cannot be met", () => {
  it("sells as much of an oversized position as it may, and says what is left", () => {
    const limits = { maxWeights: vector(0.1), maxTrades: vector(0.15) };
    const book = bestBook(plain([5], { held: vector(0.5), limits }));
    expect([...book.weights]).toEqual(near([0.35]));
    expect(book).toMatchObject({
      binding: ["trade"],
      unmet: [{ limit: "position", excess: expect.closeTo(0.25, 10) }],
    });
  });

  it("offsets a frozen holding, but never passes the gross limit to do so", () => {
    const limits = { maxTrades: vector(0, 9), net: { max: 0.1 }, gross: 0.7 };
    const book = bestBook(plain([0, 5], { held: vector(0.5, 0), limits }));
    expect([...book.weights]).toEqual([0.5, ...near([-0.2])]);
    expect(book).toMatchObject({ binding: ["gross"], unmet: [{ limit: "net", excess: expect.closeTo(0.2, 10) }] });
  });

  it("hedges a frozen holding that is too volatile, as far as the net limit allows", () => {
    const betas = { rows: 2, columns: 1, values: vector(1, 1) };
    const limits = { maxTrades: vector(0, 9), volatility: 1 };
    const problem = plain([0, 1], { betas, held: vector(1, 0), limits });
    expect(bestBook(problem).volatility).toBeCloseTo(Math.sqrt(1.5), 5);
    const book = bestBook({ ...problem, limits: { ...limits, net: { min: 0.8 } } });
    expect([...book.weights]).toEqual(near([1, -0.2]));
    expect(book.unmet.map(({ limit }) => limit)).toEqual(["volatility"]);
  });

  it("gets as near as the ellipsoid method can", () => {
    let unreachable = 0;
    for (const seed of seeds(120)) {
      const drawn = randomProblem(seed, [2, 3, 4]);
      const problem = { ...drawn, limits: { ...drawn.limits, volatility: undefined } };
      const { weights, unmet } = bestBook(problem);
      if (unmet.every(({ limit }) => limit === "position")) continue;
      unreachable++;
      const nearness = (book) =>
        fined(problem, book, (limit) => (limit === "gross" ? 10 : 1), { value: 0, slopes: book.map(() => 0) });
      expect(nearness(weights).value).toBeCloseTo(ellipsoid(problem, nearness).value, 8);
    }
    expect(unreachable).toBeGreaterThan(15);
  });

  it("finds a contradiction even where the steps zigzag, as riskless assets make them", () => {
    for (const seed of seeds(350)) {
      const problem = randomProblem(seed, [5, 20], { degenerate: true });
      const limits = { ...problem.limits, gross: 0, net: { min: 0.02 } };
      expect(() => bestBook({ ...problem, limits })).toThrow("No book can meet these limits together");
    }
  });

  it("names the limits that contradict each other, and no others", () => {
    const groups = [
      { name: "Energy", members: [0], min: 0.5 },
      { name: "Banks", members: [1], max: 0.2 },
    ];
    const limits = { gross: 0.4, net: { max: 0.3 }, groups, volatility: 5, maxWeights: vector(1, 1) };
    expect(() => bestBook(plain([1, 1], { limits }))).toThrow("these limits together: gross, net of Energy.");
    const capped = { maxWeights: vector(0.1, 0.1), net: { min: 0.5 } };
    expect(() => bestBook(plain([1, 1], { limits: capped }))).toThrow("together: position, net.");
  });
});

describe("a problem that has no answer", () => {
  it.each([{}, { volatility: 1e-4 }])("is refused if a gain has no risk and the limits are %o", (limits) => {
    const twins = { betas: { rows: 2, columns: 1, values: vector(0.01, 0.01) }, residualVariances: vector(0, 0) };
    expect(() => bestBook(plain([1e-3, 0], { ...twins, limits }))).toThrow("Asset 0 offers a gain at no risk");
    expect([...bestBook(plain([1e-3, 0], { ...twins, limits: { gross: 2, net: { max: 0 } } })).weights]).toEqual(
      near([1, -1], 7),
    );
  });

  it.each([
    [{ gains: vector(1, NaN) }, "gains[1] is NaN"],
    [{ held: vector(0) }, "The length of held is 1"],
    [{ costs: vector(0, -1) }, "costs[1] is -1"],
    [{ riskAversion: 0 }, "riskAversion is 0"],
    [{ betas: { rows: 2, columns: 1, values: vector(0, Infinity) } }, "A beta of asset 1 is Infinity"],
    [{ limits: { minWeights: vector(0, 2), maxWeights: vector(1, 1) } }, "minWeights[1] is 2"],
    [{ limits: { gross: NaN } }, "The gross limit is NaN"],
    [{ limits: { net: { min: 1, max: 0 } } }, "The least net exposure of the book is 1"],
    [{ limits: { groups: [{ name: "Banks", members: [2], max: 1 }] } }, "A member of Banks is 2"],
  ])("is refused with its cause: %#", (given, message) => {
    expect(() => bestBook(plain([1, 1], given))).toThrow(message);
  });
});
