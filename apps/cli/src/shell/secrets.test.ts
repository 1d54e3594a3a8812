import { defineRule, z } from "@eigenfolio/core";
import { ownSector } from "@eigenfolio/signals";
import { expect, it } from "vitest";
import { publicOptions } from "./secrets.js";

it("keeps an asset whose name looks like a secret's", () => {
  const given = { assetCostBps: { TOKEN: 3, A: 5 }, residualModel: ownSector({ sectors: { SECRET: "XLK" } }) };
  const { assetCostBps, residualModel } = publicOptions(given);
  expect([assetCostBps, residualModel.options.sectors]).toEqual([{ TOKEN: 3, A: 5 }, { SECRET: "XLK" }]);
});

it("drops a secret at any depth, also under a name that elsewhere holds assets", () => {
  const feeds = { sectors: { apiKey: "hidden" }, assetCostBps: { headers: [{ API_KEY: "hidden", accept: "csv" }] } };
  const rule = defineRule("fed", z.object({ sectors: z.unknown(), assetCostBps: z.unknown() }), () => ({
    positions: [],
  }))(feeds);
  const shown = JSON.stringify(publicOptions({ rule, feeds, sectors: feeds.sectors }));
  expect(shown).toContain("csv");
  expect(shown).not.toContain("hidden");
});
