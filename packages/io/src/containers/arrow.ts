import { CompressionType, setCompressionCodec, tableFromIPC, Type, type Table } from "@uwdata/flechette";
import { decompress as unzstd } from "fzstd";
import lz4 from "lz4js";
import { checkLimit } from "../limits.js";
import { unreadable } from "../messages.js";
import { checkCells, columnBatches, convertersOf } from "./columns.js";
import { unpackLz4 } from "./lz4.js";
import type { Batch } from "./rows.js";

/** An Arrow or Feather file's column names, and then its rows. */
export async function* arrowBatches(blob: Blob): AsyncGenerator<Batch> {
  try {
    const [start, end] = await Promise.all([blob.slice(0, 6).text(), blob.slice(-6).text()]);
    if (start === "ARROW1" && end !== start) throw new Error("it is cut short");
    const table = decode(await blob.arrayBuffer());
    const names = table.schema.fields.map(({ name }) => name);
    checkCells(table.numRows, names.length);
    const converters = convertersOf(names, table.schema.metadata?.get("pandas"), zonesOf(table));
    yield { rows: [{ number: 1, cells: names }] };
    let before = 0;
    for (const [batch, { length }] of (table.children.at(0)?.data ?? []).entries()) {
      const columns = table.children.map(({ data }) => Array.from<unknown>(data[batch]));
      yield* columnBatches(columns, converters, before);
      before += length;
    }
  } catch (cause) {
    throw unreadable("Arrow", cause);
  }
}

/** The time zone of each column that has one, from an Arrow schema's bytes. */
export function zonesIn(schema: Uint8Array): Map<string, string> {
  return zonesOf(tableFromIPC(schema));
}

function zonesOf({ schema }: Table): Map<string, string> {
  return new Map(
    schema.fields.flatMap(({ name, type }) =>
      type.typeId === Type.Timestamp && type.timezone ? [[name, type.timezone]] : [],
    ),
  );
}

function decode(bytes: ArrayBuffer): Table {
  let total = 0;
  const codecOf = (unpack: (packed: Uint8Array, size: number) => Uint8Array, pack = (plain: Uint8Array) => plain) => ({
    encode: pack,
    decode(packed: Uint8Array, size = 0) {
      checkLimit("archiveBytes", (total += size));
      return unpack(packed, size);
    },
  });
  setCompressionCodec(CompressionType.LZ4_FRAME, codecOf(unpackLz4, lz4.compress));
  setCompressionCodec(
    CompressionType.ZSTD,
    codecOf((packed, size) => unzstd(packed, new Uint8Array(size))),
  );
  return tableFromIPC(bytes, { useDate: true, useBigInt: true });
}
