import { dayMs } from "@eigenfolio/core/host";
import type { Scale, ScaleOptions } from "@observablehq/plot";

/**
 * A domain for a scale that spans a single value, or only its rounding errors. Plot would draw a bar of zero at full
 * height on it, and noise as a trend. Any other scale needs none.
 */
export function widened(scale: Scale | undefined): ScaleOptions | undefined {
  if (!scale || scale.type === "band" || scale.type === "point") return undefined;
  const [first = NaN, last = NaN] = Array.from(scale.domain ?? [], Number);
  const isTime = scale.type === "utc";
  if (Math.abs(last - first) > (isTime ? 0 : 1e-5 * Math.abs(first))) return undefined;
  const middle = first || 0;
  const reach = isTime ? dayMs : Math.abs(middle) / 100 || 0.01;
  return { domain: [middle - reach, middle + reach] };
}
