import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js";
import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { readPanel, readReturns, writeAtomically } from "./index.js";

let folder;
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), "eigenfolio-io-"))));
afterEach(() => rmSync(folder, { recursive: true }));

describe("a path", () => {
  it("may be a folder, whose files are joined on all their dates", async () => {
    writeFileSync(join(folder, "A.csv"), "Date,Close,Adj Close\n2020-01-03,9,2\n2020-01-02,9,1\n");
    writeFileSync(join(folder, "B.CSV"), "Date,Close,Adj Close\n2020-01-03,9,3\n");
    for (const name of [".DS_Store", "README.txt", "notes.md"]) writeFileSync(join(folder, name), "notes");
    mkdirSync(join(folder, "old"));
    expect(await readPanel(folder)).toMatchObject({ assets: ["A", "B"], values: Float64Array.of(1, NaN, 2, 3) });
  });

  it("may be a folder of partitions", async () => {
    writeFileSync(join(folder, "_SUCCESS"), "");
    for (const [index, ticker] of ["A", "BRK%2FB"].entries()) {
      mkdirSync(join(folder, `ticker=${ticker}`, "year=2020"), { recursive: true });
      writeFileSync(
        join(folder, `ticker=${ticker}`, "year=2020", "part-0.csv"),
        `date,close\n2020-01-02,${index + 1}\n`,
      );
    }
    expect(await readPanel(folder)).toMatchObject({ assets: ["A", "BRK/B"], values: Float64Array.of(1, 2) });
  });

  it("that leads nowhere is named", async () => {
    await expect(readPanel(join(folder, "absent.csv"))).rejects.toThrow(/absent.csv: there is no such file/);
  });
});

describe("writeAtomically", () => {
  it("leaves the old file, and nothing else, if the content fails half-way", async () => {
    const path = join(folder, "new", "out.csv");
    await writeAtomically(path, ["o", "ld"]);
    function* failing() {
      yield "x".repeat(1e6);
      throw new Error("half-way");
    }
    await expect(writeAtomically(path, failing())).rejects.toThrow("half-way");
    expect(readFileSync(path, "utf8")).toBe("old");
    expect(readdirSync(join(folder, "new"))).toEqual(["out.csv"]);
  });

  it.skipIf(process.platform === "win32")("keeps a file's permissions and the links to it", async () => {
    const path = join(folder, "state.json");
    writeFileSync(path, "old", { mode: 0o600 });
    symlinkSync(path, join(folder, "link"));
    await writeAtomically(join(folder, "link"), "new");
    expect(readFileSync(path, "utf8")).toBe("new");
    expect(statSync(path).mode & 0o777).toBe(0o600);
  });
});

describe("french:", () => {
  const files = new Map([
    ["/Test_CSV.zip", ",Lo,Hi\n200001,-3,4\n200002,5,-6"],
    ["/F-F_Research_Data_Factors_CSV.zip", ",Mkt-RF,RF\n200001,-4,0.5\n200002,2,0.25"],
    ["/Test_Daily_CSV.zip", ",Lo,Hi\n20000103,-1,1\n20000104,1,-2"],
    ["/F-F_Research_Data_Factors_daily_CSV.zip", ",Mkt-RF,RF\n20000103,-1,0.01\n20000104,1,0.02"],
  ]);
  let server, requests, isBroken;
  const read = (name) => readReturns(`french:${name}`, { input: "auto" });

  beforeEach(async () => {
    [requests, isBroken] = [[], false];
    server = createServer(async (request, response) => {
      requests.push(request.url);
      if (isBroken) return response.end("<html>Back soon</html>");
      if (!files.has(request.url)) return response.writeHead(404).end();
      const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
      await zip.add(
        "data.CSV",
        new Uint8ArrayReader(
          new Uint8Array(
            Buffer.from(
              `This file was created using the 200002 CRSP database. ©\n\n${files.get(request.url)}`,
              "latin1",
            ),
          ),
        ),
      );
      return response.end(await zip.close());
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    vi.stubEnv("EIGENFOLIO_FRENCH_URL", `http://127.0.0.1:${server.address().port}`);
    vi.stubEnv("EIGENFOLIO_CACHE", folder);
    onTestFinished(() => void vi.unstubAllEnvs());
  });
  afterEach(() => void server.close());

  it("downloads portfolios once, with the risk-free rate of their frequency", async () => {
    const reading = await read("Test");
    expect([...reading.returns.values]).toEqual([-0.03, 0.04, 0.05, -0.06]);
    expect([...reading.riskFree.values]).toEqual([0.005, 0.0025]);
    expect(await read("Test")).toEqual(reading);
    expect(requests).toHaveLength(2);
    expect([...(await read("Test_Daily")).riskFree.values]).toEqual([0.0001, 0.0002]);
  });

  it("gives factors no risk-free rate to subtract", async () => {
    expect(await read("F-F_Research_Data_Factors")).toMatchObject({ totalReturns: false, riskFree: undefined });
  });

  it("falls back on an old copy, and says so, when the site fails", async () => {
    const { returns } = await read("Test");
    utimesSync(join(folder, "french", "Test_CSV.zip"), 0, 0);
    isBroken = true;
    expect(await read("Test")).toMatchObject({ returns, warnings: [{ code: "old-download" }] });
  });

  it("caches neither a missing file nor an error page", async () => {
    await expect(read("Absent")).rejects.toThrow(/no such file/);
    isBroken = true;
    await expect(read("Test")).rejects.toThrow(/not a whole zip/);
    expect(readdirSync(folder)).toEqual([]);
  });

  it("takes only plain names", async () => {
    await expect(read("../other")).rejects.toThrow(/not the name/);
    expect(requests).toEqual([]);
  });
});
