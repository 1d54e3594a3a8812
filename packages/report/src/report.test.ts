import { createPanel, selectAssets } from "@eigenfolio/core";
import { builtInRegistry, compareModels, resolveSettings, statArb, statArbOptions, sweep } from "@eigenfolio/pipeline";
import { meanRevertingMarket, noiseMarket, weakFactorMarket } from "@eigenfolio/simulate";
import fc from "fast-check";
import { parseHTML } from "linkedom";
import { split } from "shlex";
import { describe, expect, it } from "vitest";
import { thin } from "./charts/thin.js";
import { factorSection, mostTraded, renderReport, scoreChart, statArbSection, sweepSection } from "./index.js";

const small = { factors: 2, corrWindow: 60, residualWindow: 30 };
const daily = (options = {}) => meanRevertingMarket({ periods: 600, assets: 30, factors: 2, ...options }).returns;
const documentOf = (html) => parseHTML(html).document;
const pageOf = (section, rest = {}) => renderReport({ sections: [section], ...rest });
const chartNamed = (html, title) => documentOf(html).querySelector(`svg[aria-label^="${title}"]`);

const cellsOf = (html, caption) =>
  [...documentOf(html).querySelectorAll(`[aria-label="${caption}"] tbody tr`)].map((row) =>
    [...row.children].map((cell) => cell.textContent),
  );
const tilesOf = (html) => [...documentOf(html).querySelectorAll(".tiles b")].map((tile) => tile.textContent);

/** A market in which one asset soars on this row, which ruins whoever is short of it. */
function withJump(returns, asset, row, size) {
  return { ...returns, values: returns.values.with(row * returns.columns + returns.assets.indexOf(asset), size) };
}

/** The first asset that a run is short of on this row of its returns. */
function shortedAt({ weights }, returns, row) {
  const before = weights.dates.indexOf(returns.dates[row - 1]);
  return weights.assets.find((_, column) => weights.values[before * weights.columns + column] < -0.5);
}

async function traded(returns, settings = {}) {
  const strategy = resolveSettings(statArbOptions, { ...small, ...settings }, builtInRegistry(), "statArb");
  const result = await statArb(returns, strategy);
  const section = statArbSection(result, strategy);
  return {
    result,
    strategy,
    section,
    findings: section.findings.join(" "),
    page: pageOf(section, { options: strategy }),
  };
}

describe("a factor study's report", () => {
  it("says that RP-PCA beat PCA where it did, with the study's figures", async () => {
    const comparison = await compareModels(weakFactorMarket({ assets: 120 }).returns, { window: 400, history: false });
    const [own, rival] = comparison.studies.map(({ outOfSample }) => outOfSample.maxSharpe.toFixed(3));
    const section = factorSection(comparison);
    expect(section.findings[0]).toMatch(`RP-PCA (γ = 10) had a Sharpe ratio of ${own} a month`);
    expect(section.findings[0]).toMatch("lies above zero");
    expect(section.findings[1]).toMatch(
      `PCA did worse, with ${rival}, and the difference is statistically significant`,
    );
    for (const title of ["Cumulative", "Scree", "F5 of RP-PCA", "F5 of PCA", "PCA, in", "PCA, out"]) {
      expect(chartNamed(pageOf(section), title), title).not.toBeNull();
    }
  });

  it("leads with the errors x − Bf, and gives each factor's own t and the window in years", async () => {
    const comparison = await compareModels(weakFactorMarket({ periods: 120, assets: 12 }).returns, { window: 60 });
    const [{ inSample, outOfSample }] = comparison.studies;
    const section = factorSection(comparison);
    const share = ({ explainedVariation }) => `${(100 * (1 - explainedVariation)).toFixed(2)}%`;
    const [lead, paper] = section.body.html.split("<h3>To compare with the paper");
    expect(section.findings[0]).toMatch("60 months (5 years)");
    expect(lead).toContain(share(outOfSample.pricing));
    expect(lead).not.toContain(share(outOfSample));
    expect(lead).toContain(`"t">${inSample.factorStatistics[4].tStatistic.toFixed(2)}</td>`);
    expect(paper).toContain(share(outOfSample));
  });

  it("claims nothing on noise, and less on a short sample", async () => {
    const { returns } = noiseMarket({ periods: 200, assets: 20, calendar: "monthly" });
    const { findings } = factorSection(await compareModels(returns, { window: 100 }));
    expect(findings[0]).toMatch(/includes zero, so it (may be luck|shows no edge)/);
    expect(findings[1]).toMatch("not statistically significant");
    const short = factorSection(await compareModels(returns, { window: 195 })).findings;
    expect(short[0]).toMatch("too short a sample");
    expect(short[1]).toMatch("not tested");
  });

  it("annualises nothing when periods are only numbered", async () => {
    const { values, assets } = noiseMarket({ periods: 80, assets: 8 }).returns;
    const section = factorSection(await compareModels(createPanel({ assets, values }), { window: 40 }));
    expect(section.findings.join()).not.toMatch("a year");
    expect(pageOf(section)).not.toMatch(/NaN|undefined|Infinity/);
  });
});

