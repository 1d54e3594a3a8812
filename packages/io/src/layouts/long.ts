import { indicesOf, InputError, type Panel } from "@eigenfolio/core/host";
import type { DateCell } from "../cells/dates.js";
import { isMissing, type NumberReader } from "../cells/numbers.js";
import { detached, nameAt, textAt, type Row } from "../containers/rows.js";
import { checkLimit, checkShape } from "../limits.js";
import { quote, refusal } from "../messages.js";
import { Clash, dateTextOf, fill, sortDates, type Collector } from "./collector.js";
import { keyOf, meaningOf } from "./headings.js";
import type { LongLayout } from "./layout.js";

/** A batch of rows, as indices into the dates and assets that were met. */
interface Block {
  readonly dates: Int32Array;
  readonly assets: Int32Array;
  readonly rows: Int32Array;
  /** The values, and then any payouts. */
  readonly layers: readonly Float64Array[];
}

/**
 * Collects a table with a row for each date and asset. The assets come out in alphabetical order. `name` is that of
 * the only asset, if no column names it.
 */
export function longCollector(
  layout: LongLayout,
  name: string,
  numbers: NumberReader,
  codes = new Labels(),
): Collector {
  const { assetColumns, payoutColumn, headings, fields } = layout;
  const readerOf = (column: number) => (fields?.areLabels ? labelReader(column, codes) : fieldReader(column, numbers));
  const readers = fields?.columns.map(readerOf) ?? [adjustedReader(layout, numbers)];
  if (readers.length === 0) readers.push(() => 1);
  if (payoutColumn >= 0) readers.push(cellReader(payoutColumn, "dlret", numbers.sibling()));
  const dateLabels = new Labels();
  const assetLabels = new Labels();
  const cells: DateCell[] = [];
  const blocks: Block[] = [];
  let [total, nextCheck] = [0, 0];

  const dateOf = (row: Row) => {
    const text = dateTextOf(row, layout);
    const index = dateLabels.indexOf(text);
    if (index === cells.length) cells.push({ text: dateLabels.texts[index], row: row.number });
    return index;
  };
  const assetOf = (row: Row) => {
    let asset = assetColumns.length === 0 ? name : nameAt(row, assetColumns[0]);
    for (let next = 1; next < assetColumns.length; next++) asset = `${asset} ${nameAt(row, assetColumns[next])}`.trim();
    if (asset !== "") return assetLabels.indexOf(asset);
    throw refusal(`Row ${row.number}, column ${quote(headings[assetColumns[0]])} names no asset.`, "assetColumn");
  };

  return {
    add(rows) {
      const [dates, assets, rowNumbers] = [0, 1, 2].map(() => new Int32Array(rows.length));
      for (let index = 0; index < rows.length; index++) dates[index] = dateOf(rows[index]);
      for (let index = 0; index < rows.length; index++) {
        assets[index] = assetOf(rows[index]);
        rowNumbers[index] = rows[index].number;
      }
      blocks.push({ dates, assets, rows: rowNumbers, layers: readers.map((read) => readEach(rows, read)) });
      checkShape(cells.length, assetLabels.texts.length);
      const size = cells.length * assetLabels.texts.length;
      checkLimit("values", Math.max((total += rows.length), size) * (fields?.columns.length ?? 1));
      // With more rows than the panel has cells, some repeat, and pivoting now finds a clash early.
      if (total <= Math.max(size, nextCheck)) return;
      pivot(blocks, 0, dateLabels.texts, assetLabels.texts);
      checkLimit("repeats", total / size);
      nextCheck = 4 * total;
    },
    finish(readDates) {
      const written = readDates(cells);
      const [panel, ...paid] = readers.map((_, layer) => pivot(blocks, layer, written, assetLabels.texts));
      const named = fields?.columns.map((column, layer) => [headings[column], [panel, ...paid][layer].values] as const);
      if (named) return { panel, fields: Object.fromEntries(named) };
      return { panel, payouts: paid.map(({ values }) => ({ heading: headings[payoutColumn], values })).at(0) };
    },
  };
}

function readEach(rows: readonly Row[], read: (row: Row) => number): Float64Array {
  const values = new Float64Array(rows.length);
  for (let index = 0; index < rows.length; index++) values[index] = read(rows[index]);
  return values;
}

