import { z } from "zod";

/** The schema of an object with a value for each asset's name. Unlike `z.record`, it keeps a key named `__proto__`. */
export function byNameOption<Value>(value: z.ZodType<Value>, error: string) {
  const values = z.array(value);
  return z.custom<Readonly<Record<string, Value>>>(
    (given) =>
      typeof given === "object" &&
      given !== null &&
      !(Symbol.iterator in given) &&
      // On an object with hundreds of names, this is about three times as fast as Object.values.
      values.safeParse(Object.keys(given).map((name): unknown => Reflect.get(given, name))).success,
    { error },
  );
}
