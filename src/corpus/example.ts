import type { Reply } from "../answer/model/reply.js";
import { declines } from "../answer/model/reply.js";
import { answerIn, specialistRequest } from "../answer/model/specialist.js";
import { withAlerts } from "../answer/option-alerts.js";
import { messagesOf } from "../chat/client.js";
import { firstThatFits } from "../chat/prompt-size.js";
import { answerKind } from "../domain/case/case-facts.js";
import type { Answer } from "../domain/consultation/answer.js";
import type { Critique, ModelBrief } from "../domain/consultation/specialist.js";
import { OncoAgentError } from "../domain/errors.js";
import type { Lesson, School } from "./lesson.js";
import type { Dropped, Example } from "./record.js";

export const TOO_LONG: Dropped = { dropped: "Its prompt does not fit the context." };

/** What the critic makes of a reply, were a tier's model to give it. */
export async function critiqueOf(school: School, { brief, quoted }: Lesson, reply: Reply): Promise<Critique> {
  const { facts, chart } = brief;
  const draft: Answer = {
    ...answerIn(reply, brief, quoted, school.terminology.core),
    author: { kind: "model", tier: 1, model: "pupil", endpoint: "first" },
  };
  const alerts = chart ? await school.toolbox.forOptions({ facts, chart }, draft.recommendations, {}) : [];
  const critique = await school.critic.check(withAlerts(draft, alerts), brief);
  const unchecked = critique.objections.find(({ isFinal }) => isFinal);
  if (unchecked) throw new OncoAgentError("model_unavailable", `${unchecked.detail} Run the command again to go on.`);
  return critique;
}

export function refusalOf({ objections: [first] }: Critique): Dropped | null {
  // The rule on whom an option is for quotes the patient's facts, which would make each case a reason of its own.
  const problem = first?.problem.replace(/^It (?:is|rests on words) for .*/, "It is for other patients.");
  return problem ? { dropped: `The critic refuses it: ${problem}` } : null;
}

function aboutOf({ facts, audience }: ModelBrief, school: School): string {
  const { cancer, stage, otherStage, recurrent, resection, setting, qualifiers, biomarkers, therapies } = facts;
  const asked = school.terminology.core.find(facts.question.text).map(({ concept }) => concept.id);
  const states = [answerKind(facts), audience, cancer?.id, stage, otherStage, recurrent && "recurrent", resection];
  const details = [
    ...qualifiers,
    ...asked,
    ...biomarkers.map(({ name, status, variant = "" }) => `${name} ${status} ${variant}`.trim()),
    ...therapies.map(({ id, status }) => `${id} ${status}`),
  ];
  return [...states, setting, ...[...new Set(details)].sort()].filter(Boolean).join("; ");
}

/** The request that the tier would be sent, with a reply that keeps to its constraint. The critic does not see it here. */
export async function exampleOf(
  school: School,
  { brief, quoted }: Lesson,
  reply: Reply,
  teacher: string,
): Promise<Example | Dropped> {
  const { prompts, mostTokens } = await specialistRequest(brief, quoted, school.terminology);
  const prompt = prompts[firstThatFits(prompts, school.contextTokens - mostTokens)];
  if (!prompt) return TOO_LONG;
  // Parsing also puts the fields in the order in which a server makes the model write them.
  const constrained = prompt.constraint.safeParse(reply);
  if (!constrained.success) return { dropped: "Its reply is outside the schema." };
  const passages = brief.retrieval.evidence.map(({ publisher, documentId }) =>
    [publisher ?? "No publisher named", school.licences.get(documentId) ?? "no licence noted"].join(": "),
  );
  return {
    text: [...brief.history.map(({ text }) => text), brief.text].join("\n"),
    about: aboutOf(brief, school),
    teacher,
    declines: declines(reply, answerKind(brief.facts)),
    passages: [...new Set(passages)],
    messages: [...messagesOf(prompt), { role: "assistant", content: JSON.stringify(constrained.data) }],
  };
}

export async function checkedExample(
  school: School,
  lesson: Lesson,
  reply: Reply,
  teacher: string,
): Promise<Example | Dropped> {
  return refusalOf(await critiqueOf(school, lesson, reply)) ?? exampleOf(school, lesson, reply, teacher);
}
