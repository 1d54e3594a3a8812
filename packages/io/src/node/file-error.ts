import { InputError, messageOf } from "@eigenfolio/core";

const reasons = new Map([
  ["ENOENT", "there is no such file or folder"],
  ["EACCES", "permission is denied"],
  ["EPERM", "permission is denied"],
  ["EISDIR", "it is a folder"],
  ["ENOTDIR", "part of its path is not a folder"],
  ["EEXIST", "part of its path is not a folder"],
  ["ENOSPC", "the disk is full"],
  ["EDQUOT", "the disk quota is used up"],
  ["EFBIG", "it would be larger than a file may be"],
  ["EPIPE", "its reader has closed the pipe"],
  ["EROFS", "the disk is read-only"],
]);

/** A failure of the file system as an `InputError` that starts with `action`. Other errors stay as they are. */
export function fileError(action: string, cause: unknown): unknown {
  if (!(cause instanceof Error && "syscall" in cause && "code" in cause)) return cause;
  return new InputError(`${action}: ${reasons.get(String(cause.code)) ?? messageOf(cause)}.`, { cause });
}
