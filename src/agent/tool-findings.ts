import { answerKind } from "../domain/case/case-facts.js";
import type { Consultation } from "../domain/consultation/consultation.js";
import type { Critique } from "../domain/consultation/specialist.js";
import { alertsOf, latestReports, type ToolReport } from "../domain/consultation/toolbox.js";
import { type State, written } from "./state.js";

const DURING_EMERGENCY = "The case may be an emergency, which these options do not take into account.";

/** Those on the case, and those on the options of a draft that passed. A refused draft's are never shown. */
function reportsIn({ reports, critiques }: State, critique: Critique | undefined = critiques.at(-1)): ToolReport[] {
  return latestReports([...reports, ...(critique?.reports ?? [])]);
}

/** Why the tools hold an answer for review. An answer to a factual question about an emergency must not wait. */
export function toolFlags(state: State, critique?: Critique): string[] {
  const reports = reportsIn(state, critique);
  const isEmergency = alertsOf(reports).some(({ kind }) => kind === "emergency");
  const flags = reports.flatMap((report) => report.flags);
  return [
    ...new Set([
      ...(isEmergency && answerKind(written(state.facts)) !== "factual" ? [DURING_EMERGENCY] : []),
      ...flags,
    ]),
  ];
}

/** A patient is shown no calculation, since some are doses. */
export function toolFindings(state: State, critique?: Critique): Pick<Consultation, "alerts" | "toolResults"> {
  const reports = reportsIn(state, critique);
  const results = reports.map(({ result }) => result);
  const isForPatient = written(state.turn).audience === "patient";
  return {
    alerts: alertsOf(reports),
    toolResults: results.filter(({ value }) => !isForPatient || value === undefined),
  };
}
