import type { ModelComparison, Pricing } from "../../factors/index.js";
import { count, fixed, percent, periodName, pValue, shortPercent, table, unless } from "../../findings/index.js";
import type { Cell, Figure, Table } from "../../findings/index.js";

type Names = readonly string[];

/** A deviation a period as one a year, where the dates allow. */
function volatilityCell(deviation: number, periodsPerYear = 1): Figure {
  return percent(deviation * Math.sqrt(periodsPerYear), 2);
}

const volatilityUnit = (periodsPerYear?: number) => (periodsPerYear ? "a year" : "a period");

/** Each model's portfolio in an account. */
export function holdingTable({ studies }: ModelComparison, names: Names): Table {
  const held = studies.flatMap(({ outOfSample: { holding } }, index) => (holding ? { ...holding, index } : []));
  const [{ periodsPerYear }] = studies;
  const first = held.at(0);
  const note =
    first &&
    `Each portfolio is traded every ${periodName(periodsPerYear)} to a volatility of ${shortPercent(first.targetVolatility * Math.sqrt(periodsPerYear ?? 1))} ${volatilityUnit(periodsPerYear)}, as measured in the window before, and pays ${first.costBps} bp a trade. Sharpe ratios and turnover are per ${periodName(periodsPerYear)}. Trades within an asset that is itself a portfolio are not charged.${held.length < studies.length ? " Observed factors are left out, since their trades are unknown." : ""}`;
  return table(
    { id: "holding", title: "Held at a volatility target", note },
    held.map((each) => {
      const ruin = each.ruined ? "the account lost everything" : undefined;
      return {
        Model: names[each.index],
        "Gross Sharpe": unless(ruin, fixed(each.grossSharpe, 3)),
        "Net Sharpe": unless(ruin, fixed(each.netSharpe, 3)),
        "Break-even, bp": unless(ruin, fixed(each.breakEvenCostBps, 0)),
        Volatility: volatilityCell(each.volatility, periodsPerYear),
        Leverage: fixed(each.meanLeverage, 1),
        Turnover: percent(each.meanTurnover, 0),
      };
    }),
  );
}

/** Each model in each subperiod, with the test of its difference from the main one. */
export function subperiodsTable({ subperiods }: ModelComparison, names: Names): Table {
  const note = `These are out of sample. The p-value is for the difference from ${names[0]} before costs, and Net Sharpe is at the volatility target.`;
  return table(
    { id: "subperiods", title: "Subperiods", note },
    subperiods.flatMap(({ from, to, sharpes, netSharpes, comparisons }) =>
      names.map((name, index) => {
        const test = comparisons.find(({ against }) => against === index);
        return {
          Dates: `${from} to ${to}`,
          Model: name,
          Sharpe: fixed(sharpes[index], 3),
          "Net Sharpe": netSharpes[index] === null ? undefined : fixed(netSharpes[index], 3),
          "p-value": test && pValue(test.pValue),
        };
      }),
    ),
  );
}

/** Each model's portfolio on each other model. */
export function spanningTable({ spanning, studies }: ModelComparison, names: Names): Table {
  const note = `Each out-of-sample portfolio, scaled to the volatility target, is regressed on another model's portfolio or observed factors. An α above zero means that it adds to that model. α is per ${periodName(studies[0].periodsPerYear)} and before costs, with a Newey-West t.`;
  return table(
    { id: "spanning", title: "Spanning regressions", note, terminalRows: 30 },
    spanning.map((each) => ({
      Portfolio: names[each.portfolio],
      On: names[each.on],
      α: percent(each.estimate, 3),
      t: fixed(each.tStatistic),
      "p-value": pValue(each.pValue),
      "R²": percent(each.rSquared),
    })),
  );
}

