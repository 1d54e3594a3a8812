#!/usr/bin/env node
import { InputError, messageOf } from "@eigenfolio/core";
import { readReturns } from "@eigenfolio/io/node";
import { simulation } from "./simulation.js";
import { table1 } from "./table-1.js";

const markets = 20;
const usage = "Usage: factor-study [FILE of monthly excess returns]";

function show(title: string, rows: Iterable<[string, Record<string, number>]>): void {
  const rounded = (row: Record<string, number>) =>
    Object.fromEntries(Object.entries(row).map(([name, figure]) => [name, Number(figure.toFixed(2))]));
  console.log(title);
  console.table(Object.fromEntries([...rows].map(([label, row]) => [label, rounded(row)])));
}

async function readExcessReturns(file: string) {
  const { returns, totalReturns, warnings } = await readReturns(file, { input: "auto" });
  if (totalReturns) {
    throw new InputError("The file holds total returns. Use `eigenfolio factors`, which takes --risk-free.");
  }
  for (const { message } of warnings) console.error(`warning: ${message}`);
  return returns;
}

try {
  const words = process.argv.slice(2);
  if (words.length > 1 || words[0]?.startsWith("--")) throw new InputError(usage);
  const returns = words.length > 0 ? await readExcessReturns(words[0]) : undefined;
  show(
    `Correlation with each true factor out of sample, and monthly Sharpe ratios: the mean of ${markets} simulated markets`,
    [...simulation(markets)].map(([gamma, row]) => [`γ = ${gamma}`, row]),
  );
  if (returns) show("\nTable 1, in and out of sample, with Lettau and Pelger's errors", await table1(returns));
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 2;
}
