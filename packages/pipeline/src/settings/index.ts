export { builtInRegistry } from "./built-ins.js";
export { fieldsOf, valueFor } from "./fields.js";
export type { Field } from "./fields.js";
export { resolveSettings, spellingsOf } from "./resolve.js";
export type { Settings } from "./resolve.js";
export { strategyChoices, strategyNames, withStrategy } from "./strategies.js";
