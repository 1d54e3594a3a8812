import { createPanel, selectColumns, sliceRows } from "@eigenfolio/core";
import { rowOf, toRows } from "@eigenfolio/linalg";
import { createRandom } from "@eigenfolio/simulate";
import { Matrix, solve } from "ml-matrix";
import { describe, expect, it } from "vitest";
import { fitIpca, ipcaLoadings, ipcaMoments, sliceIpcaMoments, testCharacteristics } from "../index.js";

/** Two factors, with loadings 1 + 0.3·size and 0.6·value. `idle` goes with size, but adds nothing. Some cells are missing. */
function market(seed, { rows = 60, columns = 40, noise = 1, spells = false } = {}) {
  const { normal, uniform } = createRandom(seed);
  const draw = () => createPanel({ values: { rows, columns, values: new Float64Array(rows * columns).map(normal) } });
  const [returns, size, value, idle] = [draw(), draw(), draw(), draw()];
  for (let row = 1, wild = false; row < rows; row++) {
    if (spells && uniform() < 0.15) wild = !wild;
    const volatility = wild ? 2 : 1;
    const [first, second] = [0.3 + volatility * normal(), volatility * normal()];
    for (let cell = row * columns, before = cell - columns; cell < (row + 1) * columns; cell++, before++) {
      const common = first * (1 + 0.3 * size.values[before]) + 0.6 * second * value.values[before];
      returns.values[cell] = uniform() < 0.15 ? NaN : common + noise * volatility * returns.values[cell];
      idle.values[before] += 0.5 * size.values[before];
      if (uniform() < 0.05) value.values[before] = NaN;
    }
  }
  return { returns, characteristics: { size, value, idle } };
}

const { returns, characteristics } = market(1);
const moments = ipcaMoments(returns, characteristics);
const fit = fitIpca(moments, { factors: 2 });
const dense = (matrix) => new Matrix(toRows(matrix));
const mapped = (panels, change) =>
  Object.fromEntries(Object.entries(panels).map(([name, panel]) => [name, change(panel)]));
const changed = (panel, change) => ({ ...panel, values: panel.values.map(change) });
const expectSame = (a, b, tolerance = 1e-8) => expect(Matrix.sub(a, b).norm()).toBeLessThan(tolerance);
const instrumentsOn = (row) =>
  returns.assets.map((_, asset) => [...Object.values(characteristics).map((panel) => rowOf(panel, row)[asset]), 1]);

describe("fitIpca", () => {
  it("meets both least-squares conditions on the assets themselves, and measures R² on them", () => {
    const [gamma, factors] = [dense(fit.gamma), dense(fit.factors)];
    const gradient = Matrix.zeros(4, 2);
    let [total, left, unpredicted, observations] = [0, 0, 0, 0];
    for (let row = 1; row < returns.rows; row++) {
      const table = instrumentsOn(row - 1)
        .map((z, asset) => [rowOf(returns, row)[asset], ...z])
        .filter((line) => !line.includes(NaN));
      const [r, z] = [
        new Matrix(table.map((line) => line.slice(0, 1))),
        new Matrix(table.map((line) => line.slice(1))),
      ];
      const f = solve(z.mmul(gamma), r);
      expectSame(f.transpose(), factors.getRowVector(row - 1));
      const errors = Matrix.sub(r, z.mmul(gamma).mmul(f));
      gradient.add(z.transpose().mmul(errors).mmul(f.transpose()));
      total += r.norm() ** 2;
      left += errors.norm() ** 2;
      unpredicted += Matrix.sub(r, z.mmul(gamma).mmul(Matrix.columnVector(factors.mean("column")))).norm() ** 2;
      observations += table.length;
    }
    expect(gradient.norm()).toBeLessThan(1e-6);
    expect(fit).toMatchObject({
      totalR2: expect.closeTo(1 - left / total, 10),
      predictiveR2: expect.closeTo(1 - unpredicted / total, 10),
      observations,
      warnings: [],
    });
    expect(fit.factors.dates).toEqual(returns.dates.slice(1));
  });

  it("is identified as in the paper", () => {
    const [gamma, factors] = [dense(fit.gamma), dense(fit.factors)];
    expectSame(gamma.transpose().mmul(gamma), Matrix.eye(2));
    const [[first, cross], [, second]] = factors.transpose().mmul(factors).to2DArray();
    expect(cross).toBeCloseTo(0, 7);
    expect(first).toBeGreaterThan(second);
    expect(Math.min(...factors.mean("column"))).toBeGreaterThan(0);
  });

  it("recovers the true Γ when there is no noise", () => {
    const exact = market(2, { noise: 0 });
    const { gamma, totalR2 } = fitIpca(ipcaMoments(exact.returns, exact.characteristics), { factors: 2 });
    const truth = new Matrix([
      [0.3, 0],
      [0, 0.6],
      [0, 0],
      [1, 0],
    ]);
    expectSame(dense(gamma).mmul(dense(gamma).transpose()).mmul(truth), truth);
    expect(totalR2).toBeCloseTo(1, 10);
  });

  it.each([1e-8, 1e10])(
    "explains the same with a characteristic in units of %d, and its columns in another order",
    (unit) => {
      const size = selectColumns(
        changed(characteristics.size, (value) => unit * value),
        [...returns.assets.keys()].reverse(),
      );
      const rescaled = { ...characteristics, size };
      const other = fitIpca(ipcaMoments(returns, rescaled), { factors: 2 });
      expect(other.totalR2).toBeCloseTo(fit.totalR2, 8);
      expect(other.predictiveR2).toBeCloseTo(fit.predictiveR2, 8);
      const exposure = ({ assets, loadings, weights }) =>
        dense(loadings).mmul(dense(weights).transpose()).get(assets.indexOf("asset1"), assets.indexOf("asset2"));
      expect(exposure(ipcaLoadings(other, rescaled))).toBeCloseTo(exposure(ipcaLoadings(fit, characteristics)), 7);
    },
  );

  it("fits a slice of the moments as it fits that window alone", () => {
    const alone = ipcaMoments(
      sliceRows(returns, 9, 40),
      mapped(characteristics, (panel) => sliceRows(panel, 9, 40)),
    );
    expect(fitIpca(sliceIpcaMoments(moments, 10, 40), { factors: 2 })).toEqual(fitIpca(alone, { factors: 2 }));
  });

  it("leaves out a date with no more assets than factors", () => {
    const thin = changed(returns, (value, cell) => (cell >= 202 && cell < 240 ? NaN : value));
    expect(fitIpca(ipcaMoments(thin, characteristics), { factors: 2 }).factors.dates).toEqual(
      returns.dates.slice(1).toSpliced(4, 1),
    );
  });

  it.each([
    [{ copy: characteristics.size }, /copy is zero, or a combination/],
    [{ flat: changed(returns, () => 3) }, /is constant/],
    [{ constant: returns }, /adds that one itself/],
    [{ late: sliceRows(returns, 1) }, /late has 2 in row 1, where the other data has 1/],
    [{ wild: changed(returns, () => Infinity) }, /wild of asset1 on 1 is Infinity/],
    [{ empty: changed(returns, () => NaN) }, /only 0 dates/],
  ])("names a characteristic that cannot be used (%#)", (extra, message) => {
    expect(() => fitIpca(ipcaMoments(returns, { ...characteristics, ...extra }))).toThrow(message);
  });

  it("refuses more factors than instruments", () => {
    expect(() => fitIpca(moments, { factors: 5 })).toThrow(/only 4 characteristics/);
  });
});

