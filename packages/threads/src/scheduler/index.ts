export { Crew } from "./crew.js";
export type { Host, Thread, Usage } from "./crew.js";
export { mapOn } from "./map-on.js";
export type { ExportsOf } from "./parcel.js";
export type { Job, Order, Report } from "./protocol.js";
export { serve } from "./serve.js";
