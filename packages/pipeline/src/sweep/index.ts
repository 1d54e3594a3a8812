export type { Grid, Label } from "./grid.js";
export type { Figures, RunRecord } from "./record.js";
export type { Overfitting, SweepResult, SweepRun } from "./result.js";
export { sweepBatch } from "./run-batches.js";
export { sharedSettings } from "./shared-settings.js";
export type { SweepStore } from "./store.js";
export { sweep, sweepOptions } from "./sweep.js";
export type { SweepOptions } from "./sweep.js";
