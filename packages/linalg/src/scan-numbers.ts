import { copyOut, doubles, hasLackedMemory, kernels, scoped, temporary } from "./heap.js";

/** The cells of some lines of text, counted from the first line's first. */
export interface ScannedNumbers {
  /** What `Number` makes of each cell, to the last bit. NaN if it is empty, and Infinity if it was not read. */
  readonly values: Float64Array;
  /** Where each cell starts in the text, and where one more would. */
  readonly starts: Int32Array;
  /** For each line, the number of cells up to its end. */
  readonly ends: Int32Array;
}

/**
 * Reads the plain numbers in delimited lines, each ended by "\n", with no string made for any. A plain number is
 * spaces, a minus sign, and up to 18 significant digits with the decimal `mark`; one that is all but halfway between
 * two doubles is left unread too. Undefined if a quotation mark does more than enclose a cell that needs none,
 * or if the system refuses WebAssembly its memory: text can be read without it.
 */
export function scanNumbers(lines: string, delimiter: string, mark: string): ScannedNumbers | undefined {
  try {
    return lines.endsWith("\n") && !hasLackedMemory() ? scan(lines, delimiter, mark) : undefined;
  } catch (error) {
    if (hasLackedMemory()) return undefined;
    throw error;
  }
}

function scan(lines: string, delimiter: string, mark: string): ScannedNumbers | undefined {
  return scoped(() => {
    // A character may be a cell, a line, or three bytes.
    const [values, starts, ends, text] = [1, 0.5, 0.5, 0.5].map((each) =>
      temporary(Math.ceil(each * lines.length) + 8),
    );
    const powers = temporary(23);
    const { buffer } = doubles;
    const { written } = new TextEncoder().encodeInto(lines, new Uint8Array(buffer, text, 3 * lines.length));
    const [delimiterCode, markCode] = [delimiter.charCodeAt(0), mark.charCodeAt(0)];
    const count = kernels.scanNumbers(values, starts + 4, ends, text, written, delimiterCode, markCode, powers);
    if (count === 0) return undefined;
    const lineEnds = new Int32Array(buffer, ends, count).slice();
    const cells = lineEnds[count - 1];
    const cellStarts = new Int32Array(buffer, starts, cells + 1).fill(0, 0, 1).slice();
    return { values: copyOut(values, cells), starts: cellStarts, ends: lineEnds };
  });
}
