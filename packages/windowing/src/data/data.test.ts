import { createPanel } from "@eigenfolio/core";
import fc from "fast-check";
import { expect, it } from "vitest";
import { appended, createMarket, dataOn, neededFrom } from "../index.js";

const day = (count) => new Date(Date.UTC(2020, 0, 1 + count)).toISOString().slice(0, 10);
const weekdays = Array.from({ length: 120 }, (_, count) => day(count)).filter((date) => new Date(date).getUTCDay() % 6);
const panelOf = (rows, assets = ["A", "B"]) =>
  createPanel({ dates: Object.keys(rows), assets, values: Object.values(rows) });
const returnsOn = (dates) => createPanel({ dates, assets: ["A", "B"], values: dates.map(() => [0.01, -0.01]) });

function seen(x, kind, date, { dates = weekdays, ...timing } = {}) {
  const market = createMarket(returnsOn(dates), { data: { x }, ...timing });
  return Array.from(dataOn(market, { needs: { x: kind } }, dates.indexOf(date), ["A", "B"]).x);
}

it("matches assets by name, and does not carry daily values", () => {
  const daily = panelOf({ "2020-01-06": [1, 2], "2020-01-07": [3, null] }, ["B", "A"]);
  expect(seen(daily, "byAsset", "2020-01-06")).toEqual([2, 1]);
  expect(seen(daily, "byAsset", "2020-01-07")).toEqual([NaN, 3]);
  expect(seen(daily, "byAsset", "2020-01-08")).toEqual([NaN, NaN]);
});

it("knows a month's figure only once the month is over, and lets it lapse", () => {
  const monthly = panelOf({ "2020-01": [1, 2], "2020-02": [3, 4] });
  expect(seen(monthly, "byAsset", "2020-01-30")).toEqual([NaN, NaN]);
  expect(seen(monthly, "byAsset", "2020-01-31")).toEqual([1, 2]);
  expect(seen(monthly, "byAsset", "2020-02-28")).toEqual([1, 2]);
  expect(seen(monthly, "byAsset", "2020-04-10")).toEqual([3, 4]);
  expect(seen(monthly, "byAsset", "2020-04-13")).toEqual([NaN, NaN]);
});

it("holds a value back by its delay, and carries each asset's own for its age", () => {
  const reports = panelOf({ "2020-01-06": [1, null], "2020-01-08": [null, 2] });
  const timing = { dataDelay: { x: 2 }, dataMaxAge: { x: 6 } };
  expect(seen(reports, "byAsset", "2020-01-07", timing)).toEqual([NaN, NaN]);
  expect(seen(reports, "byAsset", "2020-01-14", timing)).toEqual([1, 2]);
  expect(seen(reports, "byAsset", "2020-01-15", timing)).toEqual([NaN, 2]);
});

it("shows a weekend's event on Monday alone, beside Monday's own", () => {
  const events = panelOf({ "2020-01-11": [1, null], "2020-01-13": [null, 2], "2020-03-02": [3, null] });
  expect(seen(events, "events", "2020-01-13")).toEqual([1, 2]);
  expect(seen(events, "events", "2020-01-14")).toEqual([NaN, NaN]);
  expect(seen(events, "events", "2020-03-03")).toEqual([NaN, NaN]);
});

it("keeps a value with a time of day from that day's close, and a day's value from its hours", () => {
  const timed = panelOf({ "2020-01-06T21:30Z": [1, 2] });
  expect(seen(timed, "events", "2020-01-06")).toEqual([NaN, NaN]);
  expect(seen(timed, "events", "2020-01-07")).toEqual([1, 2]);
  const dates = ["2020-01-07T10:00Z", "2020-01-07T15:00Z", "2020-01-08T10:00Z", "2020-01-08T15:00Z"];
  const daily = panelOf({ "2020-01-06": [1, 2], "2020-01-07": [3, 4] });
  expect(seen(daily, "byAsset", dates[1], { dates })).toEqual([1, 2]);
  expect(seen(daily, "byAsset", dates[3], { dates })).toEqual([3, 4]);
});

it("gives a series to every asset, and a label until it changes", () => {
  expect(seen(panelOf({ "2020-01-06": [25] }, ["VIX"]), "series", "2020-01-06")).toEqual([25, 25]);
  expect(seen({ A: "Banks" }, "labels", "2020-01-06")).toEqual(["Banks", undefined]);
  const changes = { "2020-03-02": { A: "Energy" }, "2019-01-01": { A: "Banks", B: "Food" } };
  expect(seen(changes, "labels", "2020-02-28")).toEqual(["Banks", "Food"]);
  expect(seen(changes, "labels", "2020-04-01")).toEqual(["Energy", "Food"]);
});

it("reads the same from what was kept and appended as from the whole", () => {
  const cell = fc.option(fc.integer({ min: 1, max: 9 }));
  const counts = fc.uniqueArray(fc.integer({ min: -40, max: 119 }), { minLength: 2, maxLength: 30 });
  const cells = fc.array(fc.tuple(cell, cell), { minLength: 30, maxLength: 30 });
  const days = fc.option(fc.integer({ min: 0, max: 30 }), { nil: undefined });
  const kinds = fc.constantFrom("byAsset", "events");
  fc.assert(
    fc.property(counts, cells, days, days, kinds, fc.nat(40), (counts, cells, delay, maxAge, kind, start) => {
      const rows = counts.sort((a, b) => a - b).map((count, row) => [day(count), cells[row]]);
      const [whole, older, newer] = [rows, rows.slice(0, rows.length >> 1), rows.slice(rows.length >> 1)].map(
        (part) => ({ ...panelOf(Object.fromEntries(part)), delay, maxAge }),
      );
      const kept = neededFrom(appended(older, newer), weekdays[start]);
      for (const date of weekdays.slice(start + 1)) expect(seen(kept, kind, date)).toEqual(seen(whole, kind, date));
    }),
    { seed: 1, numRuns: 30 },
  );
});
