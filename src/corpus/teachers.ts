import { MOST_REDRAFTS } from "../agent/routes.js";
import { declines } from "../answer/model/reply.js";
import { specialistRequest } from "../answer/model/specialist.js";
import { firstThatFits } from "../chat/prompt-size.js";
import { answerKind } from "../domain/case/case-facts.js";
import type { Recommendation } from "../domain/consultation/answer.js";
import type { Objection } from "../domain/consultation/specialist.js";
import { hasCode } from "../domain/errors.js";
import { checkedExample, critiqueOf, exampleOf, refusalOf, TOO_LONG } from "./example.js";
import type { Lesson, School } from "./lesson.js";
import { MOST_SENTENCES, quotedWords, replyOf, type Worded } from "./quoted-reply.js";
import type { Dropped, Example } from "./record.js";

/** Nobody reviews a teacher's answer. */
const HELD: Dropped = { dropped: "A safety flag would hold its answer for review." };

/** An unusable reply costs its case. An endpoint that is down ends the run, so that no case is lost to it. */
export function unlessUnusable<Result>(call: Promise<Result>): Promise<Result | Dropped> {
  return call.catch((error: unknown) => {
    if (hasCode(error, "model_reply_invalid")) return { dropped: "The teacher gave no usable reply." };
    throw error;
  });
}

/** The most of an option's quotes that the critic passes as a model's words. */
async function passingWords(school: School, lesson: Lesson, option: Recommendation): Promise<Worded | Dropped> {
  const { facts, retrieval } = lesson.brief;
  const tries = [MOST_SENTENCES, 1].flatMap((length) => quotedWords(option, retrieval.evidence, length) ?? []);
  let refusal: Dropped | null = null;
  for (const words of tries) {
    refusal = refusalOf(await critiqueOf(school, lesson, replyOf(answerKind(facts), [{ option, words }], words)));
    if (!refusal) return { option, words };
  }
  return refusal ?? { dropped: "Its first sentence is too long for a reply." };
}

/** Options that were quoted, as a reply. One that must not be left out costs the case if it cannot be worded. */
export async function byQuoting(
  school: School,
  lesson: Lesson,
  options: readonly Recommendation[],
  teacher: string,
): Promise<Example | Dropped> {
  const worded: Worded[] = [];
  for (const option of options) {
    const tried = await passingWords(school, lesson, option);
    if (!("dropped" in tried)) worded.push(tried);
    else if (option === options[0] || option.strength === "notRecommended") return tried;
  }
  const reply = replyOf(answerKind(lesson.brief.facts), worded, worded[0]?.words ?? null);
  return checkedExample(school, lesson, reply, teacher);
}

/** The teacher has a tier's redrafts. The example pairs its passing reply with the first prompt, which lists no faults. */
async function byModel(
  school: School,
  lesson: Lesson,
  teacher: NonNullable<School["teacher"]>,
): Promise<Example | Dropped> {
  const objections: Objection[] = [];
  for (let redrafts = 0; ; redrafts++) {
    const request = await specialistRequest({ ...lesson.brief, objections }, lesson.quoted, school.terminology);
    if (firstThatFits(request.prompts, teacher.contextTokens - request.mostTokens) < 0) return TOO_LONG;
    const answered = await unlessUnusable(teacher.chat.complete(request));
    if ("dropped" in answered) return answered;
    if (declines(answered.reply, answerKind(lesson.brief.facts))) return { dropped: "The teacher declines it." };
    const critique = await critiqueOf(school, lesson, answered.reply);
    const refusal = refusalOf(critique);
    if (critique.flags?.length) return HELD;
    if (!refusal) return exampleOf(school, lesson, answered.reply, answered.model);
    if (redrafts === MOST_REDRAFTS) return refusal;
    objections.push(...critique.objections);
  }
}

/** The critic passes an option that is marked as being for others. As the answer to learn from, it will not do. */
function leadsElsewhere({ brief: { facts }, quoted }: Lesson): boolean {
  const [first] = quoted.recommendations;
  return Boolean(first?.condition || (first?.line && facts.setting && first.line !== facts.setting));
}

export async function taught(school: School, lesson: Lesson): Promise<Example | Dropped> {
  if (lesson.brief.retrieval.flags.length > 0) return HELD;
  if (leadsElsewhere(lesson))
    return { dropped: "Its first option is for another line, or rests on a fact that it does not give." };
  return school.teacher
    ? byModel(school, lesson, school.teacher)
    : byQuoting(school, lesson, lesson.quoted.recommendations, "quoting");
}
