import { errorToData, InputError } from "@eigenfolio/core/host";
import type { Control, Values } from "../messages.js";
import type { Files } from "./dataset-of.js";
import { groups } from "./groups.js";

function controlsFor(study: string): Control[] {
  return groups.flatMap(({ studies, controls }) => (studies.includes(study) ? controls : []));
}

/** Refuses what the libraries would describe in other units than the form's. */
export function checkValues(study: string, values: Partial<Values>): void {
  const refuse = (name: string, fault: string) => new InputError(`${name} is ${fault}.`, { options: [name] });
  for (const { name, kind } of controlsFor(study)) {
    if (kind === "number" && values[name] === "NaN") throw refuse(name, "not a number");
  }
  const rate = Number(values.riskFree ?? 0);
  if (rate <= -10 || rate >= 100) {
    throw refuse("riskFree", `${rate}, but it must lie between -10 and 100. For 3% a year, type 3`);
  }
}

/** An option's name is a plain word, such as "window", only where it is given a value or is to be changed. */
const naming =
  /"[^"]*"|\b[a-z]+[A-Z]\w*|(?<=^|[.:,] )[a-z]+(?= is )|(?<=\b(?:[Ll]ower|[Rr]aise|[Ss]et|at most|at least) )[a-z]+\b/g;

/** A message with the form's labels in place of options' names, and without advice for the command line. */
export function inFormWords(message: string, study: string): { message: string; options: string[] } {
  const labels = new Map(controlsFor(study).map(({ name, label }) => [name, label]));
  const options: string[] = [];
  const labelled = message.replace(naming, (name) => {
    const label = labels.get(name);
    if (label !== undefined) options.push(name);
    return label === undefined ? name : `“${label}”`;
  });
  const plain = labelled.replace(/^[\w-]+: (?=“)/, "").replace(/ The command line can .*?\.(?= [A-Z]|$)/, "");
  return { message: plain, options };
}

/** An error in the form's words, with the controls that can settle it. */
export function formError(error: unknown, study: string, files: Files, values: Partial<Values>) {
  const { message: original, options: blamed = [] } = errorToData(error);
  const { message, options: named } = inFormWords(original, study);
  // To the libraries, a typed rate and a file of rates are one option.
  const given = [values.riskFree !== undefined, files.riskFree.length > 0];
  const rateControls = ["riskFree", "riskFreeFile"].filter((_, place) => given[place] || !given.includes(true));
  return { message, options: [...blamed, ...named].flatMap((name) => (name === "riskFree" ? rateControls : name)) };
}