/** Numbers texts in the order in which they are first met. */
export class Labels {
  readonly texts: string[] = [];
  private readonly indices = new Map<string, number>();
  /** What came after each text the last time. In a sorted file it mostly does again, which spares a look-up. */
  private readonly followers = [0];
  private last = 0;

  indexOf(text: string): number {
    let index = this.followers[this.last];
    if (index >= this.texts.length || this.texts[index] !== text) {
      index = this.indices.get(text) ?? this.texts.length;
      if (index === this.texts.length) {
        this.texts.push(detached(text));
        this.indices.set(this.texts[index], index);
        this.followers[index] = index;
      }
      this.followers[this.last] = index;
    }
    return (this.last = index);
  }
}

function pivot(blocks: readonly Block[], layer: number, written: readonly string[], names: readonly string[]): Panel {
  const { dates, rowOf } = sortDates(written);
  const assets = names.toSorted();
  const rows = written.map(rowOf);
  const columns = indicesOf(names, assets);
  const values = new Float64Array(dates.length * assets.length).fill(NaN);
  const sources = new Int32Array(values.length);
  for (const block of blocks) {
    const given = block.layers[layer];
    for (let index = 0; index < given.length; index++) {
      if (Number.isNaN(given[index])) continue;
      const at = rows[block.dates[index]] * assets.length + columns[block.assets[index]];
      if (!fill(values, at, given[index])) {
        throw new Clash([sources[at], block.rows[index]], names[block.assets[index]], written[block.dates[index]]);
      }
      sources[at] = block.rows[index];
    }
  }
  return { dates, assets, rows: dates.length, columns: assets.length, values };
}

function labelReader(column: number, codes: Labels): (row: Row) => number {
  return (row) => (isMissing(textAt(row, column)) ? NaN : codes.indexOf(nameAt(row, column)));
}

/** One field may have percent signs where the others have none. */
function fieldReader(column: number, numbers: NumberReader): (row: Row) => number {
  let hasSigns: boolean | undefined;
  return (row) => {
    const [value, hasSign] = [numbers.read(row, column), numbers.percentSigns > 0];
    [numbers.percentSigns, numbers.firstPercent] = [0, undefined];
    if (!value || (hasSigns ??= hasSign) === hasSign) return hasSign ? value / 100 : value;
    throw new InputError(`${numbers.describe(row, column)}, but only some values of that column have a percent sign.`);
  };
}

/** Reads a value in today's shares. It is missing where the split factor is zero, which marks an unknown one. */
function adjustedReader({ valueColumn, splitColumn, field = "" }: LongLayout, numbers: NumberReader) {
  const valueOf = cellReader(valueColumn, keyOf(field), numbers);
  if (splitColumn < 0) return valueOf;
  const factorOf = cellReader(splitColumn, "", numbers.sibling());
  return meaningOf(field) === "volume"
    ? (row: Row) => valueOf(row) * (factorOf(row) || NaN)
    : (row: Row) => valueOf(row) / (factorOf(row) || NaN);
}

/**
 * CRSP marks a missing return or volume with a letter or a code such as −66, a missing price with zero, and a
 * bid-ask midpoint with a minus sign.
 */
function cellReader(column: number, key: string, numbers: NumberReader): (row: Row) => number {
  const hasCodes = /^((mth|dly|dl)?retx?|vol)$/.test(key);
  const hasMidpoints = key === "prc";
  return (row) => {
    const plain = numbers.plainAt(row, column);
    if (plain > 0 && plain < Infinity) return plain;
    if (plain > -55 && plain <= 0 && !hasMidpoints) return numbers.read(row, column);
    const text = textAt(row, column);
    if (/^\.?[A-Z]$/.test(text) || (hasCodes && /^-(66|77|88|99)(\.0*)?$/.test(text))) return NaN;
    if (key === "dlret" && /^-55(\.0*)?$/.test(text)) return NaN;
    if (hasMidpoints && /^0([.,]0*)?$/.test(text)) return NaN;
    if (!hasMidpoints || !text.startsWith("-")) return numbers.read(row, column);
    return numbers.read({ ...row, cells: row.cells.with(column, text.slice(1)) }, column);
  };
}
