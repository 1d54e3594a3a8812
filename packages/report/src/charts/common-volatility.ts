import { shortPercent } from "@eigenfolio/pipeline";

/** The volatility a period at which factor portfolios are drawn, since their leverage is arbitrary, and its wording. */
export function commonVolatility(periodsPerYear: number | undefined): { target: number; caption: string } {
  const stated = periodsPerYear ? 0.1 : 0.01;
  return {
    target: stated / Math.sqrt(periodsPerYear ?? 1),
    caption: `each scaled to a volatility of ${shortPercent(stated)} a ${periodsPerYear ? "year" : "period"}`,
  };
}
