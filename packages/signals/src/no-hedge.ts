import { defineHedge, z } from "@eigenfolio/core";

const options = z.object({}).describe("Holds the rule's positions as they are");

/** Leaves the book unhedged. */
export const noHedge = defineHedge("none", options, (_, { positions }) => ({ weights: positions }), import.meta.url, {
  needs: {},
  readOnly: true,
  ignoresCosts: true,
  version: 1,
});
