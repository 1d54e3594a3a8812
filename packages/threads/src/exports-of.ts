/** Loads a module, through `importer` if there is one, for its exports and any `plugins` of its default export. */
export async function exportsOf(module: string, importer: string | undefined): Promise<unknown[]> {
  const load = importer === undefined ? (url: string) => import(url) : fieldOf(await import(importer), "importModule");
  if (typeof load !== "function") throw new Error(`${String(importer)} does not export importModule.`);
  const exported: unknown = await Reflect.apply(load, undefined, [module]);
  return [exported, fieldOf(fieldOf(exported, "default"), "plugins")].flatMap(valuesOf);
}

function fieldOf(value: unknown, name: string): unknown {
  return typeof value === "object" && value !== null ? Reflect.get(value, name) : undefined;
}

function valuesOf(value: unknown): unknown[] {
  return typeof value === "object" && value !== null ? Object.values(value) : [];
}
