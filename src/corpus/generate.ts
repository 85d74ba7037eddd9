import { preparedCase } from "../app/consulting/prepared-case.js";
import type { Home } from "../app/home.js";
import { answerKind, type CaseFacts, type Question } from "../domain/case/case-facts.js";
import type { RedactedText } from "../domain/case/redacted-text.js";
import type { Vocabulary } from "../domain/library/vocabulary.js";
import { asksWithoutTelling, caseRequest } from "./case-prompt.js";
import { declining } from "./declines.js";
import { type Draw, drawsFor } from "./draw.js";
import { type Job, journalPath, type Running, runJobs, type Tally } from "./journal.js";
import { briefFor, firstTurn, lessonFor, openSchool, type School } from "./lesson.js";
import { originOf, type Profile, profileOf, type Topic, topicsOf } from "./profiles.js";
import type { Dropped, Example } from "./record.js";
import { taught, unlessUnusable } from "./teachers.js";
import { composedCase } from "./wording.js";

/** Of ten cases. Most consultations ask how to treat a patient. */
const KINDS = Object.entries({ management: 7, factual: 2, workup: 1 }).flatMap(([kind, share]) =>
  Array<Question["kind"]>(share).fill(kind as Question["kind"]),
);
const DECLINE_EVERY = 10;

interface Generating extends Running {
  cases: number;
  seed: number;
}

interface Plan {
  kind: Question["kind"];
  topic: Topic;
  profile: Profile;
  draw: Draw;
}

async function redacted(school: School, text: string): Promise<RedactedText> {
  return (await preparedCase(school.parts, text)).text;
}

async function written(school: School, { kind, topic, profile, draw }: Plan): Promise<RedactedText | Dropped> {
  const outline = composedCase(kind, profile, draw);
  if (!school.teacher) return redacted(school, outline);
  const answered = await unlessUnusable(school.teacher.chat.complete(caseRequest(outline, topic.text, draw)));
  if ("dropped" in answered) return answered;
  return asksWithoutTelling(answered.reply.case, topic.text)
    ? redacted(school, answered.reply.case)
    : { dropped: "It asks nothing, or copies its passage." };
}

/** Where the words and the profile part, the passages are not the ones that the case was written for. */
function isReadAsPlanned(facts: CaseFacts, { kind, profile }: Plan, vocabulary: Vocabulary): boolean {
  const { cancer, state, biomarker } = profile;
  if (answerKind(facts) !== kind) return false;
  if (kind === "factual") return true;
  if (!vocabulary.isA(facts.cancer?.id ?? "", cancer.id)) return false;
  const hasStage = !state?.stage || facts.stage === state.stage;
  const hasMarker =
    !biomarker || facts.biomarkers.some(({ name, status }) => name === biomarker.name && status === biomarker.status);
  return kind === "workup" || (hasStage && hasMarker);
}

async function answered(school: School, plan: Plan): Promise<Example | Dropped> {
  const text = await written(school, plan);
  if (typeof text !== "string") return text;
  const brief = await briefFor(school, firstTurn(school, text));
  if (!isReadAsPlanned(brief.facts, plan, school.terminology.core))
    return { dropped: "It does not read as the case that was planned." };
  const lesson = await lessonFor(school, brief);
  return "dropped" in lesson ? lesson : taught(school, lesson);
}

async function declined(school: School, plan: Plan, other: Profile): Promise<Example | Dropped> {
  const misleading = await redacted(school, composedCase(plan.kind, other, plan.draw));
  const lesson = await lessonFor(school, await briefFor(school, firstTurn(school, misleading)));
  if ("dropped" in lesson) return lesson;
  const text = await written(school, plan);
  return typeof text === "string" ? declining(school, text, lesson) : text;
}

function* jobsFor(school: School, topics: readonly Topic[], { cases, seed }: Generating): Generator<Job> {
  const vocabulary = school.terminology.core;
  for (let index = 1; index <= cases; index++) {
    const id = `generated:${seed}:${index}`;
    const draw = drawsFor(id);
    const topic = draw(topics);
    const profile = profileOf(topic, vocabulary, draw);
    const wanted = draw(KINDS);
    const kind = wanted === "factual" && !profile.therapy ? "management" : wanted;
    const plan = { kind, topic, profile, draw };
    const misleading = (): Profile => profileOf(draw(topics), vocabulary, draw);
    yield {
      id,
      source: "generated",
      origin: kind === "workup" ? `${profile.cancer.id}; suspected` : originOf(profile),
      work: () => (index % DECLINE_EVERY === 0 ? declined(school, plan, misleading()) : answered(school, plan)),
    };
  }
}

/** Tries `cases` cases of a seed. Those that the folder holds already are not tried again. */
export async function generate(home: Home, folder: string, options: Generating): Promise<Tally> {
  const school = await openSchool(home, options.contextTokens);
  const topics = await topicsOf(home.stores.library);
  return runJobs(journalPath(folder, "generated"), jobsFor(school, topics, options), options);
}
