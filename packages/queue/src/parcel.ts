import { deserialize, serialize } from "node:v8";
import { fromPortable, hasFields, InputError, toPortable, z, type Registry } from "@eigenfolio/core/host";
import { addBlob, type Blobs } from "./blobs.js";

/** Smaller arrays stay inside their parcel. */
const blobFromBytes = 2 ** 14;

const parcelSchema = z.object({ value: z.unknown(), blobs: z.array(z.string()) });

/** A value as bytes. If `blobs` is given, its large arrays are put there instead, by content hash. */
export function pack(value: unknown, blobs?: Blobs): Buffer {
  const hashes: string[] = [];
  const portable = toPortable(value, (array) => {
    if (!blobs || !(array instanceof Float64Array) || array.byteLength < blobFromBytes) return array;
    const bytes = Buffer.from(array.buffer, array.byteOffset, array.byteLength);
    return { $blob: BigInt(hashes.push(addBlob(blobs, bytes)) - 1) };
  });
  if (!portable) {
    throw new InputError(
      "A function or an altered plugin cannot be sent through a queue. Define it as a plugin, and register it on each worker.",
    );
  }
  return serialize({ value: portable.value, blobs: hashes });
}

/** Undoes `pack`. Plugins come from `registry` by role and name; the modules that the parcel names are ignored. */
export async function unpack(
  bytes: Buffer,
  registry: Registry,
  fetchBlob: (hash: string) => Promise<Buffer>,
): Promise<unknown> {
  const { value, blobs } = parcelSchema.parse(deserialize(bytes));
  const arrays = (await Promise.all(blobs.map(fetchBlob))).map((blob) => new Float64Array(new Uint8Array(blob).buffer));
  return fromPortable(
    value,
    ({ role, name, options }) => registry.create(role, name, options),
    (part) => (hasFields(part, "$blob") && typeof part.$blob === "bigint" ? arrays[Number(part.$blob)] : part),
  );
}
