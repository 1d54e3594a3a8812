import { describe, expect, it } from "vitest";
import { readReturns } from "../index.js";

const read = (lines, options) => readReturns(new File([`${lines.join("\n")}\n`], "data.csv"), options);

describe("WRDS's descriptive headings", () => {
  it.each([
    ["Price - Close - Daily", "Adjustment Factor (Issue)-Cumulative by Ex-Date", "50,1.25", "40,1", 0],
    ["Price - Close - Daily", "Adjustment Factor", "50,1.25", "40,1", 0],
    ["Price - Close - Daily", "Daily Total Return Factor", "50,1", "50,1.03", 0.03],
    ["Price - Close - Monthly", "Monthly Total Return Factor", "50,1", "50,1.03", 0.03],
    ["Price or Bid/Ask Average", "Cumulative Factor to Adjust Prices", "100,2", "-51,1", 0.02],
    ["Holding Period Return", "Delisting Return", "-0.02,", "0.01,-0.5", -0.495],
    ["Returns without Dividends", "Delisting Return without Dividends", "-0.02,", "0.01,-0.5", -0.495],
  ])("complete %s by %s", async (column, companion, first, second, expected) => {
    const lines = [
      `date,PERMNO,${column},${companion}`,
      ...[1, 2, 3, 4].map((day) => `2021-03-0${day},1,${day < 4 ? first : second}`),
    ];
    const { returns } = await read(lines, { column, input: column.startsWith("Price") ? "prices" : "returns" });
    expect(returns.values.at(-1)).toBeCloseTo(expected, 12);
  });
});

describe("two columns of prices", () => {
  const price = (row) => 50 + 2 * Math.sin(row * row);
  const file = (headings, first) => [
    `date,${headings}`,
    ...Array.from({ length: 40 }, (_, row) => `${1980 + row}-12-31,${first(row)},${price(row)}`),
  ];

  it.each([
    ["Avaus,Loppu", (row) => price(row - 1) + 0.2 * Math.cos(row)],
    ["Mở cửa,Đóng cửa", (row) => price(row) + 1],
    ["Geld,Brief", (row) => price(row) - 0.1],
    ["Bid,Ask", (row) => price(row) - 0.1],
  ])("under %s are one asset's quotes", async (headings, first) => {
    await expect(read(file(headings, first), { input: "prices" })).rejects.toMatchObject({ options: ["column"] });
  });

  it("are two assets if they only move together", async () => {
    const twins = file("BID,GOOG", (row) => price(row) - 0.1);
    expect((await read(twins, { input: "prices" })).returns.assets).toEqual(["BID", "GOOG"]);
  });
});
