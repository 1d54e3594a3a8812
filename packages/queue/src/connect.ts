import { isIP } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { InputError, messageOf } from "@eigenfolio/core";
import { Redis } from "ioredis";

const retryMs = 250;

/** A Redis URL's scheme, host and port: all of it that a message may show. */
export function addressOf(url: string): string {
  const parsed = URL.parse(url);
  // An unescaped / ? or # in a password would turn its first part into the host and the port.
  if (
    !parsed?.host ||
    !/^rediss?:$/.test(parsed.protocol) ||
    !/^(\/\d*)?$/.test(parsed.pathname + parsed.hash) ||
    parsed.search.includes("@")
  ) {
    throw new InputError(
      "The queue's URL must look like redis://[user:password@]host[:port][/database]. " +
        "Percent-encode any / ? # or % in the password.",
    );
  }
  return `${parsed.protocol}//${parsed.host}`;
}

/** The error to show for one from Redis, which is never passed on because it can carry the password. */
export function redisError(url: string, error: unknown): InputError {
  const { password, searchParams } = new URL(url);
  const secrets = [
    password,
    new URLSearchParams(`p=${password.replaceAll("+", "%2B")}`).get("p"),
    searchParams.get("password"),
  ];
  const reason = secrets.reduce<string>(
    (text, secret) => (secret ? text.replaceAll(secret, "***") : text),
    messageOf(error instanceof AggregateError ? error.errors[0] : error),
  );
  const advice = advices.find(([cause]) => cause.test(reason))?.[1] ?? "it is running and that the URL is right";
  return new InputError(`Cannot use Redis at ${addressOf(url)} (${reason}). Check that ${advice}.`);
}

const advices = [
  [/WRONGPASS|NOAUTH|NOPERM/, "the user and the password are right"],
  [/OOM/, "its maxmemory has room for the data"],
  [/certificate/i, "its certificate is for that name, and that NODE_EXTRA_CA_CERTS holds any private authority's"],
] as const;

/** ioredis turns TLS on only for `rediss` in lower case, and sends no server name, by which hosted servers are told apart. */
function tlsOf(url: string): { servername?: string } | undefined {
  const { protocol, hostname } = new URL(url);
  if (protocol !== "rediss:") return undefined;
  return hostname.startsWith("[") || isIP(hostname) ? {} : { servername: hostname };
}

/** Rejects once Redis has left a call without a word for `waitSeconds`, as a frozen server does. */
export async function unlessSilent<Result>(redis: Redis, waitSeconds: number, call: Promise<Result>): Promise<Result> {
  const settled = new AbortController();
  const watch = async (): Promise<never> => {
    // Silence is counted in ticks, so that time in which this process was itself busy is not held against Redis.
    for (let ticks = 0, heard = 0; ticks < 10; ticks++) {
      await sleep(100 * waitSeconds, undefined, settled);
      if (redis.status === "ready" && redis.stream.bytesRead !== heard) [ticks, heard] = [0, redis.stream.bytesRead];
    }
    throw new Error(`no answer in ${waitSeconds} s`);
  };
  return Promise.race([call, watch()]).finally(() => settled.abort());
}

/**
 * Connects, or fails at the first refusal or after `waitSeconds` of silence. A connection that is lost later is
 * tried again for as long, or for ever if `persistent`.
 */
export async function connect(url: string, waitSeconds: number, persistent: boolean): Promise<Redis> {
  addressOf(url);
  const waitMs = waitSeconds * 1000;
  let redis: Redis | undefined;
  try {
    const client = (redis = new Redis(new URL(url).href, {
      tls: tlsOf(url),
      lazyConnect: true,
      connectTimeout: waitMs,
      disconnectTimeout: 0,
      maxRetriesPerRequest: null,
      retryStrategy: (tries) => (persistent || tries * retryMs <= waitMs ? retryMs : null),
    }));
    const refusal = new Promise((_, reject) => client.on("error", reject));
    await unlessSilent(client, waitSeconds, Promise.race([refusal, client.connect()]));
    return client;
  } catch (error) {
    redis?.disconnect();
    throw redisError(url, error);
  }
}
