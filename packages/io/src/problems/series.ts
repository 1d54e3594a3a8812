import { typicalSize, type Panel } from "@eigenfolio/core/host";

/** One asset's returns, with what every check needs to know of them. */
export interface Series {
  readonly asset: string;
  /** In reused memory: valid until the next series. */
  readonly values: Float64Array;
  /** The rows of the first and last value; −1 if there is none. */
  readonly first: number;
  readonly last: number;
  /** The median size of a move. */
  readonly size: number;
}

const blockColumns = 8;

/** Each column in turn. They are gathered a cache line at a time, as the panel is stored by rows. */
export function* seriesOf(panel: Panel): Generator<Series> {
  const { rows, columns, assets } = panel;
  const block = new Float64Array(Math.min(blockColumns, columns) * rows);
  for (let start = 0; start < columns; start += blockColumns) {
    const width = Math.min(blockColumns, columns - start);
    gather(panel, start, width, block);
    for (let offset = 0; offset < width; offset++) {
      const values = block.subarray(offset * rows, (offset + 1) * rows);
      const first = values.findIndex((value) => !Number.isNaN(value));
      const last = values.findLastIndex((value) => !Number.isNaN(value));
      yield {
        asset: assets[start + offset],
        values,
        first,
        last,
        size: typicalSize(values.subarray(Math.max(0, first), last + 1)),
      };
    }
  }
}

function gather({ rows, columns, values }: Panel, start: number, width: number, into: Float64Array): void {
  for (let row = 0; row < rows; row++) {
    for (let offset = 0; offset < width; offset++) into[offset * rows + row] = values[row * columns + start + offset];
  }
}
