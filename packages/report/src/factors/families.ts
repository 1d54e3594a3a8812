/** Assets whose names share a prefix, as the deciles `value_p1` to `value_p10` do. */
export interface Family {
  readonly prefix: string;
  /** In the data's order. `asset` is a place in the list of assets. */
  readonly members: { readonly asset: number; readonly suffix: string }[];
}

/** The assets by family, or nothing if most names share no prefix, or all share one. */
export function familiesOf(assets: readonly string[]): Family[] | undefined {
  const families = new Map<string, Family>();
  assets.forEach((name, asset) => {
    const [, prefix = name, suffix = ""] = /^(.+)[\s_.:/-](.+)$/.exec(name) ?? /^(.*\D)(\d+)$/.exec(name) ?? [];
    const family = families.get(prefix) ?? { prefix, members: [] };
    family.members.push({ asset, suffix });
    families.set(prefix, family);
  });
  const sizes = Array.from(families.values(), ({ members }) => members.length).filter((size) => size > 1);
  const related = sizes.reduce((sum, size) => sum + size, 0);
  return sizes.length > 1 && related >= 0.75 * assets.length ? [...families.values()] : undefined;
}
