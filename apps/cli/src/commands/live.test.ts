import { execFile } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { selectColumns, sliceRows } from "@eigenfolio/core";
import { panelToCsv } from "@eigenfolio/io";
import { meanRevertingMarket } from "@eigenfolio/simulate";
import { afterAll, beforeAll, describe, expect, it } from "vitest";

const folder = mkdtempSync(join(tmpdir(), "live-"));
afterAll(() => rmSync(folder, { recursive: true }));
const write = (name, text) => writeFileSync(join(folder, name), text);
const read = (name) => readFileSync(join(folder, name), "utf8");

const { returns } = meanRevertingMarket({ periods: 120, assets: 12, factors: 2 });
const prices = { ...returns, values: returns.values.map((value) => 1 + value) };
prices.values.forEach((growth, index) => (prices.values[index] = growth * (prices.values[index - 12] ?? 50)));
const csvOf = (panel) => [...panelToCsv(panel)].join("");
write("all.csv", csvOf(prices));
write("early.csv", csvOf(sliceRows(prices, 0, 100)));
write("recent.csv", csvOf(sliceRows(prices, 99)));
write("late.csv", csvOf(sliceRows(prices, 101)));
write(
  "revised.csv",
  csvOf({ ...prices, values: prices.values.map((price, index) => (index === 90 * 12 ? 1.05 * price : price)) }),
);
write("index.csv", csvOf(sliceRows(selectColumns(prices, [0], ["INDEX"]), 0, 119)));
write("blank.csv", csvOf({ ...prices, values: prices.values.slice().fill(NaN, -12) }));
write("holiday.csv", csvOf({ ...prices, values: prices.values.slice().copyWithin(-12, -24, -12).fill(NaN, -1) }));
const withLast = (change) =>
  csvOf({ ...prices, values: prices.values.map((p, at) => (at >= 119 * 12 ? change(p, at % 12) : p)) });
const lastDate = prices.dates[119];
write(
  "split.csv",
  withLast((price, column) => (column === 0 ? (2 * price) / 3 : price)),
);
write(
  "thin.csv",
  withLast((price, column) => (column < 3 ? NaN : price)),
);
write("year.csv", csvOf(prices).replace(lastDate, "2081-03-13"));
write("vendor.csv", "ticker,value\nS01 US Equity,20000\n");
write("cents.csv", "ticker,value\nS01,20000000\n");
write("holdings.csv", "ticker,value\nS01,1000\nGOLD,50\n");

function cli(line) {
  const words = `${line} --input prices --factors 2 --corr-window 60 --residual-window 30 --threads 1`.split(" ");
  const main = join(import.meta.dirname, "../../dist/main.js");
  return new Promise((resolve) =>
    execFile(process.execPath, [main, ...words], { cwd: folder }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    ),
  );
}

let early;
beforeAll(async () => {
  await cli("live early.csv --state early.json --refresh 7");
  early = read("early.json");
});

