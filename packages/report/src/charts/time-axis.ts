import { timeOf } from "@eigenfolio/core/host";
import type { ScaleOptions } from "@observablehq/plot";

/** Between so few dates, round ticks would fall on hours or on fractions of a period. */
const fewDates = 15;

/** The x axis for some dates, and each one's place on it. Numbered periods stay numbers. */
export function timeAxis(dates: readonly string[]): { scale: ScaleOptions; places: number[] } {
  const isNumbered = Number.isNaN(timeOf(dates[0]));
  const places = dates.map(isNumbered ? Number : timeOf);
  const domain = [places[0], places[places.length - 1]];
  const scale: ScaleOptions = isNumbered ? { domain, label: "Period", tickFormat: "d" } : { domain, type: "utc" };
  if (dates.length > fewDates) return { places, scale };
  const tickFormat = (place: Date | number) => dates[places.indexOf(Number(place))];
  return { places, scale: { ...scale, ticks: places, tickFormat } };
}
