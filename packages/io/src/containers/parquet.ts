import { parquetMetadataAsync, parquetScan, parquetSchema, type FileMetaData } from "hyparquet";
import { compressors } from "hyparquet-compressors";
import { checkLimit } from "../limits.js";
import { unreadable } from "../messages.js";
import { checkCells, columnBatches, convertersOf } from "./columns.js";
import type { Batch } from "./rows.js";

/** A Parquet file's column names and then its rows, a row group at a time. */
export async function* parquetBatches(blob: Blob): AsyncGenerator<Batch> {
  try {
    const file = {
      byteLength: blob.size,
      slice: (start: number, end?: number) => blob.slice(start, end).arrayBuffer(),
    };
    const metadata = await parquetMetadataAsync(file);
    const names = parquetSchema(metadata).children.map(({ element }) => element.name);
    checkCells(Number(metadata.num_rows), names.length);
    for (const group of metadata.row_groups) checkLimit("archiveBytes", Number(group.total_byte_size));
    const converters = convertersOf(names, noteOf(metadata, "pandas"), await zonesOf(metadata));
    yield { rows: [{ number: 1, cells: names }] };

    const scan = await parquetScan({ file, metadata, compressors });
    for (const { rowStart, rowEnd } of scan.ranges) {
      const columns: ArrayLike<unknown>[] = [];
      for (const column of names) columns.push(await scan.readColumn({ column, rowStart, rowEnd }));
      yield* columnBatches(columns, converters, rowStart);
    }
  } catch (cause) {
    throw unreadable("Parquet", cause);
  }
}

function noteOf(metadata: FileMetaData, name: string): string | undefined {
  return metadata.key_value_metadata?.find(({ key }) => key === name)?.value;
}

/** Parquet has no time zones. Writers that are built on Arrow, such as polars, keep them in a copy of its schema. */
async function zonesOf(metadata: FileMetaData): Promise<Map<string, string> | undefined> {
  const schema = noteOf(metadata, "ARROW:schema");
  const hasZone = metadata.schema.some(({ logical_type: type }) => type?.type === "TIMESTAMP" && type.isAdjustedToUTC);
  if (!schema || !hasZone) return undefined;
  return (await import("./arrow.js")).zonesIn(Uint8Array.from(atob(schema), (letter) => letter.charCodeAt(0)));
}
