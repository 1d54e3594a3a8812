import type { z } from "zod";
import { checkNeeds, type AnyNeeds, type Needs, type WithData } from "../needs.js";
import { blaming, definePlugin, type Declaration, type Plugin, type PluginFactory } from "../plugin.js";
import { checkedForecast, type Forecast } from "./forecast.js";
import { checkedVector, checkObject } from "./outputs.js";
import { nextState, type State, type Today } from "./today.js";

/** Decides each date's signed positions: positive is long, negative is short and zero is flat. */
export interface Rule<Value = unknown> extends Plugin<"rule"> {
  step(
    state: State<Value>,
    today: Today,
  ): { readonly state: State; readonly positions: Float64Array; readonly forecast?: Forecast };
}

/** Defines a rule. It may change `state` in place or return a new one. */
export function defineRule<Schema extends z.ZodObject, Value = unknown, const Declared extends Needs = AnyNeeds>(
  name: string,
  schema: Schema,
  step: (
    state: State<Value>,
    today: WithData<Today, Declared, Float64Array>,
    options: z.output<Schema>,
  ) => { readonly state?: State<Value>; readonly positions: ArrayLike<number>; readonly forecast?: Forecast },
  ...declared: Declaration<z.output<Schema>, Declared>
): PluginFactory<Rule<Value>, z.input<Schema>> {
  const identity = { role: "rule", name, schema, declared, code: step } as const;
  return definePlugin(identity, (options, { needs }) => ({
    step: (state: State<Value>, today: Today) =>
      blaming(identity, today.date, () => {
        checkNeeds<Today, Declared, Float64Array>(today, needs);
        const result = step(state, today, options);
        checkObject(result, "positions, state");
        const positions = checkedVector("positions", result.positions, today.assets);
        return { state: nextState(state, result.state), positions, forecast: checkedForecast(result.forecast) };
      }),
  }));
}
