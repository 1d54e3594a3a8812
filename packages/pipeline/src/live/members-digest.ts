import { createMembership } from "../stat-arb/members.js";
import { digestOf } from "./digest.js";
import type { Memory } from "./memory.js";
import type { LiveSettings } from "./options.js";

/** A digest of who is a member on a date. It shows whether a list has been amended for a date that is already past. */
export function membersDigest({ members }: Pick<LiveSettings, "members">, date: string): string {
  if (!members) return "all";
  const assets = [...new Set(members.map(({ asset }) => asset))].sort();
  const listed = { dates: [date], assets, rows: 1, columns: assets.length, values: new Float64Array(assets.length) };
  const isMember = createMembership(members, listed).at(0);
  return digestOf(assets.filter((_, column) => isMember(column)));
}

/** A memory whose decision records the members that it was made with, as the next run may be given another list. */
export function withMembers(memory: Memory | undefined, live: LiveSettings): Memory | undefined {
  if (!memory?.decision) return memory;
  const { members = membersDigest(live, memory.decision.date) } = memory.decision;
  return { ...memory, decision: { ...memory.decision, members } };
}