describe.concurrent("live", () => {
  it("takes shares, writes tickets and breaks, and changes no file in a dry run", async () => {
    const account = "--state shares.json --equity 1e6 --lot 10";
    await cli(`live early.csv ${account} --out shares`);
    const files = () => ["shares.json", "shares/orders.csv", "shares/tickets.csv"].map(read);
    const before = files();
    expect(before[2]).toMatch(/^date,asset,side,shares,price,value\n[\d-]+,S\d+,(buy|short),\d+0,/);
    write("shares.csv", "ticker,shares\nS01,-7\n");
    write("dry.json", JSON.stringify({ options: { dryRun: true, out: "shares" } }));
    const next = `live all.csv ${account} --holdings shares.csv --json`;
    const dry = await Promise.all([`${next} --out shares --dry-run`, `${next} --config dry.json`].map(cli));
    expect((await cli(`${next} --out shares --dry-run --no-such-flag`)).status).toBe(2);
    expect(files()).toEqual(before);
    const real = JSON.parse((await cli(`${next} --out shares`)).stdout);
    for (const { stdout } of dry) expect(JSON.parse(stdout)).toEqual({ ...real, dryRun: true });
    expect(read("shares/breaks.csv")).toMatch(/\nS01,shares,-?\d+,-7,/);
  });

  it("writes the holdings that exact fills leave, which the next run takes with no break", async () => {
    const account = "--state paper.json --equity 1e6 --lot 10";
    await cli(`live early.csv ${account} --out paper`);
    const next = JSON.parse((await cli(`live all.csv ${account} --holdings paper/after-fills.csv --json`)).stdout);
    expect(next.breaks).toEqual([]);
    expect(next.orders.some(({ holding }) => holding !== 0)).toBe(true);
  });

  it("reaches the batch's decision from recent rows alone, and a second run changes nothing", async () => {
    write("twice.json", early);
    const line = "live recent.csv --state twice.json --refresh 7 --equity 1e6 --holdings holdings.csv --json";
    const first = await cli(line);
    const written = statSync(join(folder, "twice.json"));
    expect((await cli(line)).stdout).toBe(first.stdout);
    expect(statSync(join(folder, "twice.json"))).toMatchObject({ ino: written.ino, mtimeMs: written.mtimeMs });

    const { latest, orders, unknown } = JSON.parse(first.stdout);
    const batch = JSON.parse((await cli("statarb all.csv --refresh 7 --json")).stdout).latest;
    expect(orders).toHaveLength(12);
    for (const { asset, trade } of orders) {
      expect(latest.weights[asset]).toBeCloseTo(batch.weights[asset], 7);
      expect(trade).toBeCloseTo(1e6 * batch.targets[asset] - (asset === "S01" ? 1000 : 0), 2);
    }
    expect(unknown).toEqual([{ asset: "GOLD", holding: 50 }]);
  });

  it.each([
    ["options", "all.csv --refresh 5", /options\.json: .*refresh was 7 and is now 5/],
    ["revised", "revised.csv --refresh 7", /return of S01 on .*--accept-revisions/],
    ["skipped", "late.csv --refresh 7", /periods may be missing/],
    ["unpriced", "blank.csv --refresh 7", /main file has no data from.*decided only once/s],
    ["split", "split.csv --refresh 7", /S01 moved -3.*--confirm S01\n/s],
    ["thin", "thin.csv --refresh 7", new RegExp(`lacks 3 of the usual 12 prices.*--confirm ${lastDate}`, "s")],
    ["holiday", "holiday.csv --refresh 7", /No price moved/],
    ["year", "year.csv --refresh 7", /--confirm 2081-03-13/],
    [
      "vendor",
      "split.csv --refresh 7 --equity 1e6 --holdings vendor.csv --confirm S01",
      /--confirm 'S01,S01 US Equity'/,
    ],
    ["cents", "all.csv --refresh 7 --equity 1e6 --holdings cents.csv", /20.0 times the equity.*--confirm holdings/s],
    ["equity", "all.csv --refresh 7 --holdings holdings.csv", /--equity/],
    ["damaged", "all.csv --refresh 7", /damaged\.json: The checkpoint is damaged/],
  ])("leaves the state as it was after a refusal: %s", async (name, words, message) => {
    const state = name === "damaged" ? early.slice(0, 2000) : early;
    write(`${name}.json`, state);
    expect(await cli(`live ${words} --state ${name}.json`)).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(message),
    });
    expect(read(`${name}.json`)).toBe(state);
  });

  it("tells of what was confirmed, and of orders that cannot be made", async () => {
    write("last.csv", "ticker,value\nS12,123\n");
    const line = `live holiday.csv --state copied.json --equity 1e6 --holdings last.csv --confirm ${lastDate} --json`;
    const { warnings } = JSON.parse((await cli(line)).stdout);
    expect(warnings).toContainEqual(expect.objectContaining({ code: "confirmed" }));
    expect(warnings).toContainEqual(expect.objectContaining({ code: "frozen-orders", assets: ["S12"] }));
  });

  it.each([
    ["split", "S01"],
    ["year", "2081-03-13"],
  ])("takes back a run on %s.csv, and gives the orders of a session that never saw it", async (file, name) => {
    for (const state of ["clean", "redone"]) write(`${file}-${state}.json`, early);
    const run = (words, state) => cli(`live ${words} --state ${file}-${state}.json --refresh 7 --equity 1e6`);
    const clean = await run("recent.csv", "clean");
    expect(await run(`${file}.csv --confirm ${name}`, "redone")).toMatchObject({ status: 0 });
    expect((await run("recent.csv", "redone")).stderr).toMatch(/--redo/);
    expect(await run("recent.csv --redo", "redone")).toMatchObject({ status: 0, stdout: clean.stdout });
  });

  it("dates its orders, says when they fill, leaves none after a stop, and can print them again", async () => {
    const line = "--state dated.json --equity 1e6 --lag 1 --out dated";
    const date = prices.dates[99];
    const { stdout } = await cli(`live early.csv ${line}`);
    expect(stdout).toContain(`Orders of ${date}, for`);
    expect(stdout).toContain(`To fill at the next close after ${date}`);
    const orders = read("dated/orders.csv");
    expect(orders).toMatch(
      new RegExp(`^asset,holding,target,trade,date,price,shares\n(.*,${date},[\\d.]+,-?\\d+\n){12}$`),
    );
    expect(await cli(`live split.csv ${line}`)).toMatchObject({ status: 2 });
    expect(existsSync(join(folder, "dated/orders.csv"))).toBe(false);
    await cli(`live early.csv ${line}`);
    expect(read("dated/orders.csv")).toBe(orders);
  });

  it("stops when a file that a plugin imports has changed, but not for the sizing in its config", async () => {
    const configWith = (size) => `import { defineRule, z } from "@eigenfolio/core";
      import { side } from "./side.mjs";
      const mine = defineRule("mine", z.object({}), (_, { held }) => ({ positions: held.map(() => side) }));
      export default { plugins: [mine], options: { rule: "mine", state: "./coded.json", positionSize: ${size} } };`;
    const run = (words = "") => cli(`live all.csv --config coded.mjs${words}`);
    write("side.mjs", "export const side = 1;");
    write("coded.mjs", configWith(0.02));
    await run();
    write("coded.mjs", configWith(0.03));
    expect(await run()).toMatchObject({ status: 0 });
    write("side.mjs", "export const side = -1;");
    expect((await run()).stderr).toMatch(/code of the plugin "mine" has changed.*--confirm mine/s);
    expect(await run(" --confirm mine")).toMatchObject({ status: 0 });
  });

  it("says so when no member has joined yet", async () => {
    write("members.csv", "ticker,from\nS01,2099-01-01\n");
    expect((await cli("live all.csv --state waiting.json --members members.csv")).stderr).toMatch(
      /enough eligible assets.*--members/,
    );
  });

  it.each([
    ["short", "recent.csv", /only 20/],
    ["volume", "all.csv --volume early.csv", /no values of volume on .*decided only once/],
    ["index", "all.csv --benchmark index.csv", /no values of benchmark on .*decided only once/],
  ])("writes no state after a first run is refused: %s", async (name, words, message) => {
    expect((await cli(`live ${words} --state ${name}.json`)).stderr).toMatch(message);
    expect(existsSync(join(folder, `${name}.json`))).toBe(false);
  });

  it("does not overwrite a state that another run wrote meanwhile", async () => {
    write(
      "rival.mjs",
      `import { writeFileSync } from "node:fs";
      import { defineRule, z } from "@eigenfolio/core";
      const rival = defineRule("rival", z.object({}), (_, { held }) => (writeFileSync("raced.json", "theirs"), { positions: held }));
      export default { plugins: [rival], options: { rule: "rival" } };`,
    );
    expect((await cli("live all.csv --state raced.json --config rival.mjs")).stderr).toMatch(
      /Another run changed raced\.json/,
    );
    expect(read("raced.json")).toBe("theirs");
  });
});
