import type { Charted } from "../../domain/case/chart.js";
import type { ToolCase } from "../../domain/consultation/toolbox.js";
import type { FusionContext, Policy } from "../../domain/tools/fusion.js";
import type { PanelTool, ToolInput } from "../../domain/tools/tools.js";
import type { ToolGroup } from "../../domain/tools/trust.js";
import type { Fields } from "../calculators/calculator.js";
import type { Tool } from "../tool.js";

/** It gives probabilities in the order of its panel's classes. */
export type MemberTool = Tool<readonly ToolInput[], number[]>;

/** One of a panel's tools, as it stands on one case. */
export interface Member {
  /** Its name in the policy. */
  seat: string;
  tool: MemberTool;
  /** Why it cannot be called, if so. */
  absent?: Extract<PanelTool["status"], "no_input" | "not_set_up">;
  /** It says the same of every patient, so it decides nothing alone. */
  ofSite?: true;
  notes: string[];
}

/** What a panel makes of its inputs before any call. */
export interface Sitting {
  members: Member[];
  context: FusionContext;
  /** The labels of the inputs that it asks for. */
  missing: string[];
  /** A sentence for each way in which the patient is outside the population that it was made for. */
  outside: string[];
}

export interface Panel extends ToolGroup {
  source: string;
  classes: readonly string[];
  fields: Fields;
  /** Shown with every result. */
  cautions: string[];
  bearsOn(patient: ToolCase): boolean;
  sitting(inputs: readonly ToolInput[], patient: Charted | null): Sitting;
  /** The same panel, asking for the context that this policy reads. Without it, the panel's context is fixed. */
  withContextOf?(policy: Policy): Panel;
}
