import { describe, expect, it } from "vitest";
import { readPanel } from "../index.js";

const file = (...lines) => new File([lines.join("\n")], "data.csv");
const refusal = (message, options = []) => ({ name: "InputError", message: expect.stringMatching(message), options });
const read = async (source, options?) => {
  const { assets, values } = await readPanel(source, options);
  return [assets, [...values]];
};

describe("named columns", () => {
  const source = file("signal,port,date,ret", "Size,01,2020-01,1", "Size,02,2020-01,2", "Value,01,2020-01,3");

  it("name an asset together", async () => {
    expect(await read(source, { assetColumn: ["signal", "port"] })).toEqual([
      ["Size 01", "Size 02", "Value 01"],
      [1, 2, 3],
    ]);
  });

  it("keep the rows with any value of a column, in all the columns", async () => {
    const where = { signal: ["size", "Other"], port: 2 };
    expect(await read(source, { assetColumn: "signal", where })).toEqual([["Size"], [2]]);
  });

  it("are found above rows of translations and units", async () => {
    const lines = ["Stkcd,Trdmnt,Mclsprc", "代码,月份,收盘价", "无,无,元", "000001,2020-01,5", "200011,2020-01,6"];
    expect(await read(file(...lines), { assetColumn: "Stkcd" })).toEqual([
      ["000001", "200011"],
      [5, 6],
    ]);
  });

  it.each([
    [{ dateColumn: "day" }, /no column "day"/, "dateColumn"],
    [{ assetColumn: "sginal" }, /Did you mean "signal"/, "assetColumn"],
    [{ where: { signal: "Sise" } }, /include "Size", "Value"/, "where"],
  ])("that match nothing are refused: %j", async (options, message, option) => {
    await expect(read(source, options)).rejects.toMatchObject(refusal(message, [option]));
  });
});

describe("a refusal names the likely column", () => {
  const days = (line) => Array.from({ length: 300 }, (_, t) => line(new Date(t * 864e5).toISOString().slice(0, 10)));

  it.each([
    [["Key,Handelstag,Kurs", "17501,20220301,5"], /may be "Handelstag"/, ["dateColumn"]],
    [["ticker,listed,Tag,close", "A,1999-01-04,2020-01-02,5", "A,1999-01-04,2020-01-03,6"], /"Tag"/, ["dateColumn"]],
    [
      ["Stkcd,Trddt,x", ...days((day) => `901,${day},1.5`), ...days((day) => `902,${day},2.5`)],
      /name the assets by "Stkcd"/,
      ["assetColumn", "where"],
    ],
    [
      ["symbol,board,series,date,close", ...days((day) => `A,Main,EQ,${day},1`), "A,Main,N2,1970-09-01,2"],
      /Rows 245 and 302.*"symbol,series".*"series=EQ"/,
      ["assetColumn", "where"],
    ],
  ])("in file %#", async (lines, message, options) => {
    await expect(read(file(...lines))).rejects.toMatchObject(refusal(message, options));
  });
});

describe("dates across the columns", () => {
  it("may be years, with a row for each field", async () => {
    const source = file(
      "Name,Type,2018,2019,2020",
      "A,P,1,2,3",
      "A,VO,7,8,9",
      "#ERROR,P,$$ER: E100,,",
      "Total,P,1,2,3",
    );
    expect(await read(source, { where: { Type: "P" } })).toEqual([["A"], [1, 2, 3]]);
  });

  it.each(["1925,1928,2002", "2023-03-17,2023-06-16,2023-09-15"])("are not the assets %s", async (names) => {
    expect(await read(file(`,${names}`, "20200131,1,2,3"))).toEqual([names.split(","), [1, 2, 3]]);
  });
});

it("reads Unix times under their own heading, and takes no second column of them for an asset", async () => {
  const source = file(",open_time,A,close_time", "0,1577923200000,5,1578009599999", "1,1578009600000,6,1578095999999");
  expect(await readPanel(source)).toMatchObject({ dates: ["2020-01-02", "2020-01-03"], assets: ["A"] });
});
