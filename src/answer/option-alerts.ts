import type { Answer } from "../domain/consultation/answer.js";
import { alertsOf, type ToolReport } from "../domain/consultation/toolbox.js";

/** Code puts each medicine finding on its options, whoever wrote the draft. */
export function withAlerts(draft: Answer, reports: readonly ToolReport[]): Answer {
  const found = alertsOf(reports);
  const recommendations = draft.recommendations.map(({ alerts: _earlier, ...option }) => {
    const own = found.filter(({ options }) => options.includes(option.name));
    return own.length > 0 ? { ...option, alerts: own.map(({ severity, title }) => ({ severity, title })) } : option;
  });
  return { ...draft, recommendations };
}
