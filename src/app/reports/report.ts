import type { Actor } from "../../domain/access/access.js";
import type { Audience } from "../../domain/consultation/audience.js";
import { factChangeText, sourceChangeTexts } from "../../domain/consultation/cautions.js";
import type { Consultation } from "../../domain/consultation/consultation.js";
import { OncoAgentError } from "../../domain/errors.js";
import type { ChangedCitation } from "../../domain/library/library-status.js";
import type { Records } from "../../domain/stores/records.js";
import { refused } from "../auditing.js";
import type { Report } from "../types/views.js";
import { changedFacts } from "./changed-facts.js";
import { changedSources } from "./changed-sources.js";
import type { Labels } from "./labels.js";
import { type Released, reportText } from "./report-text.js";
import { withoutFolders } from "./server-paths.js";

const TITLES: Record<Audience, string> = {
  clinician: "Tumour board report",
  patient: "Information for the patient",
  researcher: "Evidence report",
};

/** In characters: about a quarter of a page. */
const LONGEST_TURN = 1200;

/** A pasted note is cut where it would fill the page, and says so. */
function wordsOf({ case: { text, question } }: Consultation): string {
  if (text.length <= LONGEST_TURN) return text;
  const opening = text.slice(0, LONGEST_TURN).replace(/\s\S{0,40}$/, "");
  const left = (text.length - opening.length).toLocaleString("en");
  const asks = question.text.length <= LONGEST_TURN && !opening.includes(question.text) ? ` ${question.text}` : "";
  return `${opening} [${left} more characters are left out here. Read them in the consultation.]${asks}`;
}

interface Since {
  thread: readonly Consultation[];
  sources: readonly ChangedCitation[];
  labels: Labels;
}

/** The sheet and the text for the chart are both made of this, so that they say the same. */
function reportOn(released: Released, { thread, sources, labels }: Since): Report & { consultation: Released } {
  const turns = thread.filter((turn) => turn.case.turn <= released.case.turn);
  const changed = changedFacts(released, thread, labels)?.facts.map(factChangeText);
  const cautions = [
    changed && `Later turns changed the facts, and this answer is for the earlier ones. ${changed.join("; ")}.`,
    sources.length > 0 && `Its sources have changed since it was written. ${sourceChangeTexts(sources).join(" ")}`,
  ];
  const asked = turns.map((turn) =>
    turn.corrections
      ? "The clinician then corrected the facts that were read. The case is as corrected, not as written above."
      : wordsOf(turn),
  );
  const heading = {
    title: TITLES[released.audience ?? "clinician"],
    label: labels.of(released.case),
    asked: asked.filter((words, index) => words !== asked[index - 1]),
    cautions: cautions.flatMap((caution) => caution || []),
  };
  return { consultation: released, ...heading, text: reportText(released, heading) };
}

/** Refuses a draft or a decline, and records that it did. */
export async function releasedReport(
  records: Records,
  actor: Actor,
  attempted: "report" | "export",
  stored: Consultation,
  labels: Labels,
) {
  const { id, patient, status, answer } = stored;
  if (status !== "answered" || !answer) {
    const why = status === "declined" ? "The case was declined" : "The draft is not released";
    const fault = new OncoAgentError("not_released", `${why}, so it has no ${attempted}.`);
    throw await refused(records, actor, attempted, fault, { patient, subject: id });
  }
  const thread = await records.consultations.thread(patient);
  const sources = await changedSources(records.library, stored);
  return reportOn({ ...withoutFolders(stored), answer }, { thread, sources, labels });
}
