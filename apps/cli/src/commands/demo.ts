import { selectColumns, z, type Panel } from "@eigenfolio/core";
import { eigenportfolios, rpPca } from "@eigenfolio/estimators";
import { explainedVariation } from "@eigenfolio/metrics";
import { compareModels, statArb, statArbOptions, type FactorStudy, type StatArbResult } from "@eigenfolio/pipeline";
import { meanRevertingMarket, weakFactorMarket } from "@eigenfolio/simulate";
import { panelToCsv } from "@eigenfolio/io";
import { fixed, percent, section, table } from "../output/text.js";
import { reportOptions } from "../report/options.js";
import { defineCommand } from "../shell/command.js";

const notice = "All data here is simulated. These figures say nothing about real markets.";

export const command = defineCommand({
  arguments: {},
  options: z.object({
    seed: z.int().min(0).default(1).describe("The seed of the simulated markets"),
    ...reportOptions.shape,
  }),
  async run({ options: { seed, report }, run }) {
    const monthly = weakFactorMarket({ seed });
    const factors = monthly.factors.columns;
    const estimator = rpPca({ factors });
    const comparison = await compareModels(monthly.returns, { estimator, ...run });
    const weakFactor = selectColumns(monthly.factors, [factors - 1]);
    const models = comparison.studies.map((study) => summaryOf(study, weakFactor));

    const daily = meanRevertingMarket({ seed });
    const control = meanRevertingMarket({ seed, reversion: 0 });
    const strategy = statArbOptions.parse({ estimator: eigenportfolios({ factors: daily.factors.columns }) });
    const reverting = await statArb(daily.returns, { ...strategy, ...run });
    const random = await statArb(control.returns, { ...strategy, ...run });

    return {
      json: {
        simulated: true,
        seed,
        factors: { trueMaxSharpe: monthly.maxSharpe, models },
        statArb: { performance: reverting.performance, withoutReversion: random.performance },
      },
      study: { factorModel: estimator, ...strategy },
      text: () =>
        [
          `${notice} (Seed ${seed}.)`,
          section(
            `1. Finding a weak factor: ${monthly.returns.rows} months × ${monthly.returns.columns} portfolios`,
            `  The last of ${factors} true factors has little variance but a high Sharpe ratio.`,
            `  The best attainable Sharpe ratio is ${fixed(monthly.maxSharpe)} a month.\n`,
            factorTable(models),
          ),
          section(
            `2. Trading S-scores: ${daily.returns.rows} days × ${daily.returns.columns} stocks, after costs`,
            "  The same strategy, on a market whose residuals revert and on one whose residuals do not.\n",
            tradingTable([reverting, random]),
          ),
        ].join("\n\n"),
      files: () => ({
        "monthly-returns.csv": panelToCsv(monthly.returns),
        "daily-returns.csv": panelToCsv(daily.returns),
      }),
      report: {
        path: report,
        always: true,
        draw: ({ factorSection, statArbSection }) => {
          const [pricing, trading] = [factorSection(comparison), statArbSection(reverting, strategy)];
          const found = models.map(({ weakFactorR2 }) => percent(weakFactorR2, 0));
          const recovery = `Of the weak factor planted in the market, RP-PCA recovers ${found[0]} (R²) and PCA ${found[1]}.`;
          const contrast = `On a market whose residuals do not revert, its Sharpe ratio after costs is ${fixed(random.performance.sharpe)}.`;
          return {
            title: "Two studies on simulated markets",
            notice,
            sections: [
              { ...pricing, findings: [recovery, ...pricing.findings] },
              { ...trading, findings: [...trading.findings, contrast] },
            ],
            options: { seed, factorModel: estimator, ...strategy },
          };
        },
      },
    };
  },
});

function summaryOf({ estimator, inSample, outOfSample }: FactorStudy, weakFactor: Panel) {
  return {
    estimator: estimator.name,
    weakFactorR2: explainedVariation(weakFactor, inSample.factors),
    inSample: { maxSharpe: inSample.maxSharpe, rmsAlpha: inSample.rmsAlpha },
    outOfSample: { maxSharpe: outOfSample.maxSharpe, rmsAlpha: outOfSample.rmsAlpha },
  };
}

function factorTable(models: readonly ReturnType<typeof summaryOf>[]): string {
  return table(
    ["", "Weak factor found (R²)", "Sharpe in sample", "Sharpe out of sample"],
    models.map(({ estimator, weakFactorR2, inSample, outOfSample }) => [
      estimator.toUpperCase(),
      fixed(weakFactorR2),
      fixed(inSample.maxSharpe),
      fixed(outOfSample.maxSharpe),
    ]),
  );
}

function tradingTable(results: readonly StatArbResult[]): string {
  const labels = ["Residuals revert", "Residuals do not"];
  return table(
    ["", "Total return", "Sharpe a year", "Volatility", "Worst drawdown", "Daily turnover"],
    results.map(({ performance }, index) => [
      labels[index],
      percent(performance.totalReturn),
      fixed(performance.sharpe),
      percent(performance.volatility),
      percent(performance.maxDrawdown),
      percent(performance.meanTurnover),
    ]),
  );
}
