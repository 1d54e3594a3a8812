/** A scorer offers a feature to the forecaster as a diagnostic whose name starts with this. */
export const featurePrefix = "feature.";

/** The periods from `near` up to, but without, `far`, where 0 is the latest. */
export type Span = readonly [near: number, far: number];

/** The spans between each lag and the next. */
export function spansOf(...lags: number[]): Span[] {
  return lags.slice(1).map((far, place) => [lags[place], far]);
}

/** "move1" is the latest period's move, and "move3to5" the sum over the third to the fifth latest. */
export function spanName(kind: string, [near, far]: Span): string {
  return far === near + 1 ? `${kind}${far}` : `${kind}${near + 1}to${far}`;
}

/** The coefficients that are expected before any data: a mild reversal of the last two months. Others are zero. */
export const reversalPrior: ReadonlyMap<string, number> = new Map([
  ["move1", -0.02],
  ["move2", -0.02],
  ["move3to5", -0.02],
  ["move6to10", -0.02],
  ["move11to20", -0.02],
  ["move21to40", -0.01],
]);
