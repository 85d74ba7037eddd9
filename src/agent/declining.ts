import type { Answer } from "../domain/consultation/answer.js";
import type { Decline } from "../domain/consultation/consultation.js";
import { isUnfinishedFlag } from "../domain/library/unfinished.js";
import { type State, written } from "./state.js";

const NO_CONCLUSION = "The provided guidelines hold no conclusive information.";

function reasonToDecline({ retrieval, critiques, decision }: State): Decline {
  if (decision?.verdict === "rejected") return { code: "rejected", message: "A reviewer rejected the draft." };
  const problems = new Set(critiques.at(-1)?.objections.map(({ problem }) => problem));
  const reasons = ["No draft passed the checks.", ...problems, ...(retrieval?.flags.filter(isUnfinishedFlag) ?? [])];
  return retrieval?.declined ?? { code: "failed_checks", message: reasons.join(" ") };
}

export function declineOf(state: State): Decline {
  const { code, message } = reasonToDecline(state);
  return { code, message: `${NO_CONCLUSION} ${message}` };
}

export function hasNoAnswer({ critiques }: State): boolean {
  return critiques.at(-1)?.objections.length !== 0;
}

/** A panel's result outlives a decline, so it waits for a reviewer all the same. A patient is shown no panel. */
export function reasonsToHoldPanels({ reports, turn }: State): string[] {
  if (written(turn).audience === "patient") return [];
  return reports.flatMap(({ result, flags }) => (result.panel?.probabilities ? flags : []));
}

/** What stands for the draft meanwhile. It offers nothing. */
export function panelsAlone(state: State): Answer {
  const warnings = [declineOf(state).message];
  const parts = { findings: [], validation: [], staging: [], recommendations: [], conclusion: null };
  return { ...parts, notApplicable: [], missing: [], warnings };
}
