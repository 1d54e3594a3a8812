import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { builtInStudies, runStudy, studyNamed, sweep } from "@eigenfolio/pipeline";
import { meanRevertingMarket, weakFactorMarket } from "@eigenfolio/simulate";
import { barY, dot, text } from "@observablehq/plot";
import { launch } from "puppeteer-core";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { bars } from "./charts/bars.js";
import { figure } from "./charts/figure.js";
import { timeSeries } from "./charts/time-series.js";
import { findingsSection, renderReport, scoreChart, studySection, sweepSection } from "./index.js";

const hebrew = "תל אביב 125";
const family = "👨‍👩‍👧‍👦";
const awkward = [
  "WESTERN_WAREHOUSE_AND_MARITIME_MANAGEMENT_COMPANY_COMMON_NEW",
  "三菱ＵＦＪフィナンシャル・グループ普通株式会社",
  hebrew,
  family.repeat(20),
  "صندوق الاستثمارات العامة",
  "Международные авиалинии ЖШЩ",
];
const named = (returns) => ({
  ...returns,
  assets: returns.assets.map((_, place) => awkward[place] ?? `${awkward[place % awkward.length]}${place}x`),
});
const daily = (periods) => named(meanRevertingMarket({ periods, assets: 18, factors: 2 }).returns);
const monthly = named(weakFactorMarket({ periods: 300, assets: 18 }).returns);
const small = { factors: 2, corrWindow: 60, residualWindow: 30 };
const ran = async (name, returns, settings) => studySection(await runStudy(studyNamed(name), returns, settings));
const drawn = (...charts) => findingsSection({ title: "Charts", verdicts: [] }, { headline: charts });

/** Twenty families of five assets. Only `kind7` loads on the second factor, from its first member to its last. */
function deciles() {
  const { returns } = weakFactorMarket({ periods: 120, assets: 100 });
  const assets = returns.assets.map((_, place) => `kind${Math.floor(place / 5)}_p${(place % 5) + 1}`);
  const values = returns.values.map((noise, cell) => {
    const [row, place] = [Math.floor(cell / 100), cell % 100];
    return (
      noise / 50 +
      0.05 * Math.sin(row) +
      (assets[place].startsWith("kind7") ? ((place % 5) - 2) * 0.02 * Math.cos(2 * row) : 0)
    );
  });
  return { ...returns, assets, values };
}

/** Every study is here by itself, with its defaults. An option that brings charts of its own needs a line. */
const sections = {
  ...Object.fromEntries(
    builtInStudies.map(({ name, takes }) => [name, () => ran(name, takes === "excess" ? monthly : daily(600))]),
  ),
  deciles: () => ran("factors", deciles(), { factors: 2, window: 100 }),
  "tiny returns": () =>
    ran(
      "factors",
      { ...monthly, values: monthly.values.map((value) => value / 300 - 2e-5) },
      { factors: 1, window: 297 },
    ),
  learned: () => ran("statarb", daily(400), { strategy: "learned", corrWindow: 60 }),
  capacity: async () => {
    const returns = daily(200);
    const [prices, volume] = [50, 1e5].map((level) => ({ ...returns, values: returns.values.map(() => level) }));
    const section = await ran("statarb", returns, { ...small, prices, volume, aum: 1e6, capacity: [1e4, 1e8, 1e9] });
    expect(section.body.html).toContain("by the size of the fund");
    return section;
  },
  "rival models": () =>
    ran("factors", monthly, { against: "pca,eigenportfolios,shrinkage", risk: true, jointTest: true, zeroBeta: true }),
  "no trades": () => ran("statarb", daily(300), { ...small, openLong: 50, openShort: 50 }),
  "three days": () => ran("statarb", daily(63), small),
  ruin: () => ran("statarb", daily(300), { ...small, positionSize: 50, maxLeverage: 5000 }),
  sweep: async () => {
    const grid = { openLong: [1, 1.123456789, 2], hedge: ["none", "factor"], costBps: [0, 1] };
    return sweepSection(await sweep(daily(600), { study: "statarb", grid, settings: small }));
  },
  "a Hebrew asset": async () => {
    const { result, options } = await runStudy(studyNamed("statarb"), daily(200), small);
    return drawn(scoreChart(result, options, hebrew));
  },
  "careless charts": () =>
    drawn(
      figure({ title: "Zeros", plot: () => ({ marks: [barY([0, 0, 0], { x: ["a", "b", "c"], y: Number })] }) }),
      timeSeries({
        title: "One date",
        dates: ["2020-01-02"],
        series: [{ label: hebrew, values: [0], colour: "red" }],
        y: {},
      }),
      bars(
        "Names",
        awkward.map((name, place) => ({ name, value: 1e9 * (place - 2) })),
        { label: awkward[0] },
      ),
      figure({
        title: awkward[0],
        plot: () => ({
          x: { tickRotate: -60 },
          y: { label: awkward[1].repeat(3) },
          marks: [dot, text].map((mark) =>
            mark(monthly.assets, { x: String, y: (_, place) => -1e-9 * place, text: String }),
          ),
        }),
      }),
    ),
};

