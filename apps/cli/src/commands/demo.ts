import { selectColumns, z } from "@eigenfolio/core";
import { eigenportfolios, rpPca } from "@eigenfolio/estimators";
import { explainedVariation } from "@eigenfolio/metrics";
import { compareModels, fixed, percent, say, statArb, statArbOptions, table, withStrategy } from "@eigenfolio/pipeline";
import { meanRevertingMarket, weakFactorMarket } from "@eigenfolio/simulate";
import { findingsText } from "../output/findings-text.js";
import { reportOptions } from "../report/options.js";
import { defineCommand } from "../shell/command.js";

const notice = "All data here is simulated. These figures say nothing about real markets.";

export const command = defineCommand({
  arguments: {},
  options: z.object({
    seed: z.int().min(0).default(1).describe("The seed of the simulated markets"),
    report: reportOptions.shape.report,
  }),
  async run({ options: { seed }, run }) {
    const monthly = weakFactorMarket({ seed });
    const factors = monthly.factors.columns;
    const estimator = rpPca({ factors });
    const comparison = await compareModels(monthly.returns, { estimator, ...run });
    const weakFactor = selectColumns(monthly.factors, [factors - 1]);
    const models = comparison.studies.map(({ estimator, inSample, outOfSample }) => ({
      estimator: estimator.name,
      weakFactorR2: explainedVariation(weakFactor, inSample.factors),
      inSample: { maxSharpe: inSample.maxSharpe, rmsAlpha: inSample.rmsAlpha },
      outOfSample: { maxSharpe: outOfSample.maxSharpe, rmsAlpha: outOfSample.rmsAlpha },
    }));
    const recovery = table(
      {
        id: "recovery",
        title: `Finding a weak factor: ${monthly.returns.rows} months × ${monthly.returns.columns} portfolios`,
        note: say`The last of ${factors} true factors has little variance but a high Sharpe ratio. The best attainable Sharpe ratio is ${fixed(monthly.maxSharpe)} a month.`,
      },
      models.map(({ estimator, weakFactorR2, inSample, outOfSample }) => ({
        Model: estimator.toUpperCase(),
        "Weak factor found (R²)": fixed(weakFactorR2),
        "Sharpe in sample": fixed(inSample.maxSharpe),
        "Sharpe out of sample": fixed(outOfSample.maxSharpe),
      })),
    );

    const daily = meanRevertingMarket({ seed });
    const strategy = statArbOptions.parse({ estimator: eigenportfolios({ factors: daily.factors.columns }) });
    const reverting = await statArb(daily.returns, { ...strategy, ...run });
    const noise = meanRevertingMarket({ seed, reversion: 0 }).returns;
    const random = await statArb(noise, { ...strategy, ...run });
    const learner = statArbOptions.parse(withStrategy({ strategy: "learned" }));
    const learned = await statArb(daily.returns, { ...learner, ...run });
    const learnedRandom = await statArb(noise, { ...learner, ...run });
    const trading = table(
      {
        id: "trading",
        title: `Trading residuals: ${daily.returns.rows} days × ${daily.returns.columns} stocks, after costs`,
      },
      [reverting, random, learned, learnedRandom].map(({ performance, learning }, index) => ({
        Strategy: learning ? "Learned" : "Textbook",
        Residuals: index % 2 === 0 ? "Revert" : "Do not revert",
        "Total return": percent(performance.totalReturn),
        "Sharpe a year": fixed(performance.sharpe),
        Volatility: percent(performance.volatility),
        "Worst drawdown": percent(performance.maxDrawdown),
        "Daily turnover": percent(performance.meanTurnover),
      })),
    );

    const verdicts = [
      say`Of the weak factor planted in the market, RP-PCA recovers ${percent(models[0].weakFactorR2, 0)} (R²) and PCA ${percent(models[1].weakFactorR2, 0)}.`,
      say`The strategy's Sharpe ratio after costs is ${fixed(reverting.performance.sharpe)} where residuals revert, and ${fixed(random.performance.sharpe)} where they do not.`,
      say`The learned strategy's is ${fixed(learned.performance.sharpe)} where they revert. Where they do not, it trades ${percent(learnedRandom.performance.meanTurnover)} of equity a day to the textbook's ${percent(random.performance.meanTurnover)}.`,
    ];
    const findings = { title: "Against the known truth", verdicts, tables: [recovery, trading] };
    return {
      json: {
        simulated: true,
        seed,
        factors: { trueMaxSharpe: monthly.maxSharpe, models },
        statArb: { performance: reverting.performance, withoutReversion: random.performance },
        learned: { performance: learned.performance, withoutReversion: learnedRandom.performance },
        findings,
      },
      study: { factorModel: estimator, ...strategy },
      text: () => findingsText(findings, `${notice} (Seed ${seed}.)`),
      files: () => ({ "monthly-returns.csv": monthly.returns, "daily-returns.csv": daily.returns }),
      alwaysReports: true,
      draw: ({ findingsSection, factorSection, statArbSection }) => ({
        title: "Two studies on simulated markets",
        notice,
        sections: [
          findingsSection(findings),
          factorSection(comparison),
          statArbSection(reverting, strategy),
          { ...statArbSection(learned, learner), title: "The learned strategy" },
        ],
        options: { seed, factorModel: estimator, ...strategy },
      }),
    };
  },
});