/** Every joint test of alphas that was run. */
export function jointTable({ studies }: ModelComparison, names: Names): Table {
  const note =
    "Each asset is regressed on the factors of those dates. The statistic is the assets' mean squared t, which is near 1 if no α differs from zero. Its p-value comes from a bootstrap, and allows more assets than periods.";
  return table(
    { id: "joint", title: "Joint test that the factors leave no α", note },
    studies.flatMap(({ inSample, outOfSample }, index) =>
      Object.entries<Pricing | undefined>({
        "In sample": inSample.pricing,
        "Out of sample": outOfSample.pricing,
        "Test assets, in sample": inSample.testAssets,
        "Test assets, out of sample": outOfSample.testAssets,
      }).flatMap(([sample, pricing]) => {
        const test = pricing?.jointTest;
        if (!test) return [];
        const figures = { Assets: fixed(test.assets.length, 0), Statistic: fixed(test.statistic) };
        const shown = test.pValue === null ? unless(test.reason, pValue(NaN)) : pValue(test.pValue);
        return { Model: names[index], Alphas: sample, ...figures, "p-value": shown };
      }),
    ),
  );
}

/** How each model prices assets that took no part in its fit. */
export function testAssetsTable({ studies }: ModelComparison, names: Names): Table {
  const assets = count(studies[0].outOfSample.testAssets?.assets.length ?? 0, "test asset");
  return table(
    { id: "testAssets", title: "Test assets", note: `The ${assets} took no part in any fit. Their errors are x − Bf.` },
    studies.flatMap(({ inSample: { testAssets: within }, outOfSample: { testAssets: after } }, index) =>
      within && after
        ? {
            Model: names[index],
            "RMS α, out": percent(after.rmsAlpha, 3),
            "Unexplained, out": percent(1 - after.explainedVariation, 2),
            "RMS α, in": percent(within.rmsAlpha, 3),
            "Unexplained, in": percent(1 - within.explainedVariation, 2),
          }
        : [],
    ),
  );
}

/** The premia of series that are not returns. */
export function nonTradedTable({ nonTraded = [], studies }: ModelComparison): Table {
  const note = `These are Giglio and Xiu's three-pass premia a ${periodName(studies[0].periodsPerYear)}, in each series' own units, over the whole sample. Spanned is the share of its variance that the principal components explain. Unless the last p-value is small, the series may be mere noise, and its premium says little.`;
  const inOwnUnits = (value: number): Figure => ({ value, decimals: 2, unit: "scientific" });
  return table(
    { id: "nonTraded", title: "Series that are not returns", note },
    nonTraded.map((each) => ({
      Series: each.series,
      Premium: inOwnUnits(each.estimate),
      "Standard error": inOwnUnits(each.standardError),
      t: fixed(each.tStatistic),
      "p-value": pValue(each.pValue),
      Spanned: percent(each.spannedShare),
      "Weak factor p-value": pValue(each.weakFactor.pValue),
      Periods: fixed(each.periods, 0),
    })),
  );
}

/** Each model as a risk model, beside Ledoit and Wolf's shrinkage. */
export function riskTable({ risk, studies: [{ periodsPerYear }] }: ModelComparison, names: Names): Table {
  const note = `This is the volatility ${volatilityUnit(periodsPerYear)} of each covariance matrix's fully invested minimum-variance portfolio, out of sample. Lower is better. The p-value is for the difference from Ledoit-Wolf.`;
  const judged = risk ? [...risk.models, { ...risk.ledoitWolf, pValue: undefined }] : [];
  return table(
    { id: "risk", title: "Risk models", note },
    judged.map((each, index) => ({
      Model: names.at(index) ?? "Ledoit-Wolf",
      Realised: volatilityCell(each.volatility, periodsPerYear),
      Predicted: volatilityCell(each.predictedVolatility, periodsPerYear),
      Leverage: fixed(each.meanLeverage, 1),
      "p-value": each.pValue === undefined ? undefined : pValue(each.pValue),
    })),
  );
}

/** The table that each estimator gave of its own fit, if any. */
export function estimatorTables({ studies }: ModelComparison, names: Names): Table[] {
  return studies.map(({ inSample }, index) =>
    table(
      { id: `estimates${index + 1}`, title: `Estimates of ${names[index]}`, note: "These are in sample." },
      (inSample.table ?? []).map((row) =>
        Object.fromEntries(
          Object.entries(row).map(([heading, cell]): [string, Cell] => {
            if (typeof cell === "string") return [heading.replace(/^./, (letter) => letter.toUpperCase()), cell];
            return heading === "pValue" ? ["p-value", pValue(cell)] : [heading, fixed(cell, 3)];
          }),
        ),
      ),
    ),
  );
}
