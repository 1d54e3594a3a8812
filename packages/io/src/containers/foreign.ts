import { InputError } from "@eigenfolio/core";
import { fileTypeFromBuffer } from "file-type/core";

/** By extension. The library knows no signature of the statistics programs, and Stata's older files have none. */
const kinds = new Map([
  ["dta", "a Stata file"],
  ["sas7bdat", "a SAS file"],
  ["xpt", "a SAS file"],
  ["sav", "an SPSS file"],
  ["rds", "an R file"],
  ["rda", "an R file"],
  ["rdata", "an R file"],
  ["mat", "a MATLAB file"],
  ["h5", "an HDF5 file"],
  ["pkl", "a Python pickle"],
  ["feather", "a Feather file of version 1"],
  ["cfb", "an old .xls workbook, or one with a password"],
]);

/** Refuses a file of a known kind that is not read, and says what it is. `head` is its first bytes. */
export async function refuseForeign(name: string, head: Uint8Array): Promise<void> {
  const type = await fileTypeFromBuffer(head);
  // The mark that starts UTF-16 text also starts MPEG audio.
  const known = type && !/^audio|^text|xml$/.test(type.mime) ? type : undefined;
  const found = known && (known.mime.startsWith("image/") ? "an image" : `a ${known.ext.toUpperCase()} file`);
  const extension = /\.(\w+)(\.gz)?$/.exec(name.toLowerCase())?.[1] ?? "";
  const kind = kinds.get(extension) ?? kinds.get(known?.ext ?? "") ?? found;
  if (kind) throw new InputError(`This is ${kind}, which is not read. Save the table as CSV, xlsx or Parquet.`);
}
