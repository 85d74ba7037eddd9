import { record } from "../../app/auditing.js";
import type { Home } from "../../app/home.js";
import { type Counts, count } from "../../corpus/record.js";
import type { Consultation } from "../../domain/consultation/consultation.js";
import { hasCode } from "../../domain/errors.js";
import { grouped } from "../../domain/grouped.js";
import type { GivenFeedback } from "../../domain/stores/thread-store.js";
import { caseOf, type FeedbackCase, verdictOn } from "./cases.js";

type Side = "evaluation" | "training";

interface Gathered {
  cases: FeedbackCase[];
  approved: Consultation[];
  /** By reason. */
  leftOut: Counts;
}

const PAGE = 1000;

const ON_OTHER_SIDE = {
  evaluation: "It is approved, but its thread is kept for evaluation.",
  training: "It is disputed, but its thread was exported for training before.",
};

/** By consultation. */
export async function ratingsOf({ stores }: Home): Promise<Map<string, GivenFeedback[]>> {
  const given: GivenFeedback[] = [];
  for (let offset = 0; ; offset += PAGE) {
    const page = await stores.threads.allFeedback({ limit: PAGE, offset });
    given.push(...page);
    if (page.length < PAGE) return grouped(given, ({ consultation }) => consultation);
  }
}

/** A thread keeps the side of its first export, since a model may have been tuned on it since. */
export async function sideOf({ stores: { values } }: Home, patient: string, wanted: Side): Promise<Side> {
  await values.putIfAbsent("feedback-side", patient, wanted, { patient });
  return (await values.get<Side>("feedback-side", patient)) ?? wanted;
}

async function gatherThread(home: Home, patient: string, given: Map<string, GivenFeedback[]>, into: Gathered) {
  const reviews = home.reviews(home.operator);
  const thread = await reviews.thread(patient);
  const cases: FeedbackCase[] = [];
  const approved: Consultation[] = [];
  for (const [index, consultation] of thread.entries()) {
    const ratings = (given.get(consultation.id) ?? []).filter(({ rating }) => rating === "wrong");
    const verdict = verdictOn(consultation, ratings.length > 0);
    if (verdict === "approved") approved.push(consultation);
    if (verdict === null || verdict === "approved") continue;
    const turns = thread.slice(0, index + 1);
    const comments = [consultation.review?.decision, ...ratings].map((given) => given?.comment);
    const drafted = await reviews.draftedOptions(consultation);
    const made = caseOf({ verdict, turns, drafted, comments }, home.parts.reading().vocabulary);
    if (typeof made === "string") count(into.leftOut, made);
    else cases.push(made);
  }
  if (cases.length + approved.length === 0) return;

  const side = await sideOf(home, patient, cases.length > 0 ? "evaluation" : "training");
  const [taken, others] = side === "evaluation" ? [cases, approved] : [approved, cases];
  for (const _other of others) count(into.leftOut, ON_OTHER_SIDE[side]);
  if (taken.length === 0) return;
  await record(home.stores, home.operator, "feedback.exported", { patient, detail: { side, answers: taken.length } });
  if (side === "evaluation") into.cases.push(...cases);
  else into.approved.push(...approved);
}

/** Sorts what reviewers and users have said into the two sides, oldest thread first. Each thread is audited before it is given out. */
export async function gatherFeedback(home: Home): Promise<Gathered> {
  const gathered: Gathered = { cases: [], approved: [], leftOut: {} };
  const given = await ratingsOf(home);
  for (const { id } of (await home.stores.consultations.patients()).toReversed()) {
    try {
      await gatherThread(home, id, given, gathered);
    } catch (error) {
      // It was deleted meanwhile.
      if (!hasCode(error, "unknown_patient")) throw error;
    }
  }
  return gathered;
}
