import { returnsOptions, riskFreeFileOptions } from "@eigenfolio/io";
import { builtInStudies, strategyChoices, strategyNames, type Study } from "@eigenfolio/pipeline";
import type { Group } from "../messages.js";
import { controlsOf, type Layout } from "./controls-of.js";

const cutoff = (name: string, label: string): Layout => ({ name, label, slider: [0, 3, 0.05] });

/** By heading. Each study gets the controls for the options that it has. */
const layouts: Record<string, Layout[]> = {
  Model: [
    { name: "estimator", label: "Estimator" },
    { name: "factors", label: "Factors K", slider: [1, 30, 1] },
    { name: "gamma", label: "Weight on means γ", slider: [-1, 50, 1] },
    { name: "normalize", label: "Scale assets to one volatility" },
  ],
  "Cut-offs of the S-score s": [
    cutoff("openLong", "Open long at −s >"),
    cutoff("openShort", "Open short at s >"),
    cutoff("closeLong", "Close long at −s <"),
    cutoff("closeShort", "Close short at s <"),
  ],
  "Costs and trading": [
    { name: "costBps", label: "Cost, basis points", slider: [0, 30, 0.5] },
    { name: "lag", label: "Delay, periods", slider: [0, 5, 1] },
    { name: "hedge", label: "Hedge" },
    { name: "maxLeverage", label: "Leverage limit" },
    { name: "delistingReturn", label: "Return on delisting" },
  ],
  "Windows, in periods": [
    { name: "window", label: "Window", slider: [24, 480, 12] },
    { name: "minWindow", label: "First window" },
    { name: "corrWindow", label: "Factor window", slider: [60, 504, 12] },
    { name: "residualWindow", label: "Residual window", slider: [20, 120, 5] },
    { name: "refresh", label: "Refit every" },
    { name: "minCoverage", label: "Minimum coverage" },
    { name: "keepTicks", label: "Keep impossible ticks" },
  ],
};

/** The learned strategy has no cut-offs, and chooses its factors and its residual window from the other options. */
const learnedLayouts: typeof layouts = {
  Forecast: [
    { name: "factors", label: "Factors K" },
    { name: "horizon", label: "Horizon, periods", slider: [1, 30, 1] },
    { name: "memory", label: "Memory, periods" },
  ],
  "Costs and trading": layouts["Costs and trading"],
  "Windows, in periods": layouts["Windows, in periods"].filter(({ name }) => name !== "residualWindow"),
};

function groupsOf({ name, options }: Study): Group[] {
  const under = (strategy?: string) =>
    Object.entries(strategy === "learned" ? learnedLayouts : layouts).map(([heading, each]) => ({
      heading,
      studies: [name],
      strategy,
      controls: controlsOf(options, each, strategyChoices({ strategy })),
    }));
  const choice = controlsOf(options, [{ name: "strategy", label: "Strategy", fallback: strategyNames[0] }]);
  const all =
    choice.length > 0
      ? [{ heading: "Strategy", studies: [name], controls: choice }, ...strategyNames.flatMap(under)]
      : under();
  return all.filter(({ controls }) => controls.length > 0);
}

/** The form. */
export const groups: readonly Group[] = [
  {
    heading: "Reading the file",
    studies: builtInStudies.map(({ name }) => name),
    isForFiles: true,
    isFolded: true,
    controls: controlsOf(returnsOptions, [
      { name: "input", label: "The file holds", fallback: "auto" },
      { name: "column", label: "Column", kind: "text" },
      { name: "dateColumn", label: "Column of dates", kind: "text" },
      { name: "assetColumn", label: "Columns that name assets", kind: "text" },
      {
        name: "where",
        label: "Keep rows where",
        kind: "text",
        description: "A column and its value, as in SERIES=EQ. Put semicolons between several",
      },
      { name: "from", label: "From", kind: "text" },
      { name: "to", label: "To", kind: "text" },
      { name: "table", label: "Table or sheet", kind: "text" },
      { name: "dateOrder", label: "Order of dates" },
      { name: "decimal", label: "Decimal mark" },
      { name: "encoding", label: "Encoding", kind: "text" },
    ]),
  },
  {
    heading: "Risk-free rate",
    studies: builtInStudies.filter(({ takes }) => takes === "excess").map(({ name }) => name),
    isForFiles: true,
    isFolded: true,
    controls: [
      {
        name: "riskFree",
        label: "Rate, % a year",
        kind: "number",
        description: "An annual rate to subtract, such as 3, or 0",
      },
      { name: "riskFreeFile", label: "File with an RF column", kind: "file" },
      {
        name: "riskFreeInput",
        label: "That file holds",
        kind: "select",
        choices: riskFreeFileOptions.shape.input.options,
        fallback: "auto",
      },
      { name: "riskFreeColumn", label: "Its column", kind: "text" },
      { name: "read risk-free.encoding", label: "Its encoding", kind: "text" },
    ],
  },
  ...builtInStudies.flatMap(groupsOf),
];
