import type { Consultation } from "../../domain/consultation/consultation.js";
import type { Vocabulary } from "../../domain/library/vocabulary.js";
import type { LabelledCase } from "../runs/labelled-cases.js";
import { labelsOfEdit } from "./labels.js";

type Verdict = "rejected" | "rated-wrong" | "edited" | "approved";

/** A rating of wrong disputes what was released, whoever approved or wrote it. */
export function verdictOn({ review, answer }: Consultation, isRatedWrong: boolean): Verdict | null {
  const decided = review?.decision?.verdict;
  if (decided === "rejected") return "rejected";
  // A rating of a draft that still waits says nothing of what its reviewer will release.
  if (isRatedWrong && (decided || !review)) return "rated-wrong";
  if (!decided) return null;
  return answer?.author?.kind === "reviewer" ? "edited" : "approved";
}

const WHY = {
  edited: "A reviewer edited the draft. The options kept or added are `must`, and those removed are `mustNot`.",
  rejected: "A reviewer rejected the draft whole. That says neither which option was wrong, nor what is right.",
  "rated-wrong": "A user rated the answer wrong. That says neither which option was wrong, nor what is right.",
};

export type FeedbackCase = LabelledCase & { why: string; comments: string[] };

interface Disputed {
  verdict: keyof typeof WHY;
  /** Its thread up to it, which is the last. */
  turns: readonly Consultation[];
  /** The names of the options that its reviewer was shown. */
  drafted: readonly string[];
  comments: readonly (string | null | undefined)[];
}

/** The case, or why the case format cannot hold it. */
export function caseOf({ verdict, turns, drafted, comments }: Disputed, vocabulary: Vocabulary): FeedbackCase | string {
  const last = turns.at(-1);
  if (!last || turns.some(({ corrections }) => corrections)) return "Its facts were corrected, which no text holds.";
  if (last.audience === "patient") return "It was asked for a patient, and cases are asked as a clinician.";
  const released = last.answer?.recommendations.map(({ name }) => name) ?? [];
  const disputed = verdict === "rejected" ? [...drafted] : released;
  const isDecline = verdict === "rated-wrong" && last.status === "declined";
  if (disputed.length === 0 && !isDecline) return "It offered no option.";
  const labels =
    verdict === "edited" ? labelsOfEdit(drafted, released, vocabulary) : { must: [], mustNot: [], rejected: disputed };
  return {
    id: `feedback-${last.id}`,
    kind: verdict,
    turns: turns.map((turn) => turn.case.text),
    expect: "answer",
    ...labels,
    why: isDecline ? "A user rated the decline wrong. That does not say what the answer is." : WHY[verdict],
    comments: comments.flatMap((comment) => comment || []),
  };
}
