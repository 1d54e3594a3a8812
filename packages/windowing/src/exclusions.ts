import { reasons, type ExclusionReason, type Universe } from "./universe.js";

/** A run of dates on which an asset was left out, both ends included. */
export interface Exclusion {
  readonly asset: string;
  readonly reason: ExclusionReason;
  readonly from: string;
  readonly to: string;
}

/** Makes a log of which of these assets were left out, when and why. */
export function createExclusionLog(assets: readonly string[]) {
  const runs: { asset: string; reason: ExclusionReason; from: string; to?: string }[] = [];
  const open = new Map<number, (typeof runs)[number]>();
  let previous: Uint8Array = new Uint8Array(assets.length);
  let lastDate = "";
  return {
    /** Call it for each date, in order. */
    record(date: string, { status }: Pick<Universe, "status">) {
      for (let column = 0; status !== previous && column < status.length; column++) {
        if (status[column] === previous[column]) continue;
        const ended = open.get(column);
        if (ended) ended.to = lastDate;
        open.delete(column);
        if (status[column] === 0) continue;
        const run = { asset: assets[column], reason: reasons[status[column] - 1], from: date };
        runs.push(run);
        open.set(column, run);
      }
      previous = status;
      lastDate = date;
    },
    /** By first date, then by column. */
    list: (): Exclusion[] => runs.map((run) => ({ ...run, to: run.to ?? lastDate })),
  };
}
