import { InputError } from "@eigenfolio/core";

/** The conditions in "SERIES=EQ; SERIES=BE". */
export function conditionsIn(text: string): string[] {
  return text.split(";").flatMap((condition) => condition.trim() || []);
}

/** The `where` option for what was typed. */
export function whereOf(text = ""): Record<string, string[]> {
  const values = new Map<string, string[]>();
  for (const condition of conditionsIn(text)) {
    const [column, ...value] = condition.split("=");
    if (value.length === 0) {
      throw new InputError(`Write "${condition}" as a column and its value, as in SERIES=EQ.`, { options: ["where"] });
    }
    values.set(column.trim(), [...(values.get(column.trim()) ?? []), value.join("=")]);
  }
  return Object.fromEntries(values);
}
