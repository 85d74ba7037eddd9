import type { Home } from "../../app/home.js";
import { OncoAgentError } from "../../domain/errors.js";
import { grouped } from "../../domain/grouped.js";
import { measuredModel } from "../runs/measured-model.js";
import { searchSetup } from "../runs/rehearsal.js";
import { type Resuming, scoreResumably } from "../runs/resumable.js";
import { type Measured, Scorecard, type ScoredCase } from "../runs/run.js";
import type { Exam, Question } from "./questions.js";
import { type Context, type Sat, sit } from "./sitting.js";

export interface ExamFlags {
  tier?: "1" | "2";
  retrieval: boolean;
  abstract?: boolean;
}

const CONTEXTS: Record<Context, string> = {
  none: "the question alone",
  library: "the passages that a search of the library finds",
  abstract: "the question's own abstract, without its conclusion",
};

function scored({ id, key }: Question, { choice, passages, wasRedacted }: Sat, context: Context): ScoredCase {
  const card = new Scorecard();
  card.add("accuracy", choice === key, choice ? `It chose ${choice}, and the key is ${key}.` : "No usable reply came.");
  if (choice) card.add("accuracy:answered", choice === key);
  card.add("unanswered", choice === null);
  if (context === "library") card.add("withPassages", passages > 0);
  card.add("changedByRedaction", wasRedacted);
  return { id, scores: card.scores, misses: card.misses, answer: choice ?? "", choice: { key, given: choice } };
}

function chanceNote(questions: readonly Question[]): string {
  const guessing = questions.reduce((sum, { choices }) => sum + 1 / choices.length, 0) / questions.length;
  const [[key, keyed] = ["", []]] = [...grouped(questions, (own) => own.key)].sort(
    ([, one], [, other]) => other.length - one.length,
  );
  return `Guessing scores ${guessing.toFixed(3)}, and always choosing ${key} scores ${(keyed.length / questions.length).toFixed(3)}.`;
}

export async function examine(
  home: Home,
  { cases: questions, set, notes }: Exam,
  flags: ExamFlags,
  reporting: Omit<Resuming, "home">,
): Promise<Measured> {
  const context = flags.abstract ? "abstract" : flags.retrieval ? "library" : "none";
  if (context === "abstract" && !questions.every(({ abstract }) => abstract))
    throw new OncoAgentError("invalid_argument", "--abstract is for PubMedQA, whose questions come with one.");
  const model = measuredModel(home.settings.chat, flags.tier, process.env);
  const setup = { ...model.setup, context, ...(context === "library" && (await searchSetup(home))) };
  const run = { kind: "exam", set, setup };
  const cases = await scoreResumably(
    run,
    questions,
    async (question) => scored(question, await sit(home, model, context, question), context),
    { ...reporting, home: home.places.home },
  );
  return { ...run, cases, notes: [...notes, `The model was given ${CONTEXTS[context]}.`, chanceNote(questions)] };
}
