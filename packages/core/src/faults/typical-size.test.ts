import fc from "fast-check";
import { expect, it } from "vitest";
import { median } from "../host.js";

it("finds the median that sorting finds, among ties and unknown values", () => {
  const value = fc.oneof(fc.integer({ min: -3, max: 3 }), fc.double());
  const property = fc.property(fc.array(value, { maxLength: 60, size: "max" }), (values) => {
    const sorted = Float64Array.from(values.filter((each) => !Number.isNaN(each))).sort();
    expect(median(values) + 0).toBe((sorted[sorted.length >> 1] + sorted[(sorted.length - 1) >> 1]) / 2 + 0);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
