import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";

const main = fileURLToPath(new URL("../../dist/main.js", import.meta.url));
const inspect = (input, ...words) =>
  spawnSync(process.execPath, [main, "inspect", "-", ...words], {
    input,
    encoding: "utf8",
    env: { ...process.env, TZ: "Pacific/Auckland" },
  });

const boards = 'Tag,Aktie,Markt,Kurs,Stück\n202001,A,"X, Y",100,5\n202002,A,"X, Y",110,6\n202002,A,Z,7,8\n';

it("takes the columns' parts from flags, whose values may hold commas", () => {
  const flags = ["--date-column", "Tag", "--column", "Kurs", "--json"];
  expect(inspect(boards, ...flags, "--asset-column", "Aktie").stderr).toMatch(/"Markt=X, Y".*--where/);
  const { stdout } = inspect(boards, ...flags, "--asset-column", "Aktie,Markt", "--where", "Markt=X, Y");
  expect(JSON.parse(stdout)).toMatchObject({ names: ["A X, Y"], meanReturn: expect.closeTo(0.1, 14) });
});

it("inspects standard input, and names the flag that settles a doubt", () => {
  const text = "date,A\n01/02/2024,100\n02/02/2024,110\n";
  expect(inspect(text)).toMatchObject({ status: 2, stderr: expect.stringContaining("--date-order") });
  const { stdout } = inspect(text, "--date-order", "dmy", "--json");
  expect(JSON.parse(stdout)).toMatchObject({
    input: "prices",
    periods: 1,
    from: "2024-02-02",
    meanReturn: expect.closeTo(0.1, 14),
  });
});
