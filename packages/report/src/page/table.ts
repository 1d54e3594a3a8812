import { cellText, type Table } from "@eigenfolio/pipeline";
import { markup, type Markup } from "../markup.js";
import { prose } from "../prose.js";
import { textWidth } from "../text-width.js";
import { tableWidths, wrappedWidth } from "./stylesheet.js";

const unfolded = 15;

/** In ems. A date is shorter. */
const longestUnwrapped = 6.5;

/** A table's first rows, with the rest folded away. */
export function table({ title, columns, rows }: Table): Markup | false {
  const rest = rows.slice(unfolded);
  const folded =
    rest.length > 0 &&
    markup`<details><summary>Show the other ${rest.length}</summary>${grid(`${title}, continued`, columns, rest)}</details>`;
  return rows.length > 0 && markup`${grid(title, columns, rows.slice(0, unfolded))}${folded}`;
}

/**
 * No column is ever out of view: long text wraps, and where the columns still do not fit, the stylesheet shows each row
 * as a card. Columns without figures are aligned left.
 */
function grid(label: string, headings: Table["columns"], rows: Table["rows"]): Markup {
  const columns = headings.map((heading, column) =>
    columnOf(
      heading,
      rows.map((row) => row[column]),
    ),
  );
  const needed = columns.reduce((sum, { width }) => sum + width, 0);
  const room = tableWidths.find((width) => width >= needed) ?? "more";
  const head = columns.map(({ heading, kind }) =>
    heading === "" ? markup`<td></td>` : markup`<th scope="col"${kind}>${prose(heading)}</th>`,
  );
  const lines = rows.map((row) => {
    const cells = columns.map(({ heading, kind }, column) => {
      const text = prose(cellText(row[column]));
      return column === 0
        ? markup`<th scope="row" data-label="${heading}"${kind}>${text}</th>`
        : markup`<td data-label="${heading}"${kind}>${text}</td>`;
    });
    return markup`<tr>${cells}</tr>`;
  });
  return markup`<div class="table" role="group" aria-label="${label}">
<table class="needs-${room}"><thead><tr>${head}</tr></thead><tbody>${lines}</tbody></table></div>`;
}

/** A column's class, and the least width in ems that shows all of it. */
function columnOf(heading: string, cells: Table["rows"][number]) {
  const widest = (texts: readonly string[]) => texts.reduce((most, text) => Math.max(most, textWidth(text)), 0);
  const isText = cells.every((cell) => typeof cell === "string");
  const content = widest(cells.map(cellText));
  const wraps = isText && content > longestUnwrapped;
  const width = (isText ? 1 : 0.7) + Math.max(wraps ? wrappedWidth : content, widest(heading.split(/(?<=-)| /)));
  return { heading, width, kind: isText && markup` class="text${wraps && " long"}"` };
}
