import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { scanNumbers } from "./index.js";

const valuesOf = (cells: string[]) => Array.from(scanNumbers(`${cells.join(",")}\n`, ",", ".")?.values ?? []);
const digits = (maxLength: number) => fc.string({ unit: fc.constantFrom(..."0123456789"), maxLength, size: "max" });
const runs = { seed: 1, numRuns: 300 };

/** Checks that each cell is read as by `Number` or not at all, and gives the share that was read. */
function shareRead(cells: string[]): number {
  const values = valuesOf(cells);
  expect(values).toEqual(cells.map((cell, index) => (values[index] === Infinity ? Infinity : Number(cell))));
  return values.filter(Number.isFinite).length / cells.length;
}

describe("scanNumbers", () => {
  it("gives the bits of Number for any digits, and reads all that have at most 15", () => {
    const number = fc
      .tuple(fc.constantFrom("", "-", "  ", " -"), digits(20), fc.constantFrom("", ".", ".0000"), digits(24))
      .map((parts) => parts.join(""))
      .filter((text) => /\d/.test(text));
    fc.assert(
      fc.property(fc.array(number, { minLength: 50 }), (cells) => {
        shareRead(cells);
        expect(shareRead(["1", ...cells.filter((cell) => cell.length <= 15)])).toBe(1);
      }),
      runs,
    );
  });

  it("reads doubles that were written in full", () => {
    const cells = Array.from({ length: 50_000 }, (_, index) => Math.tan(index + 1) * 10 ** (index % 9));
    expect(shareRead(cells.map(String))).toBeGreaterThan(0.999);
    expect(shareRead(cells.map((value) => value.toPrecision(18)))).toBeGreaterThan(0.999);
  });

  it("never rounds the wrong way at or beside the halfway point between two doubles", () => {
    fc.assert(
      fc.property(fc.bigInt(2n ** 52n, 2n ** 53n - 1n), fc.integer({ min: 0, max: 60 }), (mantissa, shift) => {
        // (mantissa + ½) / 2^shift, exactly, and then cut short.
        const exact = String((2n * mantissa + 1n) * 5n ** BigInt(shift + 1));
        const decimals = shift + 1 - (exact.length - Math.min(18, exact.length));
        const near = [-1n, 0n, 1n].map((step) => String(BigInt(exact.slice(0, 18)) + step).padStart(decimals, "0"));
        shareRead(near.map((text) => `${text.slice(0, -decimals)}.${text.slice(-decimals)}`));
      }),
      runs,
    );
    shareRead(["9007199254740993", "9007199254740995", "-9007199254740993.0", "9223372036854775808"]);
  });

  it("leaves all else unread, and tells empty cells apart", () => {
    const others = [
      "-",
      ".",
      "-.",
      " ",
      "1.2.3",
      "1-2",
      "--1",
      "1e5",
      "+1",
      "1 ",
      "2020-01-31",
      "NA",
      "1/2",
      "1:2",
      "٣",
    ];
    expect(valuesOf(["", "-0", '"1.5"', ...others])).toEqual([NaN, -0, 1.5, ...others.map(() => Infinity)]);
    expect(scanNumbers("1,5;1.5\n", ";", ",")?.values).toEqual(Float64Array.of(1.5, Infinity));
  });

  it("finds every cell and line, whatever their characters", () => {
    const cell = fc.string({ unit: fc.constantFrom(..."1.-a é株😀") });
    fc.assert(
      fc.property(fc.array(fc.array(cell, { minLength: 1 }), { minLength: 1 }), (lines) => {
        const text = lines.map((cells) => `${cells.join("|")}\n`).join("");
        const { starts = [], ends = [] } = scanNumbers(text, "|", ".") ?? {};
        const cells = Array.from(starts.slice(1), (next, index) => text.slice(starts[index], next - 1));
        expect(Array.from(ends, (end, line) => cells.slice(ends[line - 1], end))).toEqual(lines);
      }),
      runs,
    );
  });

  it("declines, and does not fail, where the system refuses WebAssembly its memory", async () => {
    vi.resetModules();
    const fresh = await import("./index.js");
    const refusal = vi.spyOn(WebAssembly, "Memory").mockImplementation(function () {
      throw new RangeError("could not allocate memory");
    });
    const scanned = fresh.scanNumbers("1\n", ",", ".");
    refusal.mockRestore();
    expect(scanned).toBeUndefined();
  });

  it.each(['"1,5"\n', '"a\nb"\n', '"a""b"\n', 'a"b\n', '"a" \n', '"\n', "1,2"])("declines %j", (text) => {
    expect(scanNumbers(text, ",", ".")).toBeUndefined();
  });
});
