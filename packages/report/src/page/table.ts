import { cellText, type Table } from "@eigenfolio/pipeline";
import { markup, type Markup } from "../markup.js";

const unfolded = 15;

/** A table's first rows, with the rest folded away. */
export function table({ title, columns, rows }: Table): Markup | false {
  const rest = rows.slice(unfolded);
  const folded =
    rest.length > 0 &&
    markup`<details><summary>Show the other ${rest.length}</summary>${grid(`${title}, continued`, columns, rest)}</details>`;
  return rows.length > 0 && markup`${grid(title, columns, rows.slice(0, unfolded))}${folded}`;
}

/** It scrolls sideways, by keyboard too, where it does not fit. Columns without figures are aligned left. */
function grid(label: string, columns: Table["columns"], rows: Table["rows"]): Markup {
  const kinds = columns.map(
    (_, column) => rows.every((row) => typeof row[column] === "string") && markup` class="text"`,
  );
  const headings = columns.map((heading, column) =>
    heading === "" ? markup`<td></td>` : markup`<th scope="col"${kinds[column]}>${heading}</th>`,
  );
  const lines = rows.map((row) => {
    const [name, ...cells] = row.map(cellText);
    return markup`<tr><th scope="row">${name}</th>${cells.map((cell, place) => markup`<td${kinds[place + 1]}>${cell}</td>`)}</tr>`;
  });
  return markup`<div class="table" role="group" tabindex="0" aria-label="${label}">
<table><thead><tr>${headings}</tr></thead><tbody>${lines}</tbody></table></div>`;
}
