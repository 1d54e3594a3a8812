import { z } from "@eigenfolio/core";
import manifest from "../package.json" with { type: "json" };

/** The options that a sender and its workers must agree on. */
export const meetingOptions = z.object({
  url: z.string().describe("The Redis server: redis://[user:password@]host[:port][/database], or rediss:// for TLS"),
  name: z
    .string()
    .regex(/^[\w-]+$/, { error: "it must be made of letters, digits and hyphens" })
    .default("eigenfolio")
    .describe("The queue's name, which keeps groups of workers on one server apart"),
  version: z.string().default(manifest.version).describe("A worker refuses the jobs of any other version"),
  waitSeconds: z
    .number()
    .positive()
    .max(86_400)
    .default(10)
    .describe("How long to wait for Redis, or for a worker to appear"),
});

/** One input of a map, as BullMQ carries it. It names code but holds none. */
export const jobSchema = z.object({
  version: z.string(),
  map: z.uuid(),
  index: z.int(),
  taskName: z.string(),
  /** The content hash of the packed `shared`. */
  shared: z.string(),
  /** The packed input, in base 64. */
  input: z.string(),
});

/** What `jobSchema` describes. */
export type JobData = z.output<typeof jobSchema>;

/** Redis drops what a sender that died left behind after this long. */
export const keepSeconds = 24 * 60 * 60;

/** How often a worker renews its pulse, and looks whether its jobs are still wanted. */
export const pulseMs = 500;

/** The name of a worker whose tasks may keep it from renewing its pulse. */
export const mayBlock = "may-block";

/** The Redis keys outside BullMQ's own. A map's jobs are wanted only while its `lease` exists. */
export const keys = {
  blob: (name: string) => `eigenfolio:pieces:${name}`,
  pulse: (queue: string) => `eigenfolio:pulse:${queue}`,
  lease: (map: string) => `eigenfolio:lease:${map}`,
  outcome: (map: string, index: number) => `eigenfolio:outcome:${map}:${index}`,
};
