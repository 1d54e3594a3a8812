import type { Warning } from "@eigenfolio/core";
import { quote } from "shlex";
import { markup, type Markup } from "../markup.js";
import { prose } from "../prose.js";
import { optionRows } from "./option-rows.js";
import type { Section } from "./section.js";
import { stylesheet } from "./stylesheet.js";

/** What goes into a report. */
export interface Report {
  /** By default, the first section's. */
  readonly title?: string;
  /** Where the data came from, in a line or two. */
  readonly source?: string;
  /** Something that every reader must know first, such as that the data is simulated. */
  readonly notice?: string;
  readonly sections: readonly Section[];
  /** The data's problems and the run's warnings. Without this list, the report says nothing of them. */
  readonly problems?: readonly Warning[];
  /** The options of the run. Plugins are listed with their own. */
  readonly options?: object;
  /** The words of the command that reproduces the run. They are quoted for a POSIX shell. */
  readonly command?: readonly string[];
  /** What a reader must know or do to run that command. */
  readonly commandNote?: string;
}

const policy = "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'";

/** One HTML page that runs no script and loads nothing. */
export function renderReport(report: Report): string {
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${titleOf(report)}</title>
<style>${{ html: stylesheet }}</style>
</head>
<body><main>${reportBody(report)}</main></body>
</html>
`.html;
}

/** The report without its page, to be shown inside another under `stylesheet`. */
export function reportBody(report: Report): Markup {
  const { source, notice, sections } = report;
  const named = sections.length > 1;
  const findings = sections.map(
    ({ title, findings }) => markup`${named && markup`<h3>${title}</h3>`}${list(findings)}`,
  );
  const studies = sections.map(
    ({ title, body }) => markup`<section><h2>${named ? title : "Results"}</h2>${body}</section>`,
  );
  return markup`<article class="report">
<header><p class="brand">Eigenfolio report</p><h1>${prose(titleOf(report))}</h1>${source && markup`<p class="note">${prose(source)}</p>`}</header>
${notice && markup`<p class="notice">${notice}</p>`}
<section class="findings"><h2>Findings</h2>${findings}${caution(report)}</section>
${studies}
${appendix(report)}
</article>`;
}

function titleOf({ title, sections }: Report): string {
  return title ?? sections.at(0)?.title ?? "Report";
}

function list(sentences: readonly string[]): Markup {
  return markup`<ul>${sentences.map((sentence) => markup`<li>${prose(sentence)}</li>`)}</ul>`;
}

function caution({ problems = [] }: Report): Markup | false {
  return (
    problems.length > 0 &&
    markup`<p>Before relying on this, read the <a href="#problems">${problems.length > 1 && `${problems.length} `}warning${problems.length > 1 && "s"} about the data and the run</a>.</p>`
  );
}

function appendix({ problems, options, command, commandNote }: Report): Markup {
  const messages = problems?.map(({ message }) => message) ?? [];
  const rows = optionRows(options ?? {}).map(
    ([name, value]) => markup`<div><dt>${name}</dt><dd>${prose(value)}</dd></div>`,
  );
  const found = messages.length > 0 ? list(messages) : markup`<p>The checks found none.</p>`;
  const words = command?.map((word, place) => markup`${place > 0 && " "}<span>${quote(word)}</span>`);
  const line = words && markup`<pre><code>${words}</code></pre>`;
  const advice = commandNote && markup`<p>${prose(commandNote)}</p>`;
  return markup`${problems && markup`<section id="problems"><h2>Problems in the data and the run</h2>${found}</section>`}
${rows.length > 0 && markup`<section><h2>Options</h2><dl class="options">${rows}</dl></section>`}
${(line ?? advice) && markup`<section><h2>To reproduce this</h2>${line}${advice}</section>`}`;
}
