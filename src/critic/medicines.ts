import type { Answer } from "../domain/consultation/answer.js";
import type { Objection } from "../domain/consultation/specialist.js";
import { alertsOf, type ToolReport } from "../domain/consultation/toolbox.js";

/** The objection names no option, since the mend is to add the finding, and not to drop the option. */
export function omittedFindings({ recommendations }: Answer, reports: readonly ToolReport[]): Objection[] {
  const isOmitted = alertsOf(reports).some(({ title, severity, options }) =>
    recommendations
      .filter(({ name }) => options.includes(name))
      .some(({ alerts = [] }) => !alerts.some((shown) => shown.title === title && shown.severity === severity)),
  );
  return isOmitted
    ? [{ check: "safety", subject: null, problem: "It leaves out a finding of the medicine checks." }]
    : [];
}
