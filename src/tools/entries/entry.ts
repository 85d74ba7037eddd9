import type { Charted } from "../../domain/case/chart.js";
import type { ToolCase, ToolReport } from "../../domain/consultation/toolbox.js";
import { OncoAgentError } from "../../domain/errors.js";
import type { ToolListing, ToolResult } from "../../domain/tools/tools.js";
import type { ToolRunner } from "../runner.js";
import { FAULT_WORDS, type Tool, type ToolOutcome } from "../tool.js";

/** An option of a draft, with the generic names of its drugs. */
export interface Offered {
  name: string;
  drugs: string[];
}

export interface ToolRequest {
  /** Null where a tool is run alone on typed inputs. */
  patient: Charted | null;
  /** By field. Each takes the place of what the case says. */
  typed?: Record<string, string>;
  options?: Offered[];
  runner: ToolRunner;
  signal?: AbortSignal | undefined;
}

/** A tool as the toolbox holds it: when it runs, and how its output becomes a report. */
export interface Entry {
  listing: Omit<ToolListing, "health">;
  bearsOnCase?(patient: ToolCase): boolean | Promise<boolean>;
  bearsOnOptions?(patient: Charted, options: readonly Offered[]): boolean | Promise<boolean>;
  report(request: ToolRequest): Promise<ToolReport>;
}

type About = Pick<ToolListing, "name" | "title" | "group" | "kind" | "place" | "source">;

export function listingOf({ name, title, group, kind, place, source }: About): Entry["listing"] {
  return { name, title, group, kind, place, source, unit: null, fields: null };
}

export function caseFor({ name }: About, { patient, typed = {} }: ToolRequest): Charted {
  if (patient && Object.keys(typed).length === 0) return patient;
  throw new OncoAgentError("invalid_argument", `${name} reads a case, and has no fields. Give it a case alone.`);
}

export function resultOf<Input, Output>(
  { name, title, source }: Tool<Input, Output>,
  { fault, state }: ToolOutcome<Output>,
): ToolResult {
  const summary = fault ? `${title} ${FAULT_WORDS[fault]}, so there is no result.` : `${title} answered.`;
  return { tool: name, title, source, state, status: fault ? "failed" : "ok", summary };
}

/** A check that failed raises an alert and holds the answer, so that it never reads as "nothing found". */
export function failedCheck(result: ToolResult, options: readonly Offered[] = []): ToolReport {
  const { title = "", source = "", summary } = result;
  const alert = {
    kind: "check_failed" as const,
    severity: "unknown" as const,
    title: `Not checked: ${title}`,
    text: `${summary} This does not mean that there is nothing to find.`,
    drugs: [...new Set(options.flatMap(({ drugs }) => drugs))],
    options: options.map(({ name }) => name),
    words: [],
    source,
  };
  return { result, alerts: [alert], flags: [`A safety check failed: ${title}.`] };
}
