import { type Alert, gravestFirst } from "../case/alerts.js";
import type { Charted } from "../case/chart.js";
import type { RedactedText } from "../case/redacted-text.js";
import { OncoAgentError } from "../errors.js";
import type { Calling } from "../models/model-call.js";
import type { ToolResult } from "../tools/tools.js";
import type { Weighed } from "../tools/trust.js";
import type { Recommendation } from "./answer.js";

/** What one tool adds to a consultation. */
export interface ToolReport {
  result: ToolResult;
  alerts: Alert[];
  /** Each becomes a warning, and holds the answer for review. */
  flags: string[];
  /** A panel's. */
  weighed?: Weighed;
}

/** A patient, with the words of the turn that is being answered. */
export interface ToolCase extends Charted {
  text: RedactedText;
}

/** None of these fails, except on the signal: a tool's fault is in its report. */
export interface Toolbox {
  emergencies(patient: Charted, calling: Calling): Promise<ToolReport[]>;
  /** What bears on the question, and on the medicines that the case names. */
  forCase(patient: ToolCase, calling: Calling): Promise<ToolReport[]>;
  /** The medicine checks on a draft's options, and the calculators that bear on those. */
  forOptions(patient: Charted, options: readonly Recommendation[], calling: Calling): Promise<ToolReport[]>;
}

/** A tool's later report takes the place of its earlier one, but a failure does not erase what it had found. */
export function latestReports(reports: readonly ToolReport[]): ToolReport[] {
  const latest = new Map<string, ToolReport>();
  for (const { result, alerts, flags } of reports) {
    const kept = result.status === "failed" ? latest.get(result.tool) : undefined;
    latest.set(result.tool, {
      result,
      alerts: [...(kept?.alerts ?? []), ...alerts],
      flags: [...(kept?.flags ?? []), ...flags],
    });
  }
  return [...latest.values()];
}

export function alertsOf(reports: readonly ToolReport[]): Alert[] {
  const distinct = new Map(reports.flatMap(({ alerts }) => alerts).map((alert) => [alert.title + alert.text, alert]));
  return gravestFirst([...distinct.values()]);
}

/** What a language model may ask for. A call that names no such calculator, or no term of the case, gives null. */
export interface RequestableTools {
  calculators: { name: string; title: string; fields: string[] }[];
  calculate(
    name: string,
    inputs: Record<string, unknown>,
    patient: Charted,
    calling: Calling,
  ): Promise<ToolReport | null>;
  lookUp(term: string, text: RedactedText, calling: Calling): Promise<ToolReport | null>;
}

export function unknownTool(): OncoAgentError {
  return new OncoAgentError("unknown_tool", "There is no such tool. For their names, run: oncoagent tools list");
}
