import { isRecord, sha256 } from "@eigenfolio/core/host";

/** The SHA-256 of a value's JSON. Keys are sorted first, as a formatter or a database may store them in another order. */
export function digestOf(json: unknown): string {
  const text = JSON.stringify(json, (_, value: unknown) =>
    isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value,
  );
  return sha256(text);
}
