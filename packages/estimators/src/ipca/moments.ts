import {
  checkReturns,
  describeCell,
  InputError,
  isPanel,
  selectAssets,
  sliceRows,
  type Matrix,
  type NamedData,
  type Panel,
} from "@eigenfolio/core/host";
import { createScratch, multiplyTransposed, rowOf, zeros } from "@eigenfolio/linalg";

/** Characteristics by name, in order. Each is dates × assets, with NaN where unknown, and is known at its date's close. */
export type Characteristics = Readonly<Record<string, Panel>>;

/** The name of the instrument that is 1 for every asset. It comes last. */
const constantName = "constant";

/**
 * All that IPCA needs of an unbalanced panel, with a row for each row of the returns. Row t pairs that date's returns r
 * with the L instruments Z of the date before, over the assets that have them all, so the first row has none unless `opening` is given.
 */
export interface IpcaMoments {
  /** T × L: Zᵀr, the returns of the managed portfolios. Its columns are the characteristics and `constant`. */
  readonly managed: Panel;
  /** T × L(L + 1)/2: the lower triangle of ZᵀZ, row after row. Its last entry is the number of assets. */
  readonly products: Matrix;
  /** T values: rᵀr. */
  readonly squares: Float64Array;
}

/**
 * The moments of excess returns and characteristics on the same dates. Assets are matched by name. A gap is a NaN, or a 0
 * in `observed`. `opening` holds one more row of the characteristics, for the date before the first.
 */
export function ipcaMoments(
  returns: Panel,
  characteristics: Characteristics,
  { observed, opening }: { readonly observed?: Uint8Array; readonly opening?: NamedData[string] } = {},
): IpcaMoments {
  checkReturns(returns);
  const panels = alignedTo(returns, characteristics).map(({ values }) => values);
  const first = Object.values(opening ?? {})
    .filter(isPanel)
    .map((panel) => selectAssets(panel, returns.assets).values);
  const { dates, rows, columns: assets } = returns;
  const size = panels.length + 1;
  const [managed, products, squares] = [
    zeros(rows, size),
    zeros(rows, (size * (size + 1)) / 2),
    new Float64Array(rows),
  ];
  const scratch = createScratch();
  try {
    // One product of [Z, r] with itself holds all three moments.
    const width = size + 1;
    const { values } = scratch.matrix(assets, width);
    for (let row = first.length === panels.length ? 0 : 1; row < rows; row++) {
      const before = row > 0 ? panels.map((panel) => panel.subarray((row - 1) * assets)) : first;
      const count = gather(rowOf(returns, row), observed?.subarray(row * assets), before, values);
      const table = { rows: count, columns: width, values: values.subarray(0, count * width) };
      const gram = multiplyTransposed(table, table).values;
      if (!gram.every(Number.isFinite)) throw tooLarge(returns, characteristics, row);
      for (let i = 0, at = row * products.columns; i < size; i++) {
        for (let j = 0; j <= i; j++) products.values[at++] = gram[i * width + j];
        managed.values[row * size + i] = gram[size * width + i];
      }
      squares[row] = gram[size * width + size];
    }
  } finally {
    scratch.release();
  }
  return { managed: { ...managed, dates, assets: [...Object.keys(characteristics), constantName] }, products, squares };
}

/** Rows `start` up to but not including `end`, sharing memory: a window of a walk. */
export function sliceIpcaMoments(
  { managed, products, squares }: IpcaMoments,
  start: number,
  end?: number,
): IpcaMoments {
  const { rows, columns, values } = sliceRows({ ...managed, ...products }, start, end);
  return {
    managed: sliceRows(managed, start, end),
    products: { rows, columns, values },
    squares: squares.subarray(start, end),
  };
}

/** Each characteristic with the columns of `reference`, whose dates it must have. */
export function alignedTo(reference: Panel, characteristics: Characteristics): Panel[] {
  if (constantName in characteristics) {
    throw new InputError(`No characteristic may be named "${constantName}", since IPCA adds that one itself.`);
  }
  if (Object.keys(characteristics).length === 0) throw new InputError("IPCA needs at least one characteristic.");
  return Object.entries(characteristics).map(([name, panel]) => {
    if (!isPanel(panel)) throw new InputError(`The characteristic ${name} must be a panel. Make one with createPanel.`);
    const longer = panel.rows > reference.rows ? panel : reference;
    const row = longer.dates.findIndex((_, each) => panel.dates[each] !== reference.dates[each]);
    if (row < 0) return selectAssets(panel, reference.assets);
    throw new InputError(
      `The characteristic ${name} has ${panel.dates.at(row) ?? "no date"} in row ${row + 1}, where the other data has ` +
        `${reference.dates.at(row) ?? "none"}. Give them the same dates, with NaN where a value is unknown.`,
    );
  });
}

/** Writes a row of [Z, r] for each asset that has it all, and counts them. */
function gather(
  values: Float64Array,
  observed: Uint8Array | undefined,
  panels: readonly Float64Array[],
  into: Float64Array,
): number {
  const known = panels.length;
  let count = 0;
  for (let cell = 0; cell < values.length; cell++) {
    if (Number.isNaN(values[cell]) || observed?.[cell] === 0) continue;
    const at = count * (known + 2);
    let found = 0;
    while (found < known && !Number.isNaN((into[at + found] = panels[found][cell]))) found++;
    into[at + known] = 1;
    into[at + known + 1] = values[cell];
    if (found === known) count++;
  }
  return count;
}

function tooLarge(returns: Panel, characteristics: Characteristics, row: number): InputError {
  const rows = Object.entries(characteristics).map(([name, panel]) => ({
    name,
    panel: sliceRows(panel, row - 1, row),
  }));
  const faults = [{ name: "return", panel: sliceRows(returns, row, row + 1) }, ...rows].flatMap(({ name, panel }) => {
    const cell = panel.values.findIndex((value) => Math.abs(value) > 1e100);
    return cell < 0 ? [] : `The ${name} of ${describeCell(panel, cell)}`;
  });
  return new InputError(
    `${faults.at(0) ?? `A characteristic before ${returns.dates[row]} has a value`}, which is too large to fit. Correct it, or make it NaN.`,
  );
}
