import { fewestReliablePeriods } from "@eigenfolio/metrics";
import {
  createWarningLog,
  InputError,
  parseOptions,
  periodsPerYearOf,
  type FactorModel,
  type Panel,
  type RunOptions,
  type Warning,
  z,
} from "@eigenfolio/core/host";
import { createMarket, dataWarnings, walkForward, walkOptions } from "@eigenfolio/windowing";
import { studyInSample, type InSample } from "./in-sample.js";
import { factorStudyOptions, type FactorStudySettings } from "./options.js";
import { studyOutOfSample, type OutOfSample } from "./out-of-sample.js";
import { relay } from "./relay.js";
import { sharedSample } from "./shared-sample.js";
import { besideGiven, clearedOfSuspects, studiesAgree, type StudyWithoutSuspects } from "./without-suspects.js";

/** A factor model judged in and out of sample, as plain data. */
export interface FactorStudy {
  /** What a comparison was told to call the model. */
  readonly name?: string;
  readonly estimator: FactorModel["estimator"];
  readonly window: number;
  readonly minWindow: number;
  /** Absent where the dates do not say. */
  readonly periodsPerYear?: number;
  /** `window` and `minWindow` in years, if `periodsPerYear` is known. */
  readonly windowYears?: number;
  readonly minWindowYears?: number;
  readonly inSample: InSample;
  readonly outOfSample: OutOfSample;
  /** Only if suspect returns are large enough to shape a fit. */
  readonly withoutSuspects?: StudyWithoutSuspects;
  readonly warnings: readonly Warning[];
}

/** Fits a model to the whole sample of excess returns, walks it forward, and measures both. Gaps are allowed. */
export async function factorStudy(
  panel: Panel,
  options?: z.input<typeof factorStudyOptions> & RunOptions,
): Promise<FactorStudy> {
  const { executor, signal, events, ...own } = { ...options };
  const parsed = parseOptions(factorStudyOptions, own, "factorStudy");
  const log = createWarningLog(events);
  const returns = sharedSample(panel, [parsed.estimator], parsed, log.warn);
  dataWarnings(createMarket(returns, parsed), [parsed.estimator]).forEach(log.warn);
  const cleared = clearedOfSuspects(returns, parsed.fromPrices, parsed.window);
  return studyOf({ panel, returns, cleared }, parsed, { executor, signal, events }, log);
}

/** `factorStudy` of the `returns` that `sharedSample` took from `panel`, and of the same `cleared` of suspects. */
export async function studyOf(
  { panel, returns, cleared }: { panel: Panel; returns: Panel; cleared: ReturnType<typeof clearedOfSuspects> },
  parsed: FactorStudySettings,
  { executor, signal, events }: RunOptions,
  { warnings, warn } = createWarningLog(events),
): Promise<FactorStudy> {
  signal?.throwIfAborted();
  const settings = { ...parsed, periodsPerYear: parsed.periodsPerYear ?? periodsPerYearOf(returns.dates) };
  const { estimator, window, minWindow = window, periodsPerYear } = settings;

  const periods = returns.rows - minWindow;
  const option = minWindow === window ? "window" : "minWindow";
  if (periods < 2) {
    throw new InputError(
      `${option} is ${minWindow}, but there are only ${returns.rows} periods, and a study needs 2 more to test on. Lower ${option}.`,
      { options: [option] },
    );
  }
  const inSample = studyInSample(returns, settings, warn);
  if (periods < fewestReliablePeriods) {
    const message = `Only ${periods} periods are out of sample, too few for its figures and intervals to be reliable. Lower ${option}.`;
    warn({ code: "short-sample", message });
  }
  if (window === defaultWindow && periodsPerYear && periodsPerYear > 12) warn(shortWindow(periodsPerYear));

  const ofWalk = { ...walkOptions.parse(settings), executor, signal, events: relay(events, warn) };
  const walked = async (sample: Panel) => {
    const walk = await walkForward(sample, ofWalk);
    return { ...studyOutOfSample(sample, walk, settings, warn), firstPeriod: panel.dates.indexOf(walk.dates[0]) };
  };
  const given = { inSample, outOfSample: await walked(returns) };
  const second = cleared && {
    inSample: studyInSample(cleared.returns, settings, warn),
    outOfSample: await walked(cleared.returns),
  };
  return Object.freeze({
    estimator: { name: estimator.name, options: plainOptions(estimator.options) },
    window,
    minWindow,
    periodsPerYear,
    windowYears: periodsPerYear && window / periodsPerYear,
    minWindowYears: periodsPerYear && minWindow / periodsPerYear,
    ...given,
    ...(second && { withoutSuspects: besideGiven(second, cleared, studiesAgree(given, second), warn) }),
    warnings,
  });
}

const defaultWindow = factorStudyOptions.shape.window.parse(undefined);

function shortWindow(periodsPerYear: number): Warning {
  const years = Number((defaultWindow / periodsPerYear).toPrecision(2));
  const message =
    `A window of ${defaultWindow} periods is meant for 20 years of months, but here it is ${years} years, which says ` +
    `little about mean returns. Raise window: each year is ${periodsPerYear} periods.`;
  return { code: "short-window", message };
}

/** Drops the methods of any plugin among the options, which could not be cloned or saved. */
function plainOptions(options: Readonly<Record<string, unknown>>): Record<string, unknown> {
  return z.record(z.string(), z.unknown()).parse(JSON.parse(JSON.stringify(options)));
}
