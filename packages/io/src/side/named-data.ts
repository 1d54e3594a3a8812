import { listNames, type Panel, type Warning } from "@eigenfolio/core/host";
import { stampOf } from "../cells/date-spellings.js";
import { isNumber } from "../cells/numbers.js";
import { textAt, widthOf, type Batch } from "../containers/rows.js";
import { peek, type Source } from "../containers/source.js";
import type { Main } from "../dataset/side-files.js";
import { assetHeadings, isDateHeading, keyOf } from "../layouts/headings.js";
import { Labels } from "../layouts/long.js";
import { refusal } from "../messages.js";
import { dataOptions, type TableOptions } from "../options.js";
import { checkedRead, openSource, readFiles } from "../read-source.js";
import { inDecimals } from "../values.js";
import { labelsIn, listIn } from "./asset-lists.js";

/** A panel, whose values may be places among `labels`; panels by field; or each asset's label. */
type Data = (Panel & { readonly labels?: readonly string[] }) | Record<string, Panel | string>;

/** Reads named data as it stands, on its own dates. */
export function readData(source: Source, name: string, { returns, warn }: Main, given: TableOptions): Promise<Data> {
  const checkNames = (names: readonly string[]) => misspelled(names, returns.assets, name).forEach(warn);
  return checkedRead(name, source, dataOptions, given, async ({ input, ...options }) => {
    let opened = await openSource(source, options.encoding);
    if (!Array.isArray(opened) && (options.dateColumn ?? options.table) === undefined) {
      const { head, all } = await peek(opened.batches, (batches) => batches.some(({ rows }) => rows.length > 0));
      opened = { ...opened, batches: all };
      if (hasNoDates(head)) {
        const labels = labelsIn(await listIn(opened, options), [keyOf(options.column ?? name)]);
        if (Object.keys(labels).length === 0) throw refusal("It gives no asset a label.");
        checkNames(Object.keys(labels));
        return labels;
      }
    }
    const codes = new Labels();
    const table = await readFiles(source, opened, { ...options, asData: { codes, input } });
    for (const warning of table.warnings) warn({ ...warning, message: `${name}: ${warning.message}` });
    const { panel, fields = {} } = table;
    checkNames(panel.assets);
    if (codes.texts.length > 0) return { ...panel, labels: codes.texts };
    if (Object.keys(fields).length < 2) return inDecimals(panel, table.hasPercentSigns);
    return Object.fromEntries(Object.entries(fields).map(([field, values]) => [field, { ...panel, values }]));
  });
}

/** Data may cover more assets than a study has, so only a name that is nearly an asset's, such as brk.b, is suspect. */
function misspelled(names: readonly string[], assets: readonly string[], data: string): Warning[] {
  const [exact, near] = [new Set(assets), new Set(assets.map(keyOf))];
  const odd = names.filter((name) => !exact.has(name) && near.has(keyOf(name)));
  const message = `${data}: no asset gets the values of ${listNames(odd)}, as the main file spells such names otherwise.`;
  return odd.length > 0 ? [{ code: "similar-name", message }] : [];
}

/** Codes such as SIC's look like years, so a year counts only in the header. An asset's own code never does. */
function hasNoDates(batches: readonly Batch[]): boolean {
  const top = batches.flatMap(({ rows }) => rows.slice(0, 20).filter((row) => widthOf(row) > 1));
  const rows = top.map((row) => row.cells.map((_, column) => textAt(row, column)));
  const namesAssets = (text: string) => assetHeadings.includes(keyOf(text));
  const header = rows.find((row) => row.some(namesAssets));
  const texts = rows.flatMap((row) => row.filter((_, column) => !namesAssets(header?.at(column) ?? "")));
  if (texts.length === 0 || texts.some((text) => isDateHeading(text) || (text.length > 4 && stampOf(text))))
    return false;
  return header ? !header.some((text) => stampOf(text)) : !rows.some(([first]) => isNumber(first));
}
