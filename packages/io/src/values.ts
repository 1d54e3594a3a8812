import type { Panel } from "@eigenfolio/core";
import { decideInput } from "./decide-input.js";
import { logsIn } from "./layouts/headings.js";
import type { Table } from "./layouts/table.js";
import { quote, refusal } from "./messages.js";
import { unitOf, type GivenInput } from "./options.js";

/** A table's prices or simple decimal returns, out of percent and logarithms. `file` is the name of its source. */
export function valuesOf(table: Table, given: GivenInput, file: string) {
  if (table.logs === "prices" || given === "log-prices") {
    const panel = { ...table.panel, values: table.panel.values.map(Math.exp) };
    const input = decideInput(
      { ...table, panel, firstNonPositive: undefined },
      given === "auto" ? "prices" : unitOf(given),
    );
    return { panel, input, wereLogs: true };
  }
  const input = decideInput(table, unitOf(given));
  const panel = inDecimals(table.panel, input === "percent");
  const wereLogs = input !== "prices" && (table.logs === "returns" || given.startsWith("log"));
  const hint = [table.title, file.replace(/.*[/\\](?=.)/, "")].find(
    (text) => logsIn(text) === (input === "prices" ? input : "returns"),
  );
  if (hint && given === "auto" && !wereLogs) {
    throw refusal(`${quote(hint)} speaks of logarithms, but the headings do not. Say what the file holds.`, "input");
  }
  return { panel: wereLogs ? { ...panel, values: panel.values.map(Math.expm1) } : panel, input, wereLogs };
}

/** The panel, divided by 100 if it is in percent. */
export function inDecimals(panel: Panel, isPercent: boolean): Panel {
  return isPercent ? { ...panel, values: panel.values.map((value) => value / 100) } : panel;
}
