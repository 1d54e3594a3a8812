import { InputError } from "./errors.js";
import type { Needs } from "./needs.js";

/** What a plugin declares of itself, so that a study can check its data and spare it work. */
export interface Traits<Declared extends Needs = Needs> {
  /** The named data that it reads. Without this it gets all that was given, and nothing is checked. */
  readonly needs?: Declared;
  /** It reads the gap mask, `observed`. By default it does if it declares no needs. */
  readonly readsGaps?: boolean;
  /** It neither changes nor keeps its input, which then need not be copied. */
  readonly readOnly?: boolean;
  /** It decides the same at any cost, size and limits, so a sweep over those asks it once. It sees NaN costs and no `fund`. */
  readonly ignoresCosts?: boolean;
  /**
   * An estimator whose loadings follow named data from date to date. A factor study gives it every asset,
   * fills no gap, and passes `opening`. It returns `ownFactors`.
   */
  readonly conditional?: boolean;
  /**
   * What a transform or a residual model gives for a period depends on only this many periods before it, so it is shown
   * no more than it needs. A residual model gains at 0: its other results must then depend on the fit alone.
   */
  readonly lookback?: number;
  /** A live session stops when this changes, and no longer at every edit of the code. */
  readonly version?: number;
}

/** A plugin's traits for its options, with the needs of the plugins among those options added to its own. */
export interface SettledTraits extends Required<Omit<Traits, "version">>, Pick<Traits, "version"> {
  /** It, or a plugin within it, has declared no needs. */
  readonly readsAnything: boolean;
}

/** Those of a plugin that declares none. */
export const unknownTraits = settleTraits({}, []);

/** Joins a plugin's declaration to the traits of the plugins within it. */
export function settleTraits(own: Traits, inner: readonly SettledTraits[]): SettledTraits {
  if (own.lookback !== undefined && !(own.lookback >= 0 && Math.floor(own.lookback) === own.lookback)) {
    throw new InputError(`The trait lookback is ${own.lookback}, but must be a whole number of periods from 0 up.`);
  }
  const needs = [...inner, own].flatMap((traits) => Object.entries(traits.needs ?? {}));
  // The later entry wins, so a need that any of them requires is required.
  needs.sort(([, a], [, b]) => Number(b.endsWith("?")) - Number(a.endsWith("?")));
  const allAre = (trait: "readOnly" | "ignoresCosts") => [own, ...inner].every((traits) => traits[trait]);
  return Object.freeze({
    needs: Object.freeze(Object.fromEntries(needs)),
    readsAnything: !own.needs || inner.some(({ readsAnything }) => readsAnything),
    readsGaps: (own.readsGaps ?? !own.needs) || inner.some(({ readsGaps }) => readsGaps),
    conditional: [own, ...inner].some(({ conditional }) => conditional),
    version: own.version,
    readOnly: allAre("readOnly"),
    ignoresCosts: allAre("ignoresCosts"),
    lookback: [own, ...inner].reduce((sum, { lookback = Infinity }) => sum + lookback, 0),
  });
}
