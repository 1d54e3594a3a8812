import { cellText, detailOf, shownTables, type Cell, type Findings, type Table } from "@eigenfolio/pipeline";

/** Any findings as booktabs tables. The verdicts are comments above them. */
export function findingsLatex(findings: Findings): string {
  const { title, verdicts, headline = [] } = findings;
  const rows = headline.map((each) => [each.label, each.value, detailOf(each)]);
  const tables = [{ id: "headline", title, columns: ["Figure", "Value", ""], rows }, ...shownTables(findings)];
  const comments = ["Needs \\usepackage{booktabs}.", ...verdicts].map((line) => `% ${oneLine(line)}`);
  const body = tables.filter((each) => each.rows.length > 0).map(tableLatex);
  const definitions = body.some((each) => each.includes("\\unicodechar")) ? [unicodeChar] : [];
  return `${[comments.join("\n"), ...definitions, ...body].join("\n\n")}\n`;
}

/** pdfLaTeX stops at a character that the document has not declared, so it gets the character's number instead. */
const unicodeChar = String.raw`\DeclareRobustCommand{\unicodechar}[2]{\ifdefined\Umathchar#1\else
  \ifcsname u8:\detokenize{#1}\endcsname{\fontencoding{T1}\selectfont#1}\else{[U+#2]}\fi\fi}`;

function tableLatex({ id, title, note, columns, rows }: Table): string {
  const isText = (column: number) => rows.every((row) => typeof row[column] === "string");
  const line = (cells: readonly Cell[]) => `    ${cells.map(cellLatex).join(" & ")} \\\\`;
  return [
    "\\begin{table}[htbp]",
    "  \\centering\\small\\setlength{\\tabcolsep}{4pt}",
    `  \\caption{${escaped(title)}}\\label{tab:${id.replace(/[^a-z\d]/gi, "-")}}`,
    // A table that is wider than the text takes from both margins.
    `  \\centerline{\\begin{tabular}{${columns.map((_, column) => (isText(column) ? "l" : "r")).join("")}}`,
    "    \\toprule",
    line(columns),
    "    \\midrule",
    ...rows.map(line),
    "    \\bottomrule",
    "  \\end{tabular}}",
    ...(note ? [`  \\par\\smallskip\\parbox{\\linewidth}{\\footnotesize ${escaped(note)}}`] : []),
    "\\end{table}",
    // LaTeX holds only so many floats at once.
    ...(rows.length > 20 ? ["\\clearpage"] : []),
  ].join("\n");
}

function cellLatex(cell: Cell): string {
  return typeof cell === "string" ? escaped(cell) : escaped(cellText(cell).replace(/(?<!e)-/g, "−"));
}

const greek =
  "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi _ pi rho varsigma sigma tau upsilon phi chi psi omega";

/** What stands for each character that LaTeX would obey, misprint or not know. A leading [ or * would extend a row's \\. */
const replacements = new Map([
  ...["&", "%", "$", "#", "_", "{", "}"].map((each) => [each, `\\${each}`] as const),
  ...["[", "]", "*"].map((each) => [each, `{${each}}`] as const),
  ...greek
    .split(" ")
    .map((name, place) => [String.fromCharCode(0x3b1 + place), name === "_" ? "o" : `$\\${name}$`] as const),
  ...Object.entries({
    Γ: "Gamma",
    Δ: "Delta",
    Θ: "Theta",
    Λ: "Lambda",
    Ξ: "Xi",
    Π: "Pi",
    Σ: "Sigma",
    Φ: "Phi",
    Ψ: "Psi",
    Ω: "Omega",
  }).map(([letter, name]) => [letter, `$\\${name}$`] as const),
  ...Object.entries({
    "\\": "\\textbackslash{}",
    "~": "\\textasciitilde{}",
    "^": "\\textasciicircum{}",
    "|": "\\textbar{}",
    "<": "$<$",
    ">": "$>$",
    "−": "$-$",
    "≠": "$\\neq$",
    "≤": "$\\leq$",
    "≥": "$\\geq$",
    "×": "$\\times$",
    "√": "$\\surd$",
    "²": "$^2$",
    "≈": "$\\approx$",
    "∞": "$\\infty$",
    '"': '\\texttt{"}',
    "`": "\\textasciigrave{}",
    "“": "``",
    "”": "''",
  }),
]);

function escaped(text: string): string {
  return oneLine(text.normalize())
    .replace(/./gu, (character) => replacements.get(character) ?? printable(character))
    .replace(/-(?=-)/g, "-{}");
}

function printable(character: string): string {
  const code = character.codePointAt(0) ?? 0;
  return code < 0x80 ? character : `\\unicodechar{${character}}{${code.toString(16).toUpperCase().padStart(4, "0")}}`;
}

function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, " ");
}
