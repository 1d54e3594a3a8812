import { describe, expect, it } from "vitest";
import { expectEigenpairs, gramOf, noise } from "../test/fixtures.js";
import { columnMeans, scale, topEigenOfGram, withHelpers } from "./index.js";

describe("passes over a matrix in slabs", () => {
  const x = noise(523, 259, 1);
  const options = { shift: scale(columnMeans(x), 2), scales: noise(1, 259, 2).values };
  const solve = () => topEigenOfGram(x, 2, options);

  it("give its eigenpairs", () => expectEigenpairs(solve(), gramOf(x, options)));

  it.each([
    ["never loads its share", () => undefined],
    ["says that it is ready, and never answers", ({ state }) => Atomics.store(state, 0, 1)],
  ])("do without a helper that %s", (_, obey) => {
    const shares = [];
    expect(withHelpers(() => [(share) => (shares.push(share), obey(share))], solve)).toEqual(solve());
    expect(shares).toHaveLength(1);
  });
});