/** Runs in the page. Lists the labels that leave their chart or meet another, and the text that is out of view. */
function faultsOnPage() {
  const { document, getComputedStyle } = globalThis;
  const faults = [];
  const pageWidth = document.documentElement.clientWidth;
  for (const svg of document.querySelectorAll("svg")) {
    const frame = svg.getBoundingClientRect();
    if (frame.width === 0) continue;
    const em = (parseFloat(getComputedStyle(svg).fontSize) * frame.width) / svg.viewBox.baseVal.width;
    const blame = (fault) => faults.push(`${svg.getAttribute("aria-label")}: ${fault}`);
    if (em < 9) blame(`text of ${em} px`);
    const labels = [...svg.querySelectorAll("text")].flatMap((label) => {
      // Firefox pads the client rectangle of SVG text.
      const [{ x, y, width, height }, { a, d, e, f }] = [label.getBBox(), label.getScreenCTM()];
      const [left, right, top, bottom] = [e + a * x, e + a * (x + width), f + d * y, f + d * (y + height)];
      // A line's box is taller than its ink, by up to a fifth of an em at each end.
      return width > 0
        ? { left, right, top: top + em / 5, bottom: bottom - em / 5, text: label.firstChild.textContent }
        : [];
    });
    labels.forEach(({ left, right, top, bottom, text }, place) => {
      const excess = Math.max(frame.left - left, right - frame.right, frame.top - top, bottom - frame.bottom);
      if (excess > 0.5) blame(`"${text}" leaves by ${excess} px`);
      for (const other of labels.slice(0, place)) {
        if (left < other.right && other.left < right && top < other.bottom && other.top < bottom) {
          blame(`"${text}" overprints "${other.text}"`);
        }
      }
    });
  }
  for (const block of document.querySelectorAll("th, td, dt, dd, li, p, h1, h3, figcaption, .legend, pre, .table")) {
    const isCut = block.getBoundingClientRect().right > pageWidth + 1 || block.scrollWidth > block.clientWidth + 1;
    if (isCut) faults.push(`"${block.textContent.slice(0, 80)}" is out of view`);
  }
  return faults;
}

/** Runs in the page. Firefox cannot be told to emulate print, so the print rules are turned on by hand. */
function usePrintRules() {
  for (const { media } of globalThis.document.styleSheets[0].cssRules) {
    if (media) media.mediaText = media.mediaText === "print" ? "all" : "not all";
  }
}

const pages = new Map();
async function pageOf(name) {
  const rest = { source: awkward.join(", "), command: ["eigenfolio", ...awkward], options: { file: awkward[0] } };
  if (!pages.has(name)) pages.set(name, renderReport({ sections: [await sections[name]()], ...rest }));
  return pages.get(name);
}