describe("a backtest's report", () => {
  it.each([
    [{ costBps: 0 }, /made .* after costs.*lies above zero/],
    [{ costBps: 100 }, /lost .* after costs.*lies below zero/],
    [{ openLong: 50, openShort: 50 }, /made no trade/],
    [{ positionSize: 50, maxLeverage: 5000 }, /lost everything/],
    [{ corrWindow: 595 }, /too short a sample/],
    [{ corrWindow: 600 }, /too short a sample/],
    [{ history: false }, /Sharpe ratio/],
  ])("with %o finds %s, and draws no undefined figure", async (settings, finding) => {
    const { findings, page } = await traded(daily(), settings);
    expect(findings).toMatch(finding);
    expect(page).not.toMatch(/NaN|undefined|Infinity|⚠/);
  });

  it("shows no Sharpe ratio, break-even cost or book for a ruined account, however high its mean return", async () => {
    const { result, page, section } = await traded(daily(), { costBps: 0, positionSize: 8, maxLeverage: 5000 });
    expect(result.backtest.ruined).toBe(true);
    expect(result.backtest.returns.reduce((sum, earned) => sum + earned)).toBeGreaterThan(0);
    expect(section.findings).toHaveLength(1);
    expect(tilesOf(page)).toEqual(["n/a", "-100.0%", "100.0%", "n/a"]);
    const ratios = cellsOf(page, "Before and after costs").filter(([name]) => /Sharpe|Sortino/.test(name));
    expect(ratios.map(([, , net]) => net)).toEqual(["n/a", "n/a"]);
    expect(cellsOf(page, "Results by year").at(-1).slice(2)).toEqual(["-100.0%", "n/a", "100.0%"]);
    expect(page).not.toMatch(/To hold|against cost/);
  });

  it("gives both results and no verdict where a suspect return decides the result", async () => {
    const calm = daily({ periods: 250 });
    const { result: before } = await traded(calm);
    const asset = shortedAt(before, calm, 249);
    const { result, findings, page } = await traded(withJump(calm, asset, 249, 20));
    const cleared = `${(100 * result.withoutSuspects.performance.totalReturn).toFixed(1)}%`;
    expect(findings).toMatch(`Without 1 suspect return (${asset} on ${calm.dates[249]}), the strategy made ${cleared}`);
    expect(findings).toMatch("there is no verdict");
    expect(findings).not.toMatch(/zero|vanishes/);
    expect(tilesOf(page)).toEqual(["In doubt", expect.any(String), expect.any(String), "n/a"]);
    expect(cellsOf(page, "Before and after costs")[0].at(-1)).toBe(cleared);
  });

  it("marks no trade after the account is ruined", async () => {
    const calm = daily({ periods: 250 });
    const { result, strategy } = await traded(
      withJump(calm, shortedAt((await traded(calm)).result, calm, 120), 120, 200),
    );
    const [{ asset, trips }] = mostTraded(result);
    const chart = documentOf(scoreChart(result, strategy, asset).html).querySelector("svg");
    expect(result.backtest.ruined).toBe(true);
    expect(chart.querySelectorAll('[aria-label="dot"]:not([stroke="var(--ink)"]) path')).toHaveLength(trips);
  });

  it("says so when a delay would ruin the account", async () => {
    const { result, strategy } = await traded(daily({ periods: 150 }));
    const delayedPerformance = { ...result.delayedPerformance, totalReturn: -1, sharpe: 3 };
    expect(statArbSection({ ...result, delayedPerformance }, strategy).findings[2]).toMatch("it loses everything");
  });

  it("draws no conclusion and annualises no headline from a few returns", async () => {
    const { section, page } = await traded(daily({ periods: 70 }));
    expect(section.findings).toEqual([expect.stringMatching("too short a sample")]);
    expect(tilesOf(page)).toEqual(["n/a", expect.any(String), expect.any(String), "n/a"]);
    expect(page).not.toMatch(/against cost|Break-even:/);
  });

  it("blames borrowing fees where they take the profit, and names the interest in a gain", async () => {
    const { findings } = await traded(daily({ periods: 200 }), { costBps: 0, borrowFeeBps: 9000, positionSize: 0.001 });
    expect(findings).toMatch(/Before costs and borrowing fees the Sharpe ratio is \d.*profit after those fees/);
    const saver = await traded(daily({ periods: 200 }), { costBps: 100, cashRate: 0.2, positionSize: 0.001 });
    expect(saver.findings).toMatch(/made .* with interest on cash at 20% a year\. Its Sharpe ratio over cash is -/);
  });

  it("counts the losing years that its table shows, and says that some are only parts", async () => {
    const { page, findings } = await traded(daily({ reversion: 0 }));
    const years = cellsOf(page, "Results by year");
    const losses = years.filter(([, , total]) => total.startsWith("-"));
    expect(findings).toMatch(`lost money in ${losses.length} of ${years.length} calendar years, part years included`);
  });

  it("marks every close, even on a date with no score", async () => {
    const { result, strategy } = await traded(daily({ periods: 250, reversion: 0 }));
    let unscored = 0;
    for (const asset of result.scores.assets) {
      const [scores, positions] = [result.scores, result.positions].map((panel) => selectAssets(panel, [asset]).values);
      const closes = [...positions.keys()].filter((row) => !positions[row] && positions[row - 1]);
      unscored += closes.filter((row) => Number.isNaN(scores[row])).length;
      const chart = documentOf(scoreChart(result, strategy, asset).html).querySelector("svg");
      expect(chart.querySelectorAll('[aria-label="dot"][stroke="var(--ink)"] > *')).toHaveLength(closes.length);
    }
    expect(unscored).toBeGreaterThan(0);
  });

  it("does not call luck a profit", async () => {
    const { findings } = await traded(daily({ reversion: 0 }), { costBps: 0 });
    expect(findings).toMatch("cannot be told from zero");
  });

  it("draws a cost curve that passes through a rerun at another cost", async () => {
    const runs = await Promise.all([0, 5, 10].map((costBps) => traded(daily({ reversion: 0 }), { costBps })));
    const chart = chartNamed(runs[1].page, "Sharpe ratio against cost");
    const heights = chart
      .querySelector('[aria-label="line"] path')
      .getAttribute("d")
      .match(/(?<=,)[\d.]+/g)
      .map(Number);
    const zero = Number(chart.querySelector('[aria-label="rule"] line').getAttribute("y1"));
    const [free, , dear] = runs.map(({ result }) => result.performance.sharpe);
    const pixelsPerUnit = (heights[0] - heights.at(-1)) / (free - dear);
    expect(heights[0]).toBeCloseTo(zero + free * pixelsPerUnit, 0);
  });

  it("marks every entry of an asset, and lists every holding", async () => {
    const { result, strategy, page } = await traded(daily({ periods: 250 }));
    const [{ asset, trips }] = mostTraded(result);
    const chart = documentOf(scoreChart(result, strategy, asset).html).querySelector("svg");
    expect(trips).toBeGreaterThan(3);
    expect(chart.querySelectorAll('[aria-label="dot"] path')).toHaveLength(trips);
    const book = [...documentOf(page).querySelectorAll('[aria-label^="To hold"] tbody th')].map(
      (cell) => cell.textContent,
    );
    const held = Object.keys(result.latest.targets).filter((name) => result.latest.targets[name] !== 0);
    expect(book.sort()).toEqual(held.sort());
    expect(() => scoreChart(result, strategy, "none")).toThrow('no asset "none"');
  });
});

