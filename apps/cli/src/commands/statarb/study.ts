import { InputError, listNames, selectAssets, z, type Panel, type Warning } from "@eigenfolio/core";
import { tradedAssets, type Reading } from "@eigenfolio/io";
import type { Settings } from "@eigenfolio/pipeline";
import * as load from "../../input/load.js";
import { factorFileOptions, inputOptions, tradingFileOptions } from "../../input/options.js";
import type { Invocation } from "../../shell/command.js";
import { checkCompanions } from "../check-companions.js";
import { earlyEnds } from "./early-ends.js";

/** The options that name the strategy's files, and say how to read them. */
export const statArbFileOptions = z.object({
  ...inputOptions.shape,
  ...tradingFileOptions.shape,
  ...factorFileOptions.shape,
});

/**
 * Reads the strategy's files into flat settings for `resolveSettings`. A file brings in the plugin that needs it,
 * unless another is named: volume the trading-time transform, factors the observed estimator, sectors own-sector.
 */
export async function loadStatArb(
  file: string,
  { options, settings, warn }: Pick<Invocation<z.output<typeof statArbFileOptions>>, "options" | "settings" | "warn">,
): Promise<{ reading: Reading; returns: Panel; settings: Settings; source: string }> {
  checkCompanions(options);
  const reading = await load.loadReturns(file, options);
  const traded = tradedAssets(reading);
  [...reading.warnings, ...traded.warnings].forEach(warn);
  const factors = await load.loadFactorFile(reading, options);
  const sectors = await load.loadSectors(options);
  const volume = await load.loadVolume(reading, options);
  const { returns, observedFactors } = sectors
    ? splitOffEtfs(traded.returns, factors, sectors, warn)
    : { returns: traded.returns, observedFactors: factors };
  const implied = {
    transform: volume && "trading-time",
    estimator: observedFactors && "observed",
    residualModel: sectors && "own-sector",
  };
  const loaded = {
    volume,
    observedFactors,
    sectors,
    benchmark: await load.loadBenchmark(reading, options),
    members: await load.loadMembers(options),
    assetCostBps: await load.loadCosts(options),
  };
  earlyEnds({ main: returns, volume, factor: observedFactors, benchmark: loaded.benchmark }).forEach(warn);
  const source = `Read as ${reading.description}`;
  return {
    reading,
    returns,
    source,
    settings: { ...defined(implied), ...defined(settings), ...defined(loaded) },
  };
}

function defined(settings: Settings): Settings {
  return Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined));
}

/** Takes the ETFs from the factor file or else from the main one, where they then stop being stocks. */
function splitOffEtfs(
  all: Panel,
  factors: Panel | undefined,
  sectors: Readonly<Record<string, string>>,
  warn: (warning: Warning) => void,
): { returns: Panel; observedFactors: Panel } {
  const etfOf = new Map(Object.entries(sectors));
  const etfs = new Set(all.assets.flatMap((asset) => etfOf.get(asset) ?? []));
  if (etfs.size === 0) {
    const message = `The sectors file lists ${listNames([...etfOf.keys()])}, but the assets are ${listNames(all.assets)}.`;
    throw new InputError(`${message} Use the same names.`, { options: ["sectors"] });
  }
  const source = factors ?? all;
  const absent = [...etfs].filter((etf) => !source.assets.includes(etf));
  if (absent.length > 0) {
    throw new InputError(
      `The sectors file names ${listNames(absent)}, but the ${factors ? "factor" : "main"} file has no such column. ` +
        "Give a factor file with the ETFs' prices.",
      { options: ["sectors", "factorFile"] },
    );
  }
  const stocks = all.assets.filter((asset) => !etfs.has(asset));
  const assets = stocks.filter((asset) => !etfOf.has(asset));
  if (assets.length > 0) {
    warn({
      code: "no-sector",
      message: `The sectors file has no ETF for ${listNames(assets)}, which get no score.`,
      assets,
    });
  }
  return { returns: selectAssets(all, stocks), observedFactors: selectAssets(source, [...etfs].sort()) };
}
