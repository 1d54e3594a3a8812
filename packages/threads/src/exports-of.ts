import { hasFields } from "@eigenfolio/core/host";

/** Loads a module, through `importer` if there is one, for its exports and any `plugins` of its default export. */
export async function exportsOf(module: string, importer: string | undefined): Promise<unknown[]> {
  const load = importer === undefined ? (url: string) => import(url) : fieldOf(await import(importer), "importModule");
  if (typeof load !== "function") throw new Error(`${String(importer)} does not export importModule.`);
  const exported: unknown = await Reflect.apply(load, undefined, [module]);
  const lists = [exported, fieldOf(fieldOf(exported, "default"), "plugins")];
  return lists.flatMap((list) => (hasFields(list) ? Object.values(list) : []));
}

function fieldOf(value: unknown, name: string): unknown {
  return hasFields(value, name) ? value[name] : undefined;
}