describe("a sweep's report", () => {
  const swept = (grid, returns = daily({ reversion: 0 })) =>
    sweep(returns, { study: "statarb", grid, settings: small });

  it("shows each run's Sharpe ratio in the grid, and doubts a winner on noise", async () => {
    const result = await swept({ openLong: [1, 1.5, 2], costBps: [0, 1] });
    const section = sweepSection(result);
    const cells = [...chartNamed(pageOf(section), "Sharpe ratio").querySelectorAll('[aria-label="text"] text')];
    expect(cells.map((cell) => cell.textContent).sort()).toEqual(
      result.runs.map(({ sharpe }) => sharpe.toFixed(2)).sort(),
    );
    expect(section.findings[1]).toMatch(/may be luck|no edge\.$/);
  });

  it("gives no verdict on a winner that depends on suspect returns", async () => {
    const result = await swept({ openLong: [1] }, daily({ periods: 100 }));
    const doubted = { verdict: null, withoutSuspects: { sharpe: 0.25, probability: 0.5 } };
    const section = sweepSection({ ...result, overfitting: { ...result.overfitting, ...doubted } });
    expect(section.findings.join(" ")).toMatch(/no verdict.*Sharpe ratio is 0.25/);
    expect(tilesOf(pageOf(section))[2]).toBe("n/a");
  });

  it("passes no winner on a few returns", async () => {
    const section = sweepSection(await swept({ openLong: [0.8, 1] }, daily({ periods: 80 })));
    expect(section.findings.slice(1)).toEqual(["That is too short a sample to conclude anything."]);
    expect(tilesOf(pageOf(section)).slice(2)).toEqual(["n/a", "n/a"]);
  });

  it.each([
    [0.9496, "< 95%"],
    [0.9504, "95.0%"],
    [0.99999, "> 99.9%"],
  ])("rounds a deflated Sharpe ratio of %d to %s", async (probability, text) => {
    const result = await swept({ openLong: [1] }, daily({ periods: 100 }));
    const deflatedSharpe = { ...result.overfitting.deflatedSharpe, probability, significant: probability >= 0.95 };
    const section = sweepSection({ ...result, overfitting: { ...result.overfitting, deflatedSharpe } });
    expect(tilesOf(pageOf(section))[2]).toBe(text);
  });

  it("says so when the past's best run goes on to lose everything", async () => {
    const calm = daily();
    const returns = withJump(calm, shortedAt((await traded(calm)).result, calm, 590), 590, 200);
    const section = sweepSection(await swept({ openShort: [1.25, 50] }, returns));
    expect(section.findings[2]).toMatch("from earlier years alone lost everything");
    expect(tilesOf(pageOf(section))[3]).toBe("n/a");
    expect(cellsOf(pageOf(section), "Choosing without hindsight").at(-1).at(-1)).toBe("ruined");
  });

  it("shows the best of the other axes, and counts the runs that failed", async () => {
    const result = await swept(
      { openLong: [1, 1.5, 2], factors: [1, 2, 31], costBps: [0, 9] },
      daily({ periods: 150 }),
    );
    const section = sweepSection(result);
    const { textContent } = chartNamed(pageOf(section), "Sharpe ratio a year, at the best costBps");
    for (const { parameters, sharpe } of result.runs) {
      if (parameters.costBps === 0) expect(textContent).toContain(sharpe?.toFixed(2) ?? "failed");
    }
    expect(section.findings.at(-1)).toMatch("6 runs failed");
  });
});

