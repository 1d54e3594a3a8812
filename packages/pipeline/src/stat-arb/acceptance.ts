import { nullAcceptance, sScore } from "@eigenfolio/signals";
import type { ScoringSettings } from "./options.js";
import type { ScoredDate } from "./stages.js";

/** How much the scorer's filter lets through, over all assets and dates. */
export interface Acceptance {
  /** Of the assets that the scorer was given, the share that got a score. */
  readonly share: number | null;
  /** The same share for simulated residuals that do not revert at all. Null for a scorer other than the S-score. */
  readonly nullShare: number | null;
  /** How often each reason for rejection arose. */
  readonly rejections: Readonly<Record<string, number>>;
}

/** Counts scores and rejections. */
export function createAcceptanceLog(settings: ScoringSettings) {
  const counts = new Map<string, number>();
  let [candidates, accepted] = [0, 0];
  return {
    step({ scores, rejections, candidates: offered }: ScoredDate) {
      candidates += offered;
      accepted += scores.length;
      for (let asset = 0; asset < scores.length; asset++) {
        if (!Number.isNaN(scores[asset])) continue;
        const reason = rejections[asset] ?? "no score";
        counts.set(reason, (counts.get(reason) ?? 0) + 1);
        accepted--;
      }
    },
    result: (): Acceptance => ({
      share: candidates > 0 ? accepted / candidates : null,
      nullShare: nullShareOf(settings),
      rejections: Object.fromEntries([...counts].sort(([a], [b]) => (a < b ? -1 : 1))),
    }),
  };
}

const nullShares = new Map<string, number>();

function nullShareOf({ scorer, residualWindow, periodsPerYear }: ScoringSettings): number | null {
  // Another scorer may depend on real names and dates, so it is not handed made-up ones unasked.
  if (scorer.name !== sScore.pluginName) return null;
  const design = JSON.stringify([scorer.options, residualWindow, periodsPerYear]);
  const share = nullShares.get(design) ?? nullAcceptance(scorer, { residualWindow, periodsPerYear });
  nullShares.set(design, share);
  return share;
}
