import type { Group, Values } from "../messages.js";
import { create } from "./elements.js";
import { createField, type Field } from "./field.js";

/** The controls of every study. Each study keeps its own values. */
export type Form = ReturnType<typeof createForm>;

/** Draws the groups into the form. */
export function createForm(form: HTMLFormElement, groups: readonly Group[]) {
  // On a narrow page the form stands above the results, and would push them out of sight.
  const isBesideResults = form.offsetWidth < innerWidth / 2;
  const drawn = groups.map((group, index) => {
    const fields = group.controls.map((control) => createField(control, `${control.name}-${index}`));
    const grid = create("div", { className: "fields" }, ...fields.map(({ element }) => element));
    const details = create(
      "details",
      { open: isBesideResults && !group.isFolded },
      create("summary", {}, group.heading),
      grid,
    );
    form.append(details);
    return { group, details, fields };
  });
  let shown: Field[] = [];

  return {
    /** Shows the controls that apply, and gives their values. */
    read(study: string, hasFile: boolean): Values {
      const chosen = drawn.flatMap(({ fields }) => fields).find(({ control }) => control.name === "strategy");
      for (const { group, details } of drawn) {
        const isForOther = group.strategy !== undefined && group.strategy !== chosen?.value();
        details.hidden = !group.studies.includes(study) || isForOther || (group.isForFiles === true && !hasFile);
      }
      const fields = drawn.flatMap(({ details, fields }) => (details.hidden ? [] : fields));
      for (const { control, element, input } of fields) {
        const slot = fields.find((field) => field.control.name === control.onlyWith?.slot);
        element.hidden = slot !== undefined && !control.onlyWith?.plugins.includes(slot.value());
        input.ariaInvalid = null;
      }
      shown = fields.filter(({ element }) => !element.hidden);
      return Object.fromEntries(
        shown.flatMap((field) => (field.value() === "" ? [] : [[field.control.name, field.value()]])),
      );
    },
    /** Marks and unfolds the shown controls of these options, and gives them. */
    blame(options: readonly string[]): Field[] {
      const blamed = shown.filter(({ control }) => options.includes(control.name));
      for (const { input } of blamed) input.ariaInvalid = "true";
      for (const { details, fields } of drawn) details.open ||= fields.some((field) => blamed.includes(field));
      return blamed;
    },
    /** The input for a file of risk-free rates, if the study takes one. */
    rateInput(study: string) {
      const own = drawn.flatMap(({ group, fields }) => (group.studies.includes(study) ? fields : []));
      const input = own.find(({ control }) => control.name === "riskFreeFile")?.input;
      return input instanceof HTMLInputElement ? input : undefined;
    },
    /** Clears what was said about the last file, which need not be true of the next. */
    forgetFile() {
      for (const { control, input } of drawn.flatMap(({ group, fields }) => (group.isForFiles ? fields : []))) {
        input.value = control.kind === "select" ? (control.fallback ?? "") : "";
      }
    },
  };
}
