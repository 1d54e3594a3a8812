import { setTimeout as sleep } from "node:timers/promises";
import { defineTask } from "@eigenfolio/core";
import fc from "fast-check";
import { afterEach, describe, expect, it, vi } from "vitest";

afterEach(() => vi.unstubAllGlobals());

describe.each([true, false])("the scheduler, with shared memory: %s", (sharesMemory) => {
  it("yields every output in order, whichever workers starve, and runs an input twice only then", async () => {
    vi.resetModules();
    if (!sharesMemory) vi.stubGlobal("SharedArrayBuffer", undefined);
    const { Crew, mapOn, serve } = await import("./index.js");
    const crews = fc.record({
      size: fc.integer({ min: 0, max: 4 }),
      callerWorks: fc.boolean(),
      delays: fc.array(fc.nat(1), { maxLength: 30 }),
      fatal: fc.array(fc.nat(30), { maxLength: 2 }),
    });
    const property = fc.asyncProperty(crews, async ({ size, callerWorks, delays, fatal }) => {
      let runs = 0;
      const run = async (offset, index) => {
        runs++;
        if (delays[index]) await sleep(1);
        return offset + index;
      };
      const task = defineTask("add", run, "memory:");
      const spawn = (hear) => {
        let alive = true;
        const post = (report) => {
          if (!alive) return;
          alive = !fatal.includes(report.index);
          setImmediate(hear, alive ? report : { kind: "starved", cause: "No memory." });
        };
        const obey = serve(() => [task], post);
        return { postMessage: (order) => setImmediate(obey, structuredClone(order)) };
      };
      const crew = new Crew({ spawn, exportsOf: () => [] }, size, callerWorks);
      const outputs = [];
      for await (const output of mapOn(crew, task, 100, [...delays.keys()], { long: true })) outputs.push(output);
      expect(outputs).toEqual(delays.map((_, index) => 100 + index));
      if (fatal.length > 0) return;
      expect(runs).toBe(delays.length);
      if (size > 0 && !callerWorks) expect(crew.usage.onCaller).toBe(0);
    });
    await fc.assert(property, { numRuns: 60 });
  });
});