describe("ipcaLoadings", () => {
  it("are ZΓ from that date alone, with weights that regress returns on them", () => {
    const { assets, loadings, weights } = ipcaLoadings(fit, characteristics, "31");
    const table = instrumentsOn(30);
    expect(assets).toEqual(returns.assets);
    const betas = new Matrix(table.map((z) => (z.includes(NaN) ? z.map(() => 0) : z))).mmul(dense(fit.gamma));
    expectSame(dense(loadings), betas);
    expectSame(dense(weights).transpose(), solve(betas, Matrix.eye(assets.length)));
    expect(
      ipcaLoadings(
        fit,
        mapped(characteristics, (panel) => sliceRows(panel, 0, 31)),
      ).weights,
    ).toEqual(weights);
  });

  it("refuse a missing characteristic or date", () => {
    expect(() => ipcaLoadings(fit, { size: characteristics.size })).toThrow(/value, idle/);
    expect(() => ipcaLoadings(fit, characteristics, "99")).toThrow(/no row for 99/);
  });
});

describe("testCharacteristics", () => {
  it("finds the characteristics that matter, even one that is a whole factor, and repeats for a seed", () => {
    const options = { factors: 2, resamples: 99 };
    const tests = testCharacteristics(moments, options);
    expect(tests.slice(0, 2)).toMatchObject([
      { characteristic: "size", pValue: 0.01 },
      { characteristic: "value", pValue: 0.01 },
    ]);
    expect(testCharacteristics(moments, { ...options, characteristics: ["idle"] })).toEqual([tests[2]]);
  });

  it.each([
    ["steady", false],
    ["changing", true],
  ])("rejects an idle characteristic one time in twenty under %s volatility", (_, spells) => {
    const rejections = Array.from({ length: 400 }, (_, seed) => {
      const sample = market(seed, { spells, columns: 30 });
      const options = { factors: 2, characteristics: ["idle"], resamples: 19, seed };
      return testCharacteristics(ipcaMoments(sample.returns, sample.characteristics), options)[0].pValue <= 0.05;
    });
    expect(Math.abs(rejections.filter(Boolean).length / 400 - 0.05)).toBeLessThan(3 * Math.sqrt((0.05 * 0.95) / 400));
  });

  it("refuses a factor that is only noise, which would make idle characteristics look real", () => {
    for (let seed = 1; seed <= 20; seed++) {
      const sample = market(seed);
      expect(() => testCharacteristics(ipcaMoments(sample.returns, sample.characteristics), { factors: 3 })).toThrow(
        /little more than noise/,
      );
    }
    expect(() => testCharacteristics(moments, { factors: 4 })).toThrow(/fewer than the 4/);
    expect(() => testCharacteristics(moments, { characteristics: ["sise"] })).toThrow(/size/);
  });
});
