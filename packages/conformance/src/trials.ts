import {
  factorReturns,
  hasRole,
  InputError,
  traitsOf,
  type CostModel,
  type Estimator,
  type Fund,
  type Hedge,
  type HedgeToday,
  type Metric,
  type Book,
  type Plugin,
  type ResidualModel,
  type Rule,
  type Scorer,
  type State,
  type Transform,
} from "@eigenfolio/core/host";
import { columnMoments, columnOf, multiply, transpose } from "@eigenfolio/linalg";
import { allFactors, thresholds } from "@eigenfolio/signals";
import { dataOn, type Market } from "@eigenfolio/windowing";
import { listed, tabled, type Figures } from "./figures.js";
import type { ConformanceSettings } from "./options.js";
import { windowFor, withNeeds } from "./samples.js";
import { daysOf, fitOf, periodsPerYear, residualInput, scorerInput, type Day } from "./upstream.js";

/** How a check looks in on a trial. */
interface Probe {
  /** Wraps each call of the plugin. `input` holds its arguments by name. */
  call?<Output>(input: object, call: () => Output): Output;
  /** Carries a rule's or a hedge's state to the next date. */
  carry?(state: State): State;
  /** Shows a transform or a residual model only this many of the window's last periods. */
  periods?: number;
  /** Sees each book that a hedge makes. */
  book?(today: HedgeToday, book: Book): void;
}

/** Runs a plugin on a sample as a study would, on inputs of its own. */
export type Trial = (sample: Market, probe?: Probe) => Figures;

type Context = ConformanceSettings & Required<Omit<Probe, "periods">> & Pick<Probe, "periods">;

/** The trial that suits a plugin's role. */
export function trialOf(plugin: Plugin, settings: ConformanceSettings): Trial {
  return (given, probe) => {
    const sample = withNeeds(given, [plugin, settings.estimator, settings.scorer], settings.data);
    const context: Context = { ...settings, call: (_, call) => call(), carry: (state) => state, book() {}, ...probe };
    if (hasRole(plugin, "estimator")) return estimate(plugin, sample, context);
    if (hasRole(plugin, "transform")) return transform(plugin, sample, context);
    if (hasRole(plugin, "residualModel")) return decompose(plugin, sample, context);
    if (hasRole(plugin, "scorer")) return score(plugin, sample, context);
    if (hasRole(plugin, "rule")) return decide(plugin, sample, context);
    if (hasRole(plugin, "hedge")) return hedge(plugin, sample, context);
    if (hasRole(plugin, "costModel")) return quote(plugin, sample, context);
    if (hasRole(plugin, "metric")) return measure(plugin, sample, context);
    throw new InputError(`There are no checks for the role ${plugin.role}.`);
  };
}

/** Compares what the factors explain, which does not depend on their signs, order or scale. */
function estimate(plugin: Estimator, sample: Market, { call }: Context): Figures {
  const { returns, ...side } = windowFor(plugin, sample);
  const fit = call({ returns, context: side }, () => plugin.estimate(returns, { ...side, warn() {} }));
  const explained = multiply(factorReturns(fit, returns, side), transpose(fit.loadings));
  return new Map(tabled("the explained return", returns, explained));
}

function transform(plugin: Transform, sample: Market, { call, periods }: Context): Figures {
  const window = windowFor(plugin, sample, undefined, periods);
  const { returns } = call({ window }, () => plugin.apply(window));
  return new Map(tabled("the return", returns, returns));
}

function decompose(plugin: ResidualModel, sample: Market, context: Context): Figures {
  const { window, model } = residualInput(plugin, sample, fitOf(sample, context), undefined, context.periods);
  const { residuals, intercepts, exposures } = context.call({ window, model }, () => plugin.decompose(window, model));
  return new Map([
    ...tabled("the residual", residuals, residuals),
    ...listed("the intercept", residuals.assets, intercepts),
    ...tabled("the explained return", residuals, multiply(model.factors, transpose(exposures))),
  ]);
}

function score(plugin: Scorer, sample: Market, context: Context): Figures {
  const { window, model } = residualInput(allFactors(), sample, fitOf(sample, context));
  const input = scorerInput(plugin, sample, allFactors().decompose(window, model));
  const { scores, diagnostics } = context.call({ input }, () => plugin.score(input));
  const lists = Object.entries({ score: scores, ...diagnostics });
  return new Map(lists.flatMap(([name, values]) => listed(`the ${name}`, input.residuals.assets, values)));
}

function decide(plugin: Rule, sample: Market, context: Context): Figures {
  const days = follow(plugin, sample, context);
  return new Map(days.flatMap(({ date, assets, positions }) => listed(`on ${date}, the position`, assets, positions)));
}

/** A copy of a day with the named data that a plugin needs and, if it claims to ignore them, without the costs. */
function shownTo<Known extends Day>(plugin: Plugin, sample: Market, day: Known): Known {
  const traits = traitsOf(plugin);
  const shown = structuredClone(day);
  if (traits.ignoresCosts) for (const costs of [shown.costBps, shown.instrumentCostBps]) costs.fill(NaN);
  return { ...shown, data: dataOn(sample, traits, sample.returns.dates.indexOf(day.date), day.assets) };
}

