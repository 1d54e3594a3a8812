import type { Lender } from "@eigenfolio/linalg";
import type { NamedData } from "./needs.js";
import type { Panel } from "./panel.js";

/** Named data over the dates of some returns. Three of its entries can also be read beside `data`. */
export interface SideData {
  /** The gap mask, shaped like the returns: 0 where one was filled in, and 1 elsewhere. Absent if there is no gap. */
  readonly observed?: Uint8Array;
  /** By name. Values by asset have the returns' columns, and NaN where unknown. */
  readonly data?: NamedData;
  /** Shares traded, a column for each asset. */
  readonly volume?: Panel;
  /** The returns of observed factors, such as Fama and French's or sector ETFs'. */
  readonly observedFactors?: Panel;
  /** The returns of a market index, in one column. */
  readonly benchmark?: Panel;
}

/**
 * What a plugin may see at a date: the universe's returns up to that date, with gaps as zeros, and the data that it
 * needs. It is a copy in reused memory, valid only during the call.
 */
export interface Window extends SideData {
  readonly returns: Panel;
  /** Memory for results that need last no longer than the window, such as its residuals. */
  readonly lender?: Lender;
}
