/** A raw number, and how to show it. */
export interface Figure {
  /** Null where it is undefined or withheld. A percentage is a fraction here. */
  readonly value: number | null;
  /** The upper end, where `value` is the lower end of a range. */
  readonly to?: number;
  readonly unit?: "percent" | "scientific";
  readonly decimals: number;
  /** What to show where rounding would mislead, such as "< 0.001". */
  readonly shownAs?: string;
  /** Why there is no value, as a clause: "the account lost everything". */
  readonly reason?: string;
}

/** A name, a date or a figure. */
export type Cell = string | Figure;

/** A number to so many decimals. */
export function fixed(value: number | null | undefined, decimals = 2): Figure {
  return { value: Number.isFinite(value) ? (value ?? null) : null, decimals };
}

/** A fraction, shown as a percentage. */
export function percent(value: number | null | undefined, decimals = 1): Figure {
  return { ...fixed(value, decimals), unit: "percent" };
}

/** An interval: "0.31 to 0.52". */
export function range({ lower, upper }: { lower: number; upper: number }, decimals = 2): Figure {
  return { ...fixed(lower, decimals), to: upper };
}

/** A p-value, which is never rounded to zero. */
export function pValue(value: number | null): Figure {
  return { ...fixed(value, 3), ...(value !== null && value < 0.001 && { shownAs: "< 0.001" }) };
}

/** The figure, unless there is a reason why it would mislead. */
export function unless(reason: string | undefined, figure: Figure): Figure {
  return reason === undefined ? figure : { value: null, decimals: figure.decimals, reason };
}

/** A cell as every renderer shows it. A figure with no value is "n/a". */
export function cellText(cell: Cell): string {
  if (typeof cell === "string") return cell;
  const { value, to, unit, decimals, shownAs } = cell;
  if (value === null) return "n/a";
  const show = (number: number) => {
    if (unit === "scientific") return number.toExponential(decimals);
    const digits = (unit ? 100 * number : number).toFixed(decimals).replace(/^-(?=[0.]+$)/, "");
    return digits.replace(/(?<=^-?\d+)(?=(\d{3})+(\.|$))/g, ",") + (unit ? "%" : "");
  };
  return shownAs ?? (to === undefined ? show(value) : `${show(value)} to ${show(to)}`);
}

/** Tags a sentence whose figures are shown as they are in tables. */
export function say(strings: TemplateStringsArray, ...cells: readonly (Cell | number)[]): string {
  const texts = cells.map((cell) => (typeof cell === "number" ? String(cell) : cellText(cell)));
  return strings.reduce((sentence, string, index) => sentence + texts[index - 1] + string);
}