describe("the page", () => {
  it("keeps names as text, and loads and runs nothing", async () => {
    const hostile = ['<img src=x onerror="alert(1)">', "</title></svg><script>1</script>", "__proto__", "a&lt;b"];
    const returns = { ...daily({ periods: 200, assets: 4 }), assets: hostile };
    const trading = await traded(returns, { factors: 1 });
    const pricing = factorSection(await compareModels(returns, { window: 100, estimator: trading.strategy.estimator }));
    const [text] = hostile;
    const rest = {
      title: hostile[1],
      source: text,
      problems: [{ code: "x", message: text }],
      options: { [text]: text },
    };
    const document = documentOf(renderReport({ sections: [pricing, trading.section], command: hostile, ...rest }));
    expect(document.querySelectorAll("img, script, link, iframe, [src], [onerror]")).toHaveLength(0);
    for (const name of hostile) expect(document.querySelector("section:not(.findings)").textContent).toContain(name);
    expect(document.querySelector("meta[http-equiv]").getAttribute("content")).toMatch("default-src 'none'");
  });

  it("quotes the command so that a shell reads the same words", () => {
    fc.assert(
      fc.property(fc.array(fc.string(), { minLength: 1 }), (command) => {
        expect(split(documentOf(renderReport({ sections: [], command })).querySelector("pre").textContent)).toEqual(
          command,
        );
      }),
    );
  });

  it("stays under 3 MB for 500 assets over 15 years", async () => {
    const { page } = await traded(daily({ periods: 3780, assets: 500 }), { refresh: 250 });
    expect(Buffer.byteLength(page)).toBeLessThan(3e6);
  });

  it("thins a series without losing its ends or extremes", () => {
    const series = fc.array(fc.integer(), { minLength: 1, maxLength: 500, size: "max" });
    fc.assert(
      fc.property(series, fc.integer({ min: 1, max: 50 }), (values, buckets) => {
        const rows = thin(values, buckets);
        const kept = rows.map((row) => values[row]);
        expect(rows).toEqual(rows.toSorted((a, b) => a - b));
        expect(rows.length).toBeLessThanOrEqual(2 * buckets + 2);
        expect([rows[0], rows.at(-1)]).toEqual([0, values.length - 1]);
        expect([Math.min(...kept), Math.max(...kept)]).toEqual([Math.min(...values), Math.max(...values)]);
      }),
    );
  });
});
