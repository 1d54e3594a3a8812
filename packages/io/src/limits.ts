import { InputError } from "@eigenfolio/core";

/** The most that a reader accepts. Sizes are after decompression. */
export const limits = Object.freeze({
  assets: 100_000,
  periods: 2_000_000,
  /** Periods × assets. */
  values: 200_000_000,
  bytes: 8_000_000_000,
  /** Zip, Parquet and Arrow files are held in memory, as they are read from the end. */
  archiveBytes: 2_000_000_000,
  workbookBytes: 400_000_000,
  workbookCells: 20_000_000,
  rowCharacters: 4_000_000,
  /** Rows without data, one after another. A spreadsheet may save a million empty ones. */
  idleRows: 1_100_000,
  /** Rows for each date and asset, on average. */
  repeats: 1000,
});

const units: Record<keyof typeof limits, string> = {
  assets: "assets or columns",
  periods: "periods",
  values: "values (periods × assets)",
  bytes: "bytes once unpacked",
  archiveBytes: "bytes in a zip, Parquet or Arrow file",
  workbookBytes: "bytes in an unpacked workbook",
  workbookCells: "cells in a sheet",
  rowCharacters: "characters in a row",
  idleRows: "rows without data in succession",
  repeats: "rows for each date and asset",
};

/** Refuses a count that is past its limit. */
export function checkLimit(limit: keyof typeof limits, count: number): void {
  if (count <= limits[limit]) return;
  throw new InputError(`This is past the limit of ${limits[limit].toLocaleString("en-US")} ${units[limit]}.`);
}

/** Refuses a panel of this shape if it is too large. */
export function checkShape(periods: number, assets: number): void {
  checkLimit("assets", assets);
  checkLimit("periods", periods);
  checkLimit("values", periods * assets);
}
