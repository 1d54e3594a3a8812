import type { z } from "zod";
import { checkNeeds, type AnyNeeds, type Needs, type WithData } from "../needs.js";
import type { Panel } from "../panel.js";
import { blaming, definePlugin, type Declaration, type Plugin, type PluginFactory } from "../plugin.js";
import type { Window } from "../window.js";
import { checkedMatrix, checkObject, type MatrixLike } from "./outputs.js";

/** Changes the returns that signals are computed from. The factor model and the backtest keep the real ones. */
export interface Transform extends Plugin<"transform"> {
  apply(window: Window): Window;
}

/**
 * Defines a transform. `apply` gets the correlation window, or as much of it as its `lookback` needs, and returns new
 * returns of the same shape, whose last rows are then scored.
 */
export function defineTransform<Schema extends z.ZodObject, const Declared extends Needs = AnyNeeds>(
  name: string,
  schema: Schema,
  apply: (window: WithData<Window, Declared>, options: z.output<Schema>) => { readonly returns: MatrixLike },
  ...declared: Declaration<z.output<Schema>, Declared>
): PluginFactory<Transform, z.input<Schema>> {
  const identity = { role: "transform", name, schema, declared, code: apply } as const;
  return definePlugin(identity, (options, { needs }) => ({
    apply: (window: Window): Window =>
      blaming(identity, window.returns.dates.at(-1), () => {
        checkNeeds<Window, Declared, Panel>(window, needs);
        const result = apply(window, options);
        checkObject(result, "returns");
        const { values } = checkedMatrix("returns", result.returns, window.returns.rows, window.returns.columns);
        return { ...window, returns: { ...window.returns, values } };
      }),
  }));
}
