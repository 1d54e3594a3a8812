/** The widths in ems that a table can say it needs. In less, each of its rows is shown as a card. */
export const tableWidths = [20, 24, 27, 29.5, 34, 40, 46, 52, 58, 64, 71];

/** The least width in ems of a column whose text wraps. */
export const wrappedWidth = 5;

function cards(table: string): string {
  return `.report ${table}, .report ${table} tbody { display: block; }
.report ${table} thead { display: none; }
.report ${table} tbody tr { display: grid; grid-template-columns: repeat(auto-fill, minmax(8.5em, 1fr)); gap: 4px 8px; padding: 8px 0; border-bottom: 1px solid var(--rule); }
.report ${table} tbody tr > * { padding: 0 !important; border: 0 !important; text-align: left; white-space: normal; overflow-wrap: anywhere; }
.report ${table} tbody tr > th { grid-column: 1 / -1; font-weight: 700; }
.report ${table} tbody tr > ::before { content: attr(data-label) " "; color: var(--muted); font-weight: 400; }
.report ${table} tbody td::before { display: block; }`;
}

/** The report's CSS. Its series colours are from Okabe and Ito's palette, which colour-blind readers can tell apart. */
export const stylesheet = `
:root {
  color-scheme: light dark;
  --page: #ffffff; --panel: #f4f6f8; --rule: #d9dee4; --ink: #1a222c; --muted: #566270;
  --blue: #0072b2; --orange: #d55e00; --green: #009e73; --pink: #cc79a7; --gold: #e69f00; --sky: #56b4e9; --grey: #7d8793;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #12161c; --panel: #1c222b; --rule: #323b47; --ink: #e6eaef; --muted: #a0abb8;
    --blue: #56b4e9; --orange: #f08a3c; --green: #2fc79b; --sky: #3d86c6; --gold: #f0e442; --grey: #8d98a5;
  }
}
* { box-sizing: border-box; }
body {
  margin: 0; background: var(--page); color: var(--ink);
  font: 15px/1.55 system-ui, -apple-system, "Segoe UI", Roboto, "Liberation Sans", sans-serif;
}
a { color: var(--blue); }
:focus-visible { outline: 2px solid var(--blue); outline-offset: 2px; }

.report { max-width: 1048px; margin: 0 auto; padding: 32px clamp(16px, 3vw, 24px) 64px; container-type: inline-size; overflow-wrap: break-word; }
.tiles, .legend, .options, .report figcaption { overflow-wrap: anywhere; }
.report h1 { margin: 0; font-size: 28px; line-height: 1.2; }
.report h2 { margin: 44px 0 16px; padding-bottom: 6px; border-bottom: 1px solid var(--rule); font-size: 21px; }
.report h3 { margin: 36px 0 8px; font-size: 17px; }
.report h2 + section > h3 { margin-top: 20px; }
.report ul { margin: 0; padding-left: 20px; }
.report li + li { margin-top: 6px; }
.brand { margin: 0 0 4px; color: var(--blue); font-size: 12px; font-weight: 700; letter-spacing: 0.08em; text-transform: uppercase; }
.note { margin: 4px 0 16px; color: var(--muted); font-size: 14px; }
.notice { margin: 16px 0; padding: 8px 14px; border-left: 4px solid var(--orange); background: var(--panel); font-weight: 600; }
.findings { margin-top: 16px; padding: 16px 20px; border-radius: 8px; background: var(--panel); }
.findings h2 { margin: 0 0 8px; padding: 0; border: 0; font-size: 17px; }
.findings h3 { margin: 12px 0 4px; color: var(--muted); font-size: 14px; }
.findings p { margin: 10px 0 0; }

.tiles { display: grid; grid-template-columns: 1fr 1fr; gap: 12px; margin: 0; }
.tiles > div { display: grid; grid-row: span 2; grid-template-rows: subgrid; gap: 0; padding: 12px 14px; border: 1px solid var(--rule); border-radius: 8px; color: var(--muted); font-size: 13px; }
.tiles dd { margin: 0; }
.tiles b { display: block; color: var(--ink); font-size: 26px; line-height: 1.3; }
.columns { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0 32px; }
@container (min-width: 660px) {
  .columns { grid-template-columns: repeat(2, minmax(0, 1fr)); }
  .tiles { grid-template-columns: repeat(4, 1fr); }
}

.table { margin-bottom: 24px; container-type: inline-size; font-size: 14px; }
.report table { width: 100%; border-collapse: collapse; font-size: 1em; font-variant-numeric: tabular-nums; }
.report figcaption { padding-bottom: 4px; font-size: 14px; font-weight: 600; text-align: left; }
.report th, .report td { padding: 5px 0 5px 0.7em; border-bottom: 1px solid var(--rule); font-weight: 400; text-align: right; }
.report tbody :is(th, td) { white-space: nowrap; }
.report tr > :first-child { padding-left: 0; text-align: left; }
.report table .text { text-align: left; }
.report td:not(.text):has(+ .text), .report th:not(.text):has(+ .text) { padding-right: 0.7em; border-right: 1px solid var(--rule); }
.report tbody .long { min-width: ${wrappedWidth}em; white-space: normal; overflow-wrap: anywhere; }
.report thead th { color: var(--muted); font-size: 0.93em; vertical-align: bottom; }
@container (max-width: 480px) { .table { font-size: 12px; } }
${tableWidths.map((width) => `@container (width < ${width}em) { ${cards(`.needs-${width}`)} }`).join("\n")}
${cards(".needs-more")}
.report summary { margin: -8px 0 16px; color: var(--blue); font-size: 14px; cursor: pointer; }
.options { columns: 280px; column-gap: 32px; margin: 0; font-size: 14px; }
.options > div { display: flex; justify-content: space-between; gap: 16px; padding: 3px 0; border-bottom: 1px solid var(--rule); break-inside: avoid; }
.options dt { flex: none; max-width: 70%; color: var(--muted); }
.options dd { margin: 0; text-align: right; overflow-wrap: anywhere; }
.report pre { margin: 0; padding: 12px 16px; border-radius: 8px; background: var(--panel); font-size: 13px; white-space: pre-wrap; overflow-wrap: anywhere; }

.report code span { display: inline-block; max-width: 100%; }
.report figure { margin: 0 0 24px; container-type: inline-size; }
.report svg { display: block; width: 100%; max-width: 560px; height: auto; color: var(--muted); font: inherit; font-size: 12px; font-variant-numeric: tabular-nums; --plot-background: var(--page); }
.report svg text { white-space: pre; }
.report svg.wide { display: none; max-width: none; }
@container (max-width: 410px) { .report svg { font-size: 15px; } }
@container (min-width: 660px) { .report svg.wide { display: block; } .report svg.wide + svg { display: none; } }
@container (660px <= width < 860px) { .report svg.wide { font-size: 15px; } }
.legend { display: flex; flex-wrap: wrap; gap: 0 14px; min-height: 20px; margin-bottom: 4px; color: var(--muted); font-size: 13px; }
.legend:empty { min-height: 0; }
.legend > span { display: inline-flex; align-items: center; gap: 6px; }
.legend i { flex: none; color: var(--key); font-style: normal; print-color-adjust: exact; }
.legend .line, .legend .dashed { width: 16px; border-top: 2px solid; }
.legend .dashed { border-top-style: dashed; }
.legend .box { width: 11px; height: 11px; border-radius: 2px; background: currentColor; }
.legend .ramp { width: 120px; height: 10px; background: linear-gradient(to right, var(--orange), transparent, var(--blue)); opacity: var(--strength); }

@media print {
  body { font-size: 13px; }
  .report { max-width: none; padding: 0 1px; }
  .report h2, .report h3, .note { break-after: avoid; }
  .report figure, .report tr, .note, #problems, .tiles, .findings, .report pre { break-inside: avoid; }
  .report figcaption { break-after: avoid; }
  .table { font-size: 11px; }
  .report summary { display: none; }
  .report details::details-content { content-visibility: visible; }
}
`;
