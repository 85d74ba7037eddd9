import { historyOf } from "../app/consulting/consultations.js";
import { chartsOf } from "../app/consulting/thread-charts.js";
import type { Home } from "../app/home.js";
import { answerKind } from "../domain/case/case-facts.js";
import type { Answer } from "../domain/consultation/answer.js";
import type { Consultation } from "../domain/consultation/consultation.js";
import { checkedExample } from "./example.js";
import { type Job, journalPath, type Running, runJobs, type Tally } from "./journal.js";
import { briefFor, type Lesson, lessonFor, openSchool, retrievalOf, type School } from "./lesson.js";
import { replyOf } from "./quoted-reply.js";
import { type Dropped, type Example, sha256 } from "./record.js";
import { byQuoting } from "./teachers.js";

const TEACHER = "approved";

/** A model's or a reviewer's words stand as they were approved. */
function inOwnWords(
  school: School,
  lesson: Lesson,
  { recommendations, conclusion }: Answer,
): Promise<Example | Dropped> {
  const worded = recommendations.map((option) => ({
    option,
    words: { citations: option.citations, text: option.text },
  }));
  const isWorded = conclusion?.basis === "passage" && conclusion.wording !== undefined;
  const closing = isWorded ? { citations: conclusion.citations, text: conclusion.text } : (worded[0]?.words ?? null);
  return checkedExample(school, lesson, replyOf(answerKind(lesson.brief.facts), worded, closing), TEACHER);
}

/** The prompt is made again from the stored facts, passages and earlier turns. The tools run again, since their stored results are those on the answer's options. */
async function exampleFrom(
  school: School,
  consultation: Consultation,
  thread: readonly Consultation[],
): Promise<Example | Dropped> {
  const { answer, status, evidence, audience = "clinician" } = consultation;
  if (!answer || status !== "answered") return { dropped: "It has no released answer." };
  if (audience === "patient") return { dropped: "Its answer was rewritten for a patient." };
  const { text, ...facts } = consultation.case;
  const earlier = thread.slice(
    0,
    thread.findIndex(({ id }) => id === consultation.id),
  );
  const told = { text, earlier: earlier.at(-1)?.case ?? null, ...(consultation.corrections && { corrected: facts }) };
  const charts = chartsOf(earlier, told, school.terminology.core);
  const turn = { ...told, corrected: facts, tier: null, audience, history: historyOf(earlier), charts };
  const lesson = await lessonFor(school, await briefFor(school, turn, retrievalOf(facts.question.text, evidence)));
  if ("dropped" in lesson) return lesson;
  return answer.recommendations.some(({ wording }) => wording)
    ? inOwnWords(school, lesson, answer)
    : byQuoting(school, lesson, answer.recommendations, TEACHER);
}

/** Adds consultations that a clinician approved to a working folder, each once. Their text was redacted before it was stored. */
export async function addConsultations(
  home: Home,
  approved: readonly Consultation[],
  folder: string,
  options: Running,
): Promise<Tally> {
  const school = await openSchool(home, options.contextTokens);
  const jobs = approved.map(
    (consultation): Job => ({
      id: `consultations:${consultation.id}`,
      source: "consultations",
      origin: `thread:${sha256(consultation.patient).toString("hex", 0, 8)}`,
      work: async () => exampleFrom(school, consultation, await home.stores.consultations.thread(consultation.patient)),
    }),
  );
  return runJobs(journalPath(folder, "consultations"), jobs.values(), options);
}
