/** `value`, cut to ±`bound`. */
export function clip(value: number, bound: number): number {
  return Math.max(-bound, Math.min(bound, value));
}
