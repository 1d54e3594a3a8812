import { InputError, z, type Warning } from "@eigenfolio/core";

/** Something that is more often a mistake than real, and on which orders would depend. */
export interface Doubt {
  readonly code: string;
  /** What to list in `confirm` if it is real: an asset, a date, a plugin, or `holdings`. */
  readonly name: string;
  readonly message: string;
}

/** The one way past every doubt. */
export const confirmOptions = z.object({
  confirm: z
    .array(z.string())
    .default([])
    .describe("Go on past a stop, as what it names is real: assets, dates, plugins or the word holdings"),
});

const mostShown = 10;

/** A session's refusal to go on until its doubts are corrected or confirmed. The session is as it was. */
export class DoubtError extends InputError {
  readonly doubts: readonly Doubt[];
  /** The names that `confirm` lacks. */
  readonly confirm: readonly string[];

  constructor(doubts: readonly Doubt[]) {
    super(`${textOf(doubts)} Correct what is wrong, and confirm what is right.`, { options: ["confirm"] });
    this.doubts = doubts;
    this.confirm = namesOf(doubts);
  }
}

/** Throws unless every doubt is confirmed. The warning keeps a record of those that were. */
export function settle(doubts: readonly Doubt[], confirm: readonly string[]): Warning[] {
  if (doubts.length === 0) return [];
  const confirmed = new Set(confirm);
  const open = doubts.filter(({ name }) => !confirmed.has(name));
  if (open.length > 0) throw new DoubtError(open);
  return [{ code: "confirmed", message: `Confirmed ${namesOf(doubts).join(", ")}: ${textOf(doubts)}` }];
}

function namesOf(doubts: readonly Doubt[]): string[] {
  return [...new Set(doubts.map(({ name }) => name))];
}

function textOf(doubts: readonly Doubt[]): string {
  const shown = doubts.slice(0, mostShown).map(({ message }) => message);
  return shown.join(" ") + (doubts.length > mostShown ? ` There are ${doubts.length - mostShown} more.` : "");
}
