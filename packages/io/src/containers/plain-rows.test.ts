import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readReturns } from "../index.js";

/** The reading or the refusal of a file that arrives in these pieces. */
function outcomeOf(pieces: Uint8Array[]) {
  const chunks = () => ReadableStream.from(pieces);
  return readReturns({ name: "", chunks }, { input: "returns" }).catch((error: Error) => error.message);
}

const dateOf = (row: number) => new Date(Date.UTC(2000, 0, 1 + row)).toISOString().slice(0, 10);
const oddCells = fc.constantFrom(
  ...["", " ", "NA", "-", "C", "-66", "-99.99", "-999", "-0", " 0.01", "0.01 ", "1e-3", "+.01", "(0.01)", "1%", "oops"],
  ...["0,01", "1.234", '"0.01"', '""', '"a""b"', '"0,5"', "株", "0.01000000000000000020816", "\n", "\nTotal"],
);

describe("the body of a CSV file", () => {
  it("reads the same in pieces, which are scanned, as in one, which is parsed", async () => {
    const files = fc.record({
      isLong: fc.boolean(),
      delimiter: fc.constantFrom(",", ";", "\t"),
      hasComma: fc.boolean(),
      quote: fc.constantFrom("", '"'),
      lineEnd: fc.constantFrom("\n", "\r\n"),
      decimals: fc.integer({ min: 4, max: 20 }),
      odd: oddCells,
    });
    let read = 0;
    await fc.assert(
      fc.asyncProperty(files, async ({ isLong, delimiter, hasComma, quote, lineEnd, decimals, odd }) => {
        const mark = hasComma && delimiter !== "," ? "," : ".";
        const valueOf = (seed: number) => (Math.sin(seed * seed) / 50).toFixed(decimals).replace(".", mark);
        const rows = Array.from({ length: 2500 }, (_, row) =>
          isLong
            ? [quote + dateOf(row >> 1) + quote, quote + ["Nestlé", "😀"][row % 2] + quote, valueOf(row)]
            : [quote + dateOf(row) + quote, valueOf(row), valueOf(row + 0.5)],
        );
        rows[2300][2] = odd;
        const lines = [isLong ? ["date", "ticker", "ret"] : ["date", "A", "B"], ...rows];
        const bytes = Buffer.from(lines.map((cells) => cells.join(delimiter) + lineEnd).join(""));
        const pieces = Array.from({ length: Math.ceil(bytes.length / 1001) }, (_, index) =>
          bytes.subarray(1001 * index, 1001 * (index + 1)),
        );
        const whole = await outcomeOf([bytes]);
        expect(await outcomeOf(pieces)).toEqual(whole);
        if (typeof whole !== "string") read++;
      }),
      { seed: 1, numRuns: 50 },
    );
    expect(read).toBeGreaterThan(20);
  });

  it("keeps the columns of a wide row apart when a cell holds a tab or a quotation mark", async () => {
    const names = Array.from({ length: 40 }, (_, column) => `A${column}`);
    const values = names.map((_, column) => column / 1000);
    const outcomeWith = (cell: string) => {
      const rows = [0, 0, 0, cell].map((first, row) => [dateOf(row), first, ...values.slice(1)]);
      return outcomeOf([Buffer.from([["date", ...names], ...rows].join("\n"))]);
    };
    expect(await outcomeWith("\t0")).toEqual(await outcomeWith("0"));
    expect(await outcomeWith("0")).toHaveProperty("returns.columns", 40);
    expect(await outcomeWith('"""1"""')).toMatch(/not a finite number/);
  });
});
