import { InputError, isPanel, listNames, type FactorFit } from "@eigenfolio/core/host";
import { invertSymmetric, multiply, multiplyTransposed } from "@eigenfolio/linalg";
import type { IpcaFit } from "./fit.js";
import { alignedTo, type Characteristics } from "./moments.js";

/** An IPCA model for one period. An asset that lacks a characteristic at its start has rows of zeros. */
export type IpcaLoadings = Required<Pick<FactorFit, "assets" | "factorNames" | "loadings" | "weights">>;

/**
 * The loadings β = ZΓ and the factor weights β(βᵀβ)⁻¹ for the period after `date`, which is by default the
 * characteristics' last. They read that date alone, and not which assets go on to have a return. An asset
 * that has a 0 in `priced` could not be bought then, so it is left out.
 */
export function ipcaLoadings(
  fit: IpcaFit,
  characteristics: Characteristics,
  date?: string,
  priced?: Uint8Array,
): IpcaLoadings {
  const names = fit.characteristics.slice(0, -1);
  const absent = names.filter((name) => !isPanel(characteristics[name]));
  if (absent.length > 0) throw new InputError(`The fit needs a panel for each of ${listNames(absent)}.`);
  const first = characteristics[names[0]];
  const panels = alignedTo(first, Object.fromEntries(names.map((name) => [name, characteristics[name]])));
  const row = date === undefined ? first.rows - 1 : first.dates.indexOf(date);
  if (row < 0) throw new InputError(`The characteristics have no row for ${date}.`);

  const size = names.length + 1;
  const values = new Float64Array(first.columns * size).fill(1);
  let placed = 0;
  for (let column = 0, at = 0; column < first.columns; column++, at += size) {
    const cell = row * first.columns + column;
    if (priced?.[column] !== 0 && panels.every((panel, l) => !Number.isNaN((values[at + l] = panel.values[cell]))))
      placed++;
    else values.fill(0, at, at + size);
  }
  const { assets } = first;
  const instruments = { rows: assets.length, columns: size, values };
  const loadings = multiply(instruments, fit.gamma);
  const inverse = invertSymmetric(multiplyTransposed(loadings, loadings));
  if (!inverse) {
    throw new InputError(
      `The characteristics of the ${placed} assets that have them all on ${first.dates[row]} ` +
        `cannot tell ${loadings.columns} factors apart. Check that they are finite and vary, or lower factors.`,
      { options: ["factors"] },
    );
  }
  return { assets, factorNames: fit.factors.assets, loadings, weights: multiply(loadings, inverse) };
}
