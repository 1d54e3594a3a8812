import { InputError } from "@eigenfolio/core";
import { appended, datedIn, forPlugins, meaningOf, pluginsIn, withTiming, type Market } from "@eigenfolio/windowing";
import { readersIn } from "../stat-arb/terms.js";
import type { LiveSettings } from "./options.js";

/**
 * An update whose named data is all that the session knows of it: the new rows after the old. Data that comes or goes
 * is refused, as is another benchmark. But limits may change, so data that no plugin reads may come at any time. Only a
 * single period may leave out a name that it has no news of.
 */
export function withKnownData(known: Market | undefined, update: Market, live: LiveSettings, isPeriod = false): Market {
  const plugins = readersIn(live);
  const { returns, data } = forPlugins(update, plugins);
  const before = known && forPlugins(known, plugins).data;
  for (const name of before ? Object.keys({ ...before, ...data }) : []) {
    const [was, is] = [before, data].map((sources) => {
      const instrument = name === "benchmark" ? ` ${sources?.benchmark?.assets[0]}` : "";
      return sources && Object.hasOwn(sources, name) ? `with ${name}${instrument}` : `without ${name}`;
    });
    if (was === is || (isPeriod && !meaningOf(name))) continue;
    if (Object.hasOwn(data, name) && !Object.hasOwn(forPlugins(update, pluginsIn(live)).data, name)) continue;
    throw new InputError(`The session was started ${was}, but is now ${is}. Go back, or start a new session.`, {
      options: [meaningOf(name) ? name : "data"],
    });
  }
  const joined = datedIn({ returns, data: before ?? {} }).map(
    ([name, older]) => [name, Object.hasOwn(data, name) ? appended(older, data[name]) : older] as const,
  );
  return forPlugins({ returns, data: withTiming({ ...update.data, ...Object.fromEntries(joined) }, live) }, plugins);
}

/** Whether an update has named data that the known market lacks. */
export function gainsData(known: Market, update: Market): boolean {
  return Object.keys(update.data).some((name) => !Object.hasOwn(known.data, name));
}
