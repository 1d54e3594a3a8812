import { expect, it } from "vitest";
import { publicOptions } from "./secrets.js";

it("drops a secret option at any depth, but keeps an asset whose name looks like one", () => {
  const assets = { assetCostBps: { TOKEN: 3, A: 5 }, nested: { sectors: { SECRET: "XLK" } } };
  const given = { ...assets, apiKey: "k", feed: { headers: [{ API_KEY: "k", accept: "csv" }] } };
  expect(publicOptions(given)).toEqual({ ...assets, feed: { headers: [{ accept: "csv" }] } });
});
