/** A fault in what the caller supplied: data, an option or a plugin. The message says what, where and what to do. */
export class InputError extends Error {
  override readonly name: string = "InputError";
  /** The options that would settle it, by their library names, so that a front end can name its own flags. */
  readonly options: readonly string[];

  constructor(message: string, details: { options?: readonly string[]; cause?: unknown } = {}) {
    super(message, details);
    this.options = details.options ?? [];
  }
}

/** An error from inside a plugin, stamped with the plugin's name and the date. */
export class PluginError extends InputError {
  override readonly name = "PluginError";
}

/** The cause of a `PluginError` whose plugin returned something malformed, rather than refusing its input. */
export class ResultError extends InputError {
  readonly isMalformedResult = true;
}

/** Like `instanceof InputError`, but also true of one from another installed copy of this package. */
export function isInputError(error: unknown): error is InputError {
  return error instanceof Error && ["InputError", "PluginError"].includes(error.name) && "options" in error;
}

/** The message of anything that was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** An error as plain data, which can cross between threads and machines. */
export interface ErrorData {
  readonly name: string;
  readonly message: string;
  readonly stack?: string;
  readonly options?: readonly string[];
}

/** Flattens an error for transport. */
export function errorToData(error: unknown): ErrorData {
  const { name, message, stack } = error instanceof Error ? error : new Error(String(error));
  return { name, message, stack, options: isInputError(error) ? error.options : undefined };
}

/** Restores an error that `errorToData` flattened, with its class. */
export function errorFromData({ name, message, stack, options }: ErrorData): Error {
  const Known = [RangeError, ReferenceError, SyntaxError, TypeError].find((kind) => kind.name === name) ?? Error;
  const Kind = name === "PluginError" ? PluginError : InputError;
  return Object.assign(options ? new Kind(message, { options }) : new Known(message), { name, stack });
}
