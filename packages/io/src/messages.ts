import { InputError, isInputError, messageOf } from "@eigenfolio/core";

/** A file's own text for a message: short, in quotes, with control characters spelled out. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
}

/** "1 asset", "2 assets". */
export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/** An `InputError` that these options would settle. */
export function refusal(message: string, ...options: string[]): InputError {
  return new InputError(message, { options });
}

/** Runs `read`, putting the file's name before the message of any `InputError`. */
export async function naming<Result>(name: string, read: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await read();
  } catch (cause) {
    throw named(name, cause);
  }
}

/** An `InputError` with the file's name before its message. Anything else stays as it is. */
export function named(name: string, cause: unknown): unknown {
  if (!isInputError(cause) || name === "") return cause;
  return new InputError(`${name}: ${cause.message}`, { options: cause.options, cause });
}

/** What a library threw on a file, as an `InputError`. */
export function unreadable(format: string, cause: unknown): InputError {
  if (isInputError(cause)) return cause;
  return new InputError(`This ${format} file cannot be read (${messageOf(cause)}). Download or save it again.`, {
    cause,
  });
}
