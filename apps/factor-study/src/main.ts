#!/usr/bin/env node
import { InputError, messageOf } from "@eigenfolio/core";
import { readFactors, readReturns } from "@eigenfolio/io/node";
import { simulation } from "./simulation.js";
import { table1 } from "./table-1.js";
import { table2Panel } from "./table-2.js";

const markets = 20;
const usage = "Usage: factor-study [DECILES [EXTREMES FAMA_FRENCH]], which are files of monthly excess returns";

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
  if (![0, 1, 3].includes(words.length) || words.some((word) => word.startsWith("--"))) throw new InputError(usage);
  const returns = words.length > 0 ? await readExcessReturns(words[0]) : undefined;
  const rfs = returns &&
    words.length > 1 && {
      extremes: await readExcessReturns(words[1]),
      famaFrench: await readFactors(words[2], { returns }, { input: "auto" }),
    };
  show(
    `Correlation with each true factor out of sample, and monthly Sharpe ratios: the mean of ${markets} simulated markets`,
    [...simulation(markets)].map(([gamma, row]) => [`γ = ${gamma}`, row]),
  );
  if (returns) show("\nTable 1 of the Journal of Econometrics paper, with its errors", await table1(returns));
  if (returns && rfs) {
    for (const [panel, assets] of Object.entries({ A: rfs.extremes, B: returns })) {
      const title = `\nTable 2 of the Review of Financial Studies paper, panel ${panel}: ${assets.columns} portfolios`;
      show(title, await table2Panel(assets, rfs.famaFrench));
    }
  }
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 2;
}
