import { spawnSync } from "node:child_process";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { selectColumns } from "@eigenfolio/core";
import { panelToCsv } from "@eigenfolio/io";
import { meanRevertingMarket, weakFactorMarket } from "@eigenfolio/simulate";
import { chromium } from "playwright-core";
import { preview } from "vite";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it } from "vitest";

const executablePath = process.env.PATH.split(delimiter)
  .map((folder) => join(folder, "chromium"))
  .find(existsSync);

it.runIf(process.env.REQUIRE_CHROMIUM)("has a chromium on PATH", () => expect(executablePath).toBeDefined());

describe.skipIf(!executablePath)("the built playground, in Chromium", () => {
  const hostile = "<img src=x onerror=console.error(1)>";
  const cliPath = join(import.meta.dirname, "../../cli/dist/main.js");
  let folder, server, browser, page, faults;

  const cli = (...words) => spawnSync(process.execPath, [cliPath, ...words], { cwd: folder, encoding: "utf8" });
  const settled = () => page.locator('main[aria-busy="false"]').waitFor();
  const rowsOf = async (name) => {
    const rows = await page.getByRole("group", { name }).first().locator("tbody tr").allInnerTexts();
    return rows.map((row) => row.split("\t"));
  };
  async function choose(name) {
    await page.getByLabel("Drop or choose").setInputFiles(join(folder, name));
    await settled();
  }
  /** A real drag from the desktop, which alone can carry a folder. */
  async function drop(...names) {
    const session = await page.context().newCDPSession(page);
    const data = { items: [], files: names.map((name) => join(folder, name)), dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await session.send("Input.dispatchDragEvent", { type, x: 700, y: 300, data });
    }
  }
  async function expectCommandToAgree() {
    await settled();
    const { outOfSample } = JSON.parse(cli(...(await commandOnPage()), "--json").stdout);
    expect((await rowsOf("Out of sample"))[0][1]).toBe(outOfSample.maxSharpe.toFixed(3));
  }
  const alertText = () => page.getByRole("alert").locator("p").innerText();
  const marked = () => page.locator('[aria-invalid="true"]').evaluateAll((all) => all.map(({ name }) => name));
  const shows = (text) => page.locator("#page header", { hasText: text }).waitFor();
  async function type(name, value) {
    await page.getByRole("spinbutton", { name }).fill(String(value));
    await settled();
  }
  async function commandOnPage() {
    const [, ...words] = (await page.locator("pre").textContent()).split(" ");
    return words;
  }
  async function download(name) {
    const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name }).click()]);
    const path = join(folder, file.suggestedFilename());
    await file.saveAs(path);
    return path;
  }

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "playground-"));
    const write = (name, panel) => writeFileSync(join(folder, name), [...panelToCsv(panel)].join(""));
    const monthly = weakFactorMarket({ periods: 300, assets: 20 }).returns;
    const daily = meanRevertingMarket({ periods: 400, assets: 30 }).returns;
    const levels = new Float64Array(monthly.columns).fill(100);
    write("monthly.csv", { ...monthly, assets: monthly.assets.with(0, hostile) });
    write("prices.csv", {
      ...monthly,
      values: monthly.values.map((value, cell) => (levels[cell % levels.length] *= 1 + value)),
    });
    mkdirSync(join(folder, "tickers"));
    // A browser lists a hundred files at a time.
    const many = weakFactorMarket({ periods: 260, assets: 105 }).returns;
    many.assets.forEach((asset, column) =>
      write(`tickers/${asset}.csv`, { ...selectColumns(many, [column]), assets: ["return"] }),
    );
    write("rates.csv", { ...monthly, assets: ["RF"], columns: 1, values: new Float64Array(monthly.rows).fill(0.002) });
    write("daily.csv", { ...daily, assets: daily.assets.with(0, hostile) });
    writeFileSync(
      join(folder, "bad.csv"),
      "date,A,B\n2020-01-01,0.01,0.02\n2020-01-02,oops,-0.01\n2020-01-03,0.02,0.01\n",
    );
    server = await preview({ root: join(import.meta.dirname, ".."), preview: { host: "127.0.0.1", port: 0 } });
    browser = await chromium.launch({ executablePath });
  });

  afterAll(async () => {
    await browser?.close();
    await server?.close();
    rmSync(folder, { recursive: true });
  });

  beforeEach(async () => {
    const [home] = server.resolvedUrls.local;
    faults = [];
    page = await browser.newPage();
    page.setDefaultTimeout(100_000);
    page.on("console", (message) => ["error", "warning"].includes(message.type()) && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => {
      const isOwn = [home, "blob:", "file:"].some((start) => request.url().startsWith(start));
      if (request.method() !== "GET" || !isOwn) faults.push(`${request.method()} ${request.url()}`);
    });
    await page.goto(home);
    await page.getByRole("spinbutton", { name: "γ" }).waitFor();
  });

  afterEach(async () => {
    expect(await page.locator("img").count()).toBe(0);
    expect(faults).toEqual([]);
    await page.close();
  });

  it("opens on a simulated market, and shows only the last of several quick changes", async () => {
    const gamma = page.getByRole("spinbutton", { name: "γ" });
    for (let press = 0; press < 3; press++) await gamma.press("ArrowUp");
    await settled();
    expect(await page.locator(".notice").innerText()).toMatch("simulated");
    expect((await rowsOf("Out of sample"))[0][0]).toBe("RP-PCA (γ = 13)");
  });

  it("never finishes a run that a change has overtaken", async () => {
    await settled();
    const [worker] = page.workers();
    await worker.evaluate(() => {
      const post = postMessage;
      globalThis.finished = [];
      globalThis.postMessage = (reply) => {
        if (reply.type === "result") globalThis.finished.push(reply.html.match(/costBps<\/dt><dd>(\d+)/)[1]);
        // The change arrives while the run is at its first block of dates.
        if (reply.share !== undefined && !globalThis.overtaken) {
          globalThis.overtaken = true;
          const data = { type: "run", id: reply.id, study: "statarb", values: { costBps: "7" } };
          dispatchEvent(new MessageEvent("message", { data }));
        }
        post(reply);
      };
    });
    await page.getByLabel("Statistical arbitrage").check();
    await expect.poll(() => worker.evaluate(() => globalThis.finished), { timeout: 100_000 }).toEqual(["7"]);
  });

  it("shows the CLI's figures for a file, before and after γ changes", async () => {
    await choose("monthly.csv");
    for (const gamma of [10, 2.5]) {
      await type("γ", gamma);
      const json = JSON.parse(cli("factors", "monthly.csv", "--gamma", String(gamma), "--json").stdout);
      for (const [name, { maxSharpe, pricing }] of [
        ["In sample", json.inSample],
        ["Out of sample", json.outOfSample],
      ]) {
        const [[model, sharpe, , , alpha]] = await rowsOf(name);
        expect([model, sharpe, alpha]).toEqual([
          `RP-PCA (γ = ${gamma})`,
          maxSharpe.toFixed(3),
          `${(100 * pricing.rmsAlpha).toFixed(3)}%`,
        ]);
      }
    }
    expect(await page.locator("#page").textContent()).toContain(hostile);
    expect(await page.getByRole("status").innerText()).toMatch("reusing");
    cli("factors", "monthly.csv", "--gamma", "2.5", "--out", "out");
    expect(readFileSync(await download("Download weights"), "utf8")).toBe(
      readFileSync(join(folder, "out/weights.csv"), "utf8"),
    );
  });

  it.each([
    ["Factor study", "monthly.csv", "Out of sample", [0, 1], (json) => json.outOfSample.maxSharpe.toFixed(3)],
    ["Statistical arbitrage", "daily.csv", "Before and after", [3, 2], (json) => json.performance.sharpe.toFixed(2)],
  ])(
    "%s: the command gives the page's figure with every estimator",
    async (study, file, table, [row, cell], figureOf) => {
      await page.getByLabel(study).check();
      await choose(file);
      await type("Factors K", 3);
      const estimator = page.getByRole("combobox", { name: "Estimator" });
      const names = await estimator.locator("option").allInnerTexts();
      expect(names).toContain("pca");
      for (const name of names) {
        await estimator.selectOption(name);
        await settled();
        const json = JSON.parse(cli(...(await commandOnPage()), "--json").stdout);
        expect((await rowsOf(table))[row][cell], name).toBe(figureOf(json));
      }
    },
  );

  it("takes a file of rates, and lets a typed rate replace it", async () => {
    await choose("prices.csv");
    await page.getByLabel("File with an RF column").setInputFiles(join(folder, "rates.csv"));
    await page.getByLabel("That file holds").selectOption("returns");
    await expectCommandToAgree();
    await type("Rate, % a year", 5);
    expect(await page.getByRole("alert").innerText()).toMatch("Clear one of them");
    await page.getByRole("button", { name: "Clear this file" }).click();
    await expectCommandToAgree();
  });

  it("reads a file by the columns that are named, as the command does", async () => {
    const { dates, assets, values } = weakFactorMarket({ periods: 300, assets: 20 }).returns;
    const lines = Array.from(values, (value, at) => {
      const key = `${at % 4},${Math.floor((at % assets.length) / 4)},${dates[Math.floor(at / assets.length)].replaceAll("-", "")}`;
      return `${key},VW,${value}\n${key},EW,0`;
    });
    writeFileSync(join(folder, "long.csv"), ["Signal,Rang,Monat,Gewicht,Rendite", ...lines].join("\n"));
    await choose("long.csv");
    await page.getByLabel("Column of dates").fill("Monat");
    await page.getByLabel("Columns that name assets").fill("Signal,Rang");
    await page.getByLabel("Keep rows where").fill("Gewicht=VW; Gewicht=other");
    await settled();
    const { outOfSample } = JSON.parse(cli(...(await commandOnPage()), "--json").stdout);
    expect((await rowsOf("Out of sample"))[0][1]).toBe(outOfSample.maxSharpe.toFixed(3));
  });

  it("reads a file again when it is mended and chosen again", async () => {
    copyFileSync(join(folder, "bad.csv"), join(folder, "mended.csv"));
    await choose("mended.csv");
    copyFileSync(join(folder, "monthly.csv"), join(folder, "mended.csv"));
    await choose("mended.csv");
    expect(await page.getByRole("status").innerText()).toMatch("Done");
  });

  it("counts factors as the command does, and offers no weights for that", async () => {
    await page.getByLabel("Number of factors").check();
    await choose("monthly.csv");
    const { spectrum } = JSON.parse(cli(...(await commandOnPage()), "--json").stdout);
    expect((await rowsOf("Spectrum"))[0][1]).toBe(spectrum[0].toExponential(3));
    expect(await page.getByRole("button", { name: "Download weights" }).isDisabled()).toBe(true);
  });

  it("reuses scores when costs change, draws any asset, and downloads the CLI's weights", async () => {
    await page.getByLabel("Statistical arbitrage").check();
    await choose("daily.csv");
    await type("Cost", 1);
    expect(await page.getByRole("status").innerText()).toMatch("reusing");
    const { performance, latest } = JSON.parse(cli("statarb", "daily.csv", "--cost-bps", "1", "--json").stdout);
    const [, , net] = (await rowsOf("Before and after costs")).find(([name]) => name === "Sharpe ratio");
    expect(net).toBe(performance.sharpe.toFixed(2));

    await page.getByLabel("Show the signal of").selectOption(hostile);
    await page.locator("#score figcaption", { hasText: hostile }).waitFor();

    const [, ...lines] = readFileSync(await download("Download weights"), "utf8")
      .trim()
      .split("\n");
    expect(lines).toHaveLength(30);
    for (const [, asset, target] of lines.map((line) => line.split(","))) {
      expect(Number(target)).toBeCloseTo(latest.targets[asset], 9);
    }
  });

  it("runs the learned strategy with its own defaults, as the CLI does", async () => {
    await page.getByLabel("Statistical arbitrage").check();
    await page.getByRole("combobox", { name: "Strategy" }).selectOption("learned");
    await choose("daily.csv");
    const { performance } = JSON.parse(cli("statarb", "daily.csv", "--strategy", "learned", "--json").stdout);
    const [, , net] = (await rowsOf("Before and after costs")).find(([name]) => name === "Sharpe ratio");
    expect(net).toBe(performance.sharpe.toFixed(2));
    expect(await page.locator("#page h3").allInnerTexts()).toContain("Coefficients over time");
    expect(await page.locator("#page").innerText()).not.toMatch(/S-score|Half-li|Round trips/);
  });

  it("asks for the risk-free rate of prices, and downloads a report whose command gives its figures", async () => {
    await choose("prices.csv");
    expect(await page.getByRole("alert").innerText()).toMatch("total returns");
    await page.getByRole("button", { name: "Rate, % a year" }).press("Enter");
    await page.keyboard.type("3");
    await settled();
    await page.goto(pathToFileURL(await download("Download report")).href);
    const words = await commandOnPage();
    expect(words).toContain("--risk-free=3%");
    const { outOfSample } = JSON.parse(cli(...words, "--json").stdout);
    expect((await rowsOf("Out of sample"))[0][1]).toBe(outOfSample.maxSharpe.toFixed(3));
    await page.setViewportSize({ width: 360, height: 700 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });

  it("takes a dropped file for the rate that it asked for", async () => {
    await choose("prices.csv");
    expect(await marked()).toEqual(["riskFree", "riskFreeFile"]);
    expect(await alertText()).not.toMatch("command line");
    await drop("rates.csv");
    await page.getByLabel("That file holds").selectOption("returns");
    await shows(/prices\.csv.*from rates\.csv/);
    await expectCommandToAgree();
  });

  it("asks which file is the rate where it cannot know, and keeps its results if the user backs out", async () => {
    await drop("rates.csv", "prices.csv");
    await page.getByRole("button", { name: "rates.csv holds it" }).click();
    await page.getByLabel("That file holds").selectOption("returns");
    await shows(/prices\.csv.*from rates\.csv/);
    await choose("monthly.csv");
    await drop("daily.csv");
    await page.getByRole("button", { name: "Cancel" }).click();
    await drop("rates.csv");
    await page.getByRole("button", { name: "The risk-free rate" }).click();
    await page.getByLabel("That file holds").selectOption("returns");
    await shows(/monthly\.csv.*from rates\.csv/);
  });

  it("reads a dropped folder as the command does, and says when a file in it has changed", async () => {
    await drop("tickers");
    await page.locator("#chosen", { hasText: "tickers" }).waitFor();
    await page.getByLabel("Rate, % a year").evaluate((input) => (input.closest("details").open = true));
    await type("Rate, % a year", 0);
    await shows("105 files");
    expect(await commandOnPage()).toContain("./tickers");
    await expectCommandToAgree();
    utimesSync(join(folder, "tickers", weakFactorMarket({ assets: 105 }).returns.assets[7] + ".csv"), 1, 1);
    await type("γ", 3);
    expect(await alertText()).toMatch(/^"tickers\/.*" has been changed or moved/);
  });

  it("says when a file was saved again, whichever option is changed next", async () => {
    copyFileSync(join(folder, "monthly.csv"), join(folder, "saved.csv"));
    await choose("saved.csv");
    copyFileSync(join(folder, "prices.csv"), join(folder, "saved.csv"));
    await type("γ", 3);
    expect(await alertText()).toBe(
      '"saved.csv" has been changed or moved since it was chosen. Drop or choose it again.',
    );
  });

  it("words each error as the form does, and marks the control at fault", async () => {
    await choose("prices.csv");
    for (const [label, bad, good, name, message] of [
      ["Rate, % a year", 150, 3, "riskFree", /^“Rate, % a year” is 150, .* For 3% a year, type 3\.$/],
      ["γ", -2, 10, "gamma", /^“Weight on means γ” is -2, but/],
      ["Factors K", 25, 2, "factors", /“Factors K” is 25, .* Lower “Factors K”/],
      ["Minimum coverage", 95, 0.9, "minCoverage", /^“Minimum coverage” is 95, but it must be at most 1/],
    ]) {
      await type(label, bad);
      expect(await alertText()).toMatch(message);
      expect(await marked()).toEqual([name]);
      await type(label, good);
    }
  });

  it("uses the K that a blank control shows, whatever the estimator", async () => {
    await page.getByLabel("Statistical arbitrage").check();
    await choose("daily.csv");
    await page.getByRole("combobox", { name: "Estimator" }).selectOption("pca");
    await type("Factors K", "");
    const shown = await page.getByRole("spinbutton", { name: "Factors K" }).getAttribute("placeholder");
    expect(await page.locator('dt:text-is("estimator.factors") + dd').innerText()).toBe(shown);
  });

  it("runs the learned strategy as the command does", async () => {
    await choose("daily.csv");
    await page.getByLabel("Statistical arbitrage").check();
    await page.getByRole("combobox", { name: "Strategy" }).selectOption("learned");
    await settled();
    const { performance } = JSON.parse(cli(...(await commandOnPage()), "--json").stdout);
    expect(await page.locator(".tiles b").nth(1).innerText()).toBe(`${(100 * performance.totalReturn).toFixed(1)}%`);
  });

  it("shows an error on a phone's screen, without covering the control that it leads to", async () => {
    await page.setViewportSize({ width: 390, height: 660 });
    await type("Minimum coverage", 95);
    const alert = await page.getByRole("alert").boundingBox();
    expect([alert.y >= 0, alert.y + alert.height <= 660]).toEqual([true, true]);
    await page.evaluate(() => scrollTo(0, 0));
    await page.getByRole("button", { name: "Go to" }).click();
    const control = await page.locator(":focus").boundingBox();
    expect([control.y >= alert.y + alert.height, control.y + control.height <= 660]).toEqual([true, true]);
  });

  it("says how to reproduce a simulated market, or several files, from a clone", async () => {
    await settled();
    const report = readFileSync(await download("Download report"), "utf8");
    expect(report).toMatch(/build:cli.*apps\/cli\/dist\/main\.js.*eigenfolio demo --out demo/);
    cli("demo", "--out", "demo");
    await expectCommandToAgree();
    await page.getByLabel("Statistical arbitrage").check();
    await settled();
    const { performance } = JSON.parse(cli(...(await commandOnPage()), "--json").stdout);
    expect(await page.locator(".tiles b").first().innerText()).toBe(performance.sharpe.toFixed(2));
    await page.getByLabel("Number of factors").check();
    await drop(
      ...readdirSync(join(folder, "tickers"))
        .slice(0, 12)
        .map((name) => `tickers/${name}`),
    );
    await page.getByRole("button", { name: "No, study them all" }).click();
    await page.getByText("Put the 12 files in a folder of their own").waitFor();
  });

  it("shows the CLI's message for a bad file that is dropped, and no stale results", async () => {
    await choose("monthly.csv");
    await drop("bad.csv");
    await page.getByRole("button", { name: "Prices or returns to study" }).click();
    const message = await page.getByRole("alert").locator("p").innerText();
    expect(message).toMatch("oops");
    expect(cli("factors", "bad.csv").stderr).toContain(`error: ${message}`);
    expect(await page.locator(".report").count()).toBe(0);
    expect(await page.getByRole("button", { name: "Download report" }).isDisabled()).toBe(true);
  });
});
