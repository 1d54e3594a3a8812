import { z } from "zod";
import { isPlugin, isPluginDefinition, type Role } from "../plugin.js";
import type { CostModel } from "./cost-model.js";
import type { Estimator } from "./estimator.js";
import type { Hedge } from "./hedge.js";
import type { Metric } from "./metric.js";
import type { ResidualModel } from "./residual-model.js";
import type { Rule } from "./rule.js";
import type { Scorer } from "./scorer.js";
import type { Transform } from "./transform.js";

/** Each role's interface. */
export interface PluginByRole {
  estimator: Estimator;
  transform: Transform;
  residualModel: ResidualModel;
  scorer: Scorer;
  rule: Rule;
  hedge: Hedge;
  costModel: CostModel;
  metric: Metric;
}

/** Whether a value is a plugin of this role. */
export function hasRole<R extends Role>(value: unknown, role: R): value is PluginByRole[R] {
  return isPlugin(value) && value.role === role;
}

/** The schema of an option whose value is a plugin of this role. Its metadata holds the role, as `pluginRole`. */
export function pluginOption<R extends Role>(role: R): z.ZodCustom<PluginByRole[R], PluginByRole[R]> {
  return z
    .custom<PluginByRole[R]>((value) => hasRole(value, role), {
      error: ({ input }) =>
        isPluginDefinition(input)
          ? `it must be a plugin: call the "${input.pluginName}" factory to make one`
          : `it must be a plugin whose role is ${role}`,
    })
    .meta({ pluginRole: role });
}
