import { listNames, periodsPerYearOf, type Panel, type Warning } from "@eigenfolio/core/host";
import { count } from "./messages.js";
import type { Input } from "./options.js";
import { assetProblems, coverageOf, jumpsOf, stillnessOf, type Finding } from "./problems/asset-checks.js";
import { dateProblems, duplicateCheck, otherUnits, similarNames } from "./problems/panel-checks.js";
import { seriesOf } from "./problems/series.js";
import type { Reading } from "./read-returns.js";
import { isRiskFree } from "./side/risk-free.js";

/** What was read, and what looks wrong in it. */
export interface Inspection {
  readonly input: Input;
  readonly description: string;
  readonly periods: number;
  readonly assets: number;
  /** The dates of the first and last returns. */
  readonly from: string;
  readonly to: string;
  readonly periodsPerYear?: number;
  /** How many returns are missing, and the mean of the rest. */
  readonly missing: number;
  readonly meanReturn: number;
  /** The reading's warnings, then one for each kind of problem, which names the worst cases and lists all its assets. */
  readonly problems: readonly Warning[];
  /** Every case behind the problems of single assets. */
  readonly findings: readonly Omit<Finding, "weight">[];
}

/** Counts a reading's returns and looks for faults in them. It changes nothing. */
export function inspect({ returns, input, description, warnings }: Reading): Inspection {
  const { dates, rows, columns } = returns;
  const { filled, present, sum } = tally(returns);
  const periodsPerYear = periodsPerYearOf(dates);
  const staleSpell = (periodsPerYear ?? 252) > 365 ? 30 : (periodsPerYear ?? 252) > 12 ? 10 : 4;
  const duplicatesOf = duplicateCheck();
  const listings = new Int32Array(rows + 1);
  const sizes: number[] = [];
  const found = [...similarNames(returns), ...jumpsOf(returns, input === "prices")];
  for (const series of seriesOf(returns)) {
    sizes.push(series.size);
    listings[Math.max(0, series.first)]++;
    listings[series.last + 1]--;
    found.push(...coverageOf(series, dates, filled), ...duplicatesOf(series));
    if (!isRiskFree(series.asset)) found.push(...stillnessOf(series, dates, staleSpell));
  }
  let listed = 0;
  const rank = new Map(Object.keys(assetProblems).map((code, index) => [code, index]));
  // Returns from prices have no units to get wrong.
  const findings = [...(input === "prices" ? [] : otherUnits(returns, sizes)), ...found].sort(
    (one, other) => (rank.get(one.code) ?? 0) - (rank.get(other.code) ?? 0) || other.weight - one.weight,
  );
  return {
    input,
    description,
    periods: rows,
    assets: columns,
    from: dates[0],
    to: dates[rows - 1],
    periodsPerYear,
    missing: rows * columns - present,
    meanReturn: sum / present,
    problems: [
      ...warnings,
      ...summarize(findings, dates),
      ...dateProblems(
        returns,
        filled,
        listings.map((change) => (listed += change)),
      ),
    ],
    findings: findings.map(({ code, asset, date, detail }) => ({ code, asset, date, detail })),
  };
}

function tally({ rows, columns, values }: Panel) {
  const filled = new Int32Array(rows);
  let [present, sum] = [0, 0];
  for (let row = 0; row < rows; row++) {
    for (let index = row * columns; index < (row + 1) * columns; index++) {
      if (Number.isNaN(values[index])) continue;
      filled[row]++;
      sum += values[index];
    }
    present += filled[row];
  }
  return { filled, present, sum };
}

function summarize(findings: readonly Finding[], dates: readonly string[]): Warning[] {
  return Object.entries(assetProblems).flatMap(([code, words]) => {
    const cases = findings.filter((finding) => finding.code === code);
    const worst = new Map<string, string>();
    for (const { asset, detail } of cases)
      if (!worst.has(asset)) worst.set(asset, detail ? `${asset} (${detail})` : asset);
    if (worst.size === 0) return [];
    const dated = new Set(cases.map(({ date }) => date));
    const message = `${count(worst.size, "asset")} ${words}: ${listNames([...worst.values()], 3)}.`;
    return [{ code, message, date: dates.find((date) => dated.has(date)), assets: [...worst.keys()] }];
  });
}
