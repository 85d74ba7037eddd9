import type { Alert, Severity } from "../case/alerts.js";
import type { ToolInput, ToolResult } from "./tools.js";

export const SEVERITY_NAMES: Record<Severity, string> = {
  emergency: "EMERGENCY",
  major: "Major",
  moderate: "Moderate",
  unknown: "Unknown risk",
  minor: "Minor",
};

export function alertHeading({ severity, title }: Pick<Alert, "severity" | "title">): string {
  return `${SEVERITY_NAMES[severity]}: ${title}`;
}

export function valueText({ value, unit }: Pick<ToolInput, "value" | "unit">): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return [typeof value === "number" ? Number(value.toPrecision(4)) : value, unit].join(" ").trim();
}

/** `Weight 69.85 kg (“154 lb”, turn 2)` */
export function inputText(input: ToolInput): string {
  const { label, words, turn = 1 } = input;
  return `${label}: ${valueText(input)}${words ? ` (“${words}”${turn > 1 ? `, turn ${turn}` : ""})` : ""}`;
}

/** For a report. A check's sentence names its drugs, so only a calculation lists its inputs. */
export function reportedResult(result: ToolResult): string {
  const { summary, status, value, panel, cautions = [], missing = [], inputs = [] } = result;
  const weights = panel?.tools.flatMap(({ title, weight }) =>
    weight === null ? [] : `${title}: weight ${weight.toFixed(2)}.`,
  );
  const lacking = status === "partial" && missing.length > 0 ? [`Not given: ${missing.join("; ")}.`] : [];
  const used = value !== undefined && inputs.length > 0 ? [`${inputs.map(inputText).join("; ")}.`] : [];
  return [summary, ...(weights ?? []), ...cautions, ...lacking, ...used].join(" ");
}
