/** Remembers the last call's result, for as long as each argument stays the same object or is a plain object with the same entries. */
export function keepLast<Args extends readonly unknown[], Result>(
  compute: (...args: Args) => Result,
): (...args: Args) => Result {
  let last: { args: Args; result: Result } | undefined;
  return (...args) => {
    if (!last?.args.every((arg, place) => isSame(arg, args[place]))) last = { args, result: compute(...args) };
    return last.result;
  };
}

function isSame(one: unknown, other: unknown): boolean {
  const isPlain = one?.constructor === Object;
  return one === other || (isPlain && JSON.stringify(one) === JSON.stringify(other));
}
