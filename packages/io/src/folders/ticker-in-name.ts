import { stampOf } from "../cells/date-spellings.js";

/** All from a random tag or from the number of a part on. */
const partTag = /(^|[-_. ])(?=\d*[a-f])[\da-f]{8}.*|(?<=^(part|chunk|batch))[-_. ]\d.*/;
/** A month, a day, a small count, an interval such as 15m, or a Unix time. Other numbers may be tickers. */
const counter = /^(0?\d\d?|\d{1,3}[a-z]{1,5}|q[1-4]|\d{9,})$/i;

/**
 * What a file's name says of its only asset, without the period or the part: 0700.HK for 0700.HK_2021-03, all of
 * sh.600000, and nothing for 2021-03. `dates` are the file's own.
 */
export function tickerInName(name: string, dates: readonly string[]): string {
  const ends = [dates[0], dates[dates.length - 1]].map((date) => date.slice(0, 10).split("-"));
  const shortDays = ends.flatMap(([year, month, day = ""]) => {
    const short = year.slice(2);
    return [short + month + day, day + month + short, month + day + short];
  });
  const yearOf = (word: string) => stampOf(word)?.year ?? Number(/^\d{4}(\d{4})$/.exec(word)?.[1]);
  const isOwn = (word: string) => shortDays.includes(word) || ends.some(([year]) => Number(year) === yearOf(word));
  if (isOwn(name)) return "";
  // Words and the marks between them take turns.
  const pieces = name.replace(partTag, "").split(/([-_. ])/);
  const isTag = (word: string, at: number) =>
    at === 0
      ? isOwn(word) && pieces[1] !== "."
      : counter.test(word) || isOwn(word) || Math.abs(yearOf(word) - 2000) < 100;
  const start = pieces.findIndex((word, at) => at % 2 === 0 && !isTag(word, at));
  if (start < 0) return "";
  const end = pieces.findIndex((word, at) => at > start && isTag(word, at));
  return pieces.slice(start, end < 0 ? undefined : end - 1).join("");
}