/** Folds a rule over the days, leaving an asset with no price as it was. */
function follow(rule: Rule, sample: Market, context: Context) {
  const { call, carry } = context;
  let state: State = new Map();
  let before = new Map<string, number>();
  return daysOf(sample, context).map((day) => {
    const today = {
      ...shownTo(rule, sample, day),
      held: Float64Array.from(day.assets, (asset) => before.get(asset) ?? 0),
    };
    const decided = call({ today }, () => {
      const result = rule.step(state, today);
      state = carry(result.state);
      return result.positions;
    });
    const positions = decided.map((position, asset) => (day.tradable[asset] ? position : today.held[asset]));
    before = new Map(day.assets.map((asset, place) => [asset, positions[place]]));
    return { ...day, held: today.held, positions };
  });
}

function hedge(plugin: Hedge, sample: Market, context: Context): Figures {
  const days = follow(thresholds(), sample, { ...context, call: (_, call) => call(), carry: (state) => state });
  let state: State = new Map();
  let before = new Map<string, number>();
  const figures = days.flatMap((day) => {
    const { date, assets, instruments } = day;
    const today = {
      ...shownTo(plugin, sample, day),
      previousWeights: Float64Array.from(assets, (asset) => before.get(asset) ?? 0),
      fund: traitsOf(plugin).ignoresCosts ? undefined : fundOn(day, before),
    };
    const book = context.call({ today }, () => {
      const { state: next, weights, instrumentWeights } = plugin.step(state, today);
      state = context.carry(next);
      return { weights, instrumentWeights };
    });
    context.book(today, book);
    before = new Map([
      ...assets.map((asset, place) => [asset, book.weights[place]] as const),
      ...book.instrumentWeights,
    ]);
    const weights = [...book.weights, ...instruments.map((name) => book.instrumentWeights.get(name) ?? 0)];
    return listed(`on ${date}, the weight`, [...assets, ...instruments], weights);
  });
  return new Map(figures);
}

/** A fund that holds the last weights after the day's returns, with a limit on its leverage alone. */
function fundOn({ assets, instruments, returns, tradable, costBps }: Day, weights: ReadonlyMap<string, number>): Fund {
  const [names, positionSize] = [[...assets, ...instruments], 0.02];
  const each = (valueAt: (place: number) => number) => Float64Array.from(names, (_, place) => valueAt(place));
  return {
    names,
    positionSize,
    holdings: each((place) => positionSize * (weights.get(names[place]) ?? 0) * (1 + (returns[place] || 0))),
    costBps: each((place) => costBps.at(place) ?? 1),
    impacts: each(() => 0),
    maxTrades: each((place) => (tradable[place] === 0 ? 0 : Infinity)),
    maxPositions: each(() => Infinity),
    limits: { gross: 4, groups: [] },
  };
}

/** Asks for a quote without a size and with one, at which one asset has no past and another no volume. */
function quote(plugin: CostModel, sample: Market, { call }: Context): Figures {
  const { assets, dates, rows } = sample.returns;
  const [unknown, idle] = assets.toSorted();
  const deviations = columnMoments(sample.returns).sumsOfSquares.map((sum, asset) =>
    assets[asset] === unknown ? NaN : Math.sqrt(sum / rows),
  );
  const tradedValues = deviations.map((deviation, asset) => (assets[asset] === idle ? 0 : 1e9 * deviation));
  const figures = [undefined, { aum: 1e8, deviations, tradedValues }].flatMap((size) => {
    const data = dataOn(sample, traitsOf(plugin), rows - 1, assets);
    const today = { date: dates[rows - 1], assets, costBps: new Float64Array(assets.length).fill(5), size, data };
    const { costBps = today.costBps, impacts = new Float64Array(assets.length) } = call({ today }, () =>
      plugin.quote(today),
    );
    const at = size ? "at a size" : "at no size";
    return [...listed(`${at}, the cost`, assets, costBps), ...listed(`${at}, the impact`, assets, impacts)];
  });
  return new Map(figures);
}

/** The track record is the first asset by name. The last periods are measured alone too, as they may all be zero. */
function measure(plugin: Metric, { returns: panel }: Market, { call }: Context): Figures {
  const returns = columnOf(panel, panel.assets.indexOf(panel.assets.toSorted()[0]));
  const backtest = { dates: panel.dates, returns, periodsPerYear, turnover: returns.map(Math.abs) };
  const portfolio = { dates: panel.dates.slice(-100), returns: returns.slice(-100) };
  return new Map(
    Object.entries({ backtest, portfolio: { ...portfolio, periodsPerYear } }).flatMap(([name, record]) =>
      Object.entries(call({ record }, () => plugin.measure(record))).map(
        ([figure, value]) => [`the ${name}'s ${figure}`, value] as const,
      ),
    ),
  );
}
