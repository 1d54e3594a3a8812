import { roles, z, type Role } from "@eigenfolio/core/host";

/** One option of a schema. */
export interface Field {
  readonly name: string;
  readonly schema: z.core.$ZodType;
  readonly description?: string;
  /** What a user would give to get its default. Undefined if a transform hides that. */
  readonly fallback: unknown;
  /** The role, where its value is a plugin or a list of plugins. */
  readonly role?: Role;
  readonly isList: boolean;
  /** Whether its text can name a file, which a schema says with `.meta({ format: "path" })`. */
  readonly isPath: boolean;
  /** What is written at its path, if anything, which a schema says with `.meta({ writes: "file" })`. */
  readonly writes?: "file" | "folder";
  /** Its values, where it takes only some fixed words. */
  readonly choices?: readonly string[];
  /** Whether it takes only numbers. */
  readonly isNumber: boolean;
  /** What each name holds, where it is a `z.record` of any names. Its flag is repeated, as `NAME=VALUE`. */
  readonly entry?: Field;
}

/** The options of a study's or a plugin's schema, for making flags, forms and listings. */
export function fieldsOf({ shape }: z.ZodObject): Field[] {
  return Object.entries<z.core.$ZodType>(shape).map(([name, schema]) => {
    const layers = layersOf(schema);
    const metadata = layers.map((layer) => z.globalRegistry.get(layer));
    const leaves = layers.filter((layer) => layersOf(layer).length === 1);
    const [record] = leaves;
    const isRecord = leaves.length === 1 && record instanceof z.ZodRecord;
    const entry = isRecord ? fieldsOf(z.object({ [name]: record.valueType }))[0] : undefined;
    return {
      name,
      schema,
      description: metadata.find((each) => each?.description)?.description,
      fallback: fallbackOf(schema),
      role: roles.find((role) => metadata.some((each) => each?.pluginRole === role)),
      isList: layers.some((layer) => layer instanceof z.ZodArray),
      isPath: metadata.some((each) => each?.format === "path") || entry?.isPath === true,
      writes: (["file", "folder"] as const).find((kind) => metadata.some((each) => each?.writes === kind)),
      choices: leaves.every((leaf) => leaf instanceof z.ZodEnum)
        ? leaves.flatMap((leaf) => leaf.options.map(String))
        : undefined,
      isNumber: leaves.every((leaf) => leaf instanceof z.ZodNumber),
      entry,
    };
  });
}

function layersOf(schema: z.core.$ZodType): z.core.$ZodType[] {
  if (schema instanceof z.ZodUnion) return [schema, ...schema.options.flatMap(layersOf)];
  if (schema instanceof z.ZodPipe) return [schema, ...layersOf(untransformed(schema))];
  const wraps =
    schema instanceof z.ZodOptional ||
    schema instanceof z.ZodPrefault ||
    schema instanceof z.ZodDefault ||
    schema instanceof z.ZodArray;
  return wraps ? [schema, ...layersOf(schema.unwrap())] : [schema];
}

function fallbackOf(field: z.core.$ZodType): unknown {
  const schema = untransformed(field);
  if (schema instanceof z.ZodPrefault) return schema.def.defaultValue;
  // A default that follows a transform is its output.
  return layersOf(schema).some((layer) => layer instanceof z.ZodPipe) ? undefined : z.safeParse(schema, undefined).data;
}

/** The schema of what a user gives for an option that is then transformed. */
function untransformed(schema: z.core.$ZodType): z.core.$ZodType {
  if (!(schema instanceof z.ZodPipe)) return schema;
  return untransformed(schema.in instanceof z.ZodTransform ? schema.out : schema.in);
}

const decimal = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

/** Reads typed text as the number, switch, list or JSON that the field takes. Any other value is left as it is. */
export function valueFor({ schema, isList, isPath }: Field, given: unknown): unknown {
  if (typeof given !== "string") return given;
  const literal = literalOf(given);
  const items = given.split(",").map((item) => item.trim());
  const readings = isList && !isPath && !Array.isArray(literal) ? [items.map(literalOf), items] : [literal, given];
  return readings.find((reading) => z.safeParse(schema, reading).success) ?? readings[0];
}

function literalOf(text: string): unknown {
  if (decimal.test(text.trim())) return Number(text);
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