describe.each([
  { browser: "chrome", programs: ["chromium"], args: ["--no-sandbox"], required: process.env.REQUIRE_CHROMIUM },
  { browser: "firefox", programs: ["firefox-esr", "firefox"], args: [], required: process.env.REQUIRE_FIREFOX },
])("a report in $browser", ({ programs, required, ...options }) => {
  const executablePath = programs
    .flatMap((program) => process.env.PATH.split(delimiter).map((folder) => join(folder, program)))
    .find(existsSync);

  it.runIf(required)("has its browser on PATH", () => expect(executablePath).toBeDefined());

  describe.skipIf(!executablePath)("drawn", () => {
    let browser, page;
    beforeAll(async () => {
      browser = await launch({ ...options, executablePath, timeout: 100_000 });
      page = await browser.newPage();
    });
    afterAll(() => browser?.close());

    async function open(name, width = 1280) {
      await page.setViewport({ width, height: 800 });
      await page.setContent(await pageOf(name));
      await page.$$eval("details", (all) => all.forEach((details) => (details.open = true)));
    }
    const ticksOf = (title, axis) =>
      page.$eval(`svg[aria-label^="${title}"] [aria-label="${axis}-axis tick label"]`, ({ children }) =>
        [...children].map((label) => label.firstChild.textContent),
      );

    it.each(Object.keys(sections))(
      "%s: no label leaves its chart or meets another, and no figure is out of view",
      async (name) => {
        await open(name);
        expect(await page.$$eval("svg text", (labels) => labels.length)).toBeGreaterThan(3);
        // 718 px is A4 within margins of 1 cm.
        for (const width of [1280, 390, 718]) {
          await page.setViewport({ width, height: 800 });
          if (width === 718) await page.evaluate(usePrintRules);
          expect(await page.evaluate(faultsOnPage), `${width} px`).toEqual([]);
        }
      },
    );

    it("names first the family that a factor is made of", async () => {
      await open("deciles");
      const families = await ticksOf("F2 of RP-PCA", "y");
      expect([families[0], families.length]).toEqual(["kind7", 12]);
      const legend = await page.$eval('svg[aria-label^="F2 of"]', (svg) => svg.previousElementSibling.textContent);
      expect(legend).toMatch("▼p1▲p5");
    });

    it("draws no bar for a zero, and a flat line against a scale", async () => {
      await open("careless charts");
      const heights = await page.$$eval('[aria-label="Zeros"] rect', (all) => all.map((bar) => bar.getBBox().height));
      expect(heights).toEqual([0, 0, 0]);
      expect(await ticksOf("One date", "x")).toEqual(["2020-01-02"]);
      await open("no trades");
      expect((await ticksOf("Equity", "y")).length).toBeGreaterThan(2);
      expect(await page.$('svg[aria-label="Return by year"]')).toBeNull();
    });

    it("marks a very short run with its own dates, and withholds its Sharpe ratio everywhere", async () => {
      await open("three days");
      expect(await ticksOf("Equity", "x")).toEqual(daily(63).dates.slice(59));
      const ratios = await page.$$eval('[data-label="Sharpe"]', (cells) => cells.map((cell) => cell.textContent));
      expect(ratios).toEqual(["n/a"]);
    });

    it("cuts a name between whole characters, and keeps all of it for the pointer", async () => {
      await open("careless charts");
      const names = await ticksOf("Names", "y");
      expect(names).toHaveLength(awkward.length);
      expect(names[0]).toMatch(/^WESTERN.*….*NEW$/);
      expect(names[3].replaceAll(family, "")).toBe("…");
      expect(await page.$eval('[aria-label="Names"] text title', (title) => title.textContent)).toBe(awkward[0]);
    });

    it("keeps a title in order after a Hebrew name", async () => {
      await open("a Hebrew asset");
      const lefts = await page.$eval("figcaption", (caption) => {
        const range = globalThis.document.createRange();
        const leftOf = (node, place) => {
          range.setStart(node, place);
          range.setEnd(node, place + 1);
          return range.getBoundingClientRect().left;
        };
        const [name, rest] = [caption.firstChild.firstChild, caption.lastChild];
        return [leftOf(name, name.length - 1), leftOf(name, 0), leftOf(rest, 0), leftOf(rest, 2)];
      });
      expect(lefts).toEqual(lefts.toSorted((a, b) => a - b));
    });
  });
});
