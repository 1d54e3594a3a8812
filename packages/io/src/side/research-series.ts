import { z, type Panel } from "@eigenfolio/core";
import { nameOf, type Source } from "../containers/source.js";
import { refusal } from "../messages.js";
import { sideOptions, tableOptions, unitOf, type TableOptions } from "../options.js";
import { holdsTotalReturns } from "../read-returns.js";
import { checkedRead, readSource } from "../read-source.js";
import { inDecimals, valuesOf } from "../values.js";
import { alignByPeriod } from "./align.js";
import { excessReturns } from "./excess-returns.js";
import { withoutRate, type Calendar } from "./risk-free.js";
import { alignedReturns, overlapping } from "./series.js";

/** How a file of test assets can be read. */
export const testAssetOptions = sideOptions.extend({
  returns: z.enum(["total", "excess"]).optional().describe("Whether the risk-free rate is still in its returns"),
});

/** Reads the excess returns of assets that are only priced, over the reading's periods, NaN where unknown. */
export function readTestAssets(source: Source, calendar: Calendar, options: TableOptions, riskFree?: Panel | number) {
  return checkedRead("readTestAssets", source, testAssetOptions, options, async ({ input, returns, ...request }) => {
    const table = withoutRate(await readSource(source, { ...request, wanted: unitOf(input) }));
    const values = valuesOf(table, input, nameOf(source));
    const kind = returns ?? (holdsTotalReturns(table, values.input) ? "total" : riskFree ? undefined : "excess");
    if (!kind) throw refusal("Say whether it holds total or excess returns, as the main file's are total.", "returns");
    if (kind === "total" && riskFree === undefined) {
      throw refusal("It holds total returns. Give the risk-free rate to subtract.", "riskFree", "returns");
    }
    const aligned = alignedReturns(values, calendar);
    const own = values.input === "prices" ? withoutSpans(aligned) : aligned;
    return excessReturns(own, kind === "total" ? (riskFree ?? 0) : 0, undefined, calendar.periodsPerYear);
  });
}

/** From prices, the return after a gap covers several periods. */
function withoutSpans(panel: Panel): Panel {
  const { columns, values } = panel;
  const hasStarted = new Uint8Array(columns);
  const kept = values.map((value, cell) => {
    const follows = hasStarted[cell % columns] && Number.isNaN(values[cell - columns]);
    if (!Number.isNaN(value)) hasStarted[cell % columns] = 1;
    return follows ? NaN : value;
  });
  return { ...panel, values: kept };
}

/** Reads series that are not returns as they stand, over the reading's periods, NaN where unknown. */
export function readNonTraded(source: Source, { returns, prices }: Calendar, options: TableOptions): Promise<Panel> {
  return checkedRead("readNonTraded", source, tableOptions, options, async (request) => {
    const { panel, hasPercentSigns } = await readSource(source, request);
    const aligned = alignByPeriod(inDecimals(panel, hasPercentSigns), returns.dates, prices?.dates[0], () => {
      throw refusal(
        "Its periods are shorter than the returns', and only you know how they add up. Give one row a period.",
      );
    });
    return overlapping(aligned, panel);
  });
}
