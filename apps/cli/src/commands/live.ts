import { InputError, z } from "@eigenfolio/core";
import { fileOptions } from "@eigenfolio/io";
import {
  bookTable,
  createSession,
  DoubtError,
  liveOptions,
  resolveSettings,
  resumeSession,
  statArbOptions,
  ticketOptions,
  updateOptions,
} from "@eigenfolio/pipeline";
import { sourcesOf } from "@eigenfolio/windowing";
import { tablesText } from "../output/findings-text.js";
import { defineCommand, type Invocation, type Output } from "../shell/command.js";
import { readState, replaceState } from "./live/state-file.js";
import { dryRunText, ordersText, stopText } from "./live/text.js";
import { loadFor } from "./study/load.js";
import { pluginVersion } from "./sweep/code-version.js";

const options = z.object({
  state: z
    .string({ error: "it must be the path of the session's file, which the first run makes" })
    .min(1)
    .meta({ format: "path", writes: "file" })
    .describe("The file that keeps the session between runs; the first run makes it"),
  equity: z.number().positive().optional().describe("The account's equity in money, which the orders are sized by"),
  ...ticketOptions.shape,
  dryRun: z.boolean().default(false).describe("Show the orders, but save nothing and leave --out as it is"),
  ...updateOptions.shape,
  acceptRevisions: z.boolean().default(false).describe("Take past returns that have changed, and keep the positions"),
  ...fileOptions({ takes: "tradable" }, "holdings").shape,
});

export const command = defineCommand({
  arguments: { "<file>": "Prices or returns: the whole history, or only its latest rows" },
  options,
  studies: [liveOptions],
  run: (invocation) =>
    run(invocation).catch((cause: unknown) => {
      if (!(cause instanceof DoubtError)) throw cause;
      throw new InputError(stopText(cause, invocation.options.confirm), { cause });
    }),
});

async function run(invocation: Invocation<z.output<typeof options>>): Promise<Output> {
  const { options, registry, warn, say } = invocation;
  const { state: path, equity, acceptRevisions, confirm, redo, lot, minTrade, dryRun } = options;
  const { events, ...run } = invocation.run;
  const before = await readState(path);
  const purpose = { takes: "tradable", quotes: equity !== undefined, isPartial: before !== undefined } as const;
  const { returns, settings: all } = await loadFor(purpose, invocation.args[0], invocation);
  const { holdings, ...settings } = all;
  if ((holdings ?? (lot > 1 || minTrade > 0)) && equity === undefined) {
    const given = holdings ? "Holdings give" : "lot and minTrade shape";
    throw new InputError(`${given} orders only together with the equity.`, { options: ["equity"] });
  }
  const resolved = resolveSettings(statArbOptions, settings, registry, "live");
  const study = liveOptions.parse(resolved);

  const own = { ...study, events, versionOf: pluginVersion };
  const session = before === undefined ? createSession(own) : resumed(path, before, own, { confirm });
  const reached = session.date;
  const side = { data: sourcesOf(resolved), prices: resolved.prices };
  const periods = await session.catchUp(returns, { ...side, acceptRevisions, confirm, redo, ...run });
  const { latest } = session;
  if (!latest && returns.rows >= study.corrWindow) {
    throw new InputError(
      `No full window up to ${session.date} has enough eligible assets, so there is nothing to decide yet.`,
      {
        options: [study.members ? "members" : "minCoverage", "corrWindow"],
      },
    );
  }
  if (!latest) {
    throw new InputError(
      `A session starts with corrWindow = ${study.corrWindow} periods of returns, but there are only ${returns.rows}.`,
      { options: ["corrWindow"] },
    );
  }
  const orders = equity === undefined ? undefined : session.orders({ equity, ...holdings, lot, minTrade, confirm });
  const save = async () => {
    await replaceState(path, before, session.save());
    if (before === undefined) say(`Started a new session in ${path}.`);
    else if (redo) say(`Took back the last run, which had reached ${reached}.`);
    say(
      periods === 0
        ? `Nothing is new since ${session.date}.`
        : `Took ${periods} new ${periods === 1 ? "period" : "periods"}, up to ${session.date}.`,
    );
  };
  // A second run repeats them, and so prints the same.
  session.warnings.forEach(warn);
  orders?.warnings.forEach(warn);
  return {
    study,
    save: dryRun ? undefined : save,
    json: { latest, orders: null, ...orders, ...(dryRun && { dryRun }) },
    text: () =>
      [
        ...tablesText([bookTable(latest, study.rule.name === "forecaster")]),
        ordersText(orders, holdings !== undefined),
        ...(dryRun ? [dryRunText] : []),
      ].join("\n\n"),
    files: () => ({
      "orders.csv": {
        columns: ["asset", "holding", "target", "trade", "date", "price", "shares"],
        records: orders?.orders ?? [],
      },
      "tickets.csv": { columns: ["date", "asset", "side", "shares", "price", "value"], records: orders?.tickets ?? [] },
      ...(orders?.afterFills && { "after-fills.csv": { columns: ["asset", "shares"], records: orders.afterFills } }),
      "breaks.csv": {
        columns: ["asset", "unit", "expected", "actual", "value", "split"],
        records: orders?.breaks ?? [],
      },
    }),
  };
}

function resumed(path: string, ...given: Parameters<typeof resumeSession>) {
  try {
    return resumeSession(...given);
  } catch (cause) {
    if (!(cause instanceof InputError) || cause instanceof DoubtError) throw cause;
    throw new InputError(`${path}: ${cause.message}`, { options: cause.options, cause });
  }
}
