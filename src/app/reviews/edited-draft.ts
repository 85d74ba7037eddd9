import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { reworded, withCitations } from "../../answer/model/rewording.js";
import { answerKind } from "../../domain/case/case-facts.js";
import type { Answer, Recommendation, Statement } from "../../domain/consultation/answer.js";
import type { Grounds, Objection } from "../../domain/consultation/specialist.js";
import type { EvidenceId } from "../../domain/library/evidence.js";
import type { Vocabulary } from "../../domain/library/vocabulary.js";
import { hasWords } from "../case-text.js";
import { checked } from "../checked.js";
import type { ThreadRedactor } from "../consulting/thread-redactor.js";
import type { Edit } from "../types/views.js";
import { nameProblem, namesSameTherapy } from "./edited-names.js";

const MOST_OPTIONS = 10;
/** In characters. A quoted option is shorter than its passages, of at most 6,000 each. */
const LONGEST = { name: 300, text: 6000 };

type Words = NonNullable<Edit["conclusion"]>;

interface Drafts {
  /** As the reviewer saw it, in its audience's words. */
  shown: Answer;
  /** As the critic passed it. Its options are in the same order. */
  checked: Answer;
}

interface Editing {
  grounds: Grounds;
  vocabulary: Vocabulary;
  redactor: Pick<ThreadRedactor, "redact">;
  reviewer: string;
}

export function checkedEdit(edit: Edit, { recommendations }: Answer): Edit {
  const words = (longest: number) => z.string().max(longest).refine(hasWords, "it is empty");
  const passage = z.custom<EvidenceId>(
    (id) => typeof id === "string" && /^E\d{1,3}$/.test(id),
    "it is no passage's id",
  );
  const cited = { text: words(LONGEST.text), citations: z.array(passage).max(20) };
  const from = z.int().refine((index) => index in recommendations, "the draft has no such option");
  const isEachOnce = (options: { from: number | null }[]): boolean =>
    options.every((option) => option.from === null || options.find((other) => other.from === option.from) === option);
  const schema = z.strictObject({
    recommendations: z
      .array(z.strictObject({ from: from.nullable(), name: words(LONGEST.name), ...cited }))
      .max(MOST_OPTIONS)
      .refine(isEachOnce, "an option of the draft is there twice"),
    conclusion: z.strictObject(cited).nullable(),
  });
  return checked(schema, edit, "The edit");
}

const tidy = (text: string): string => text.replace(/\s+/g, " ").trim();

function saysTheSame(words: Words, shown: Recommendation | Statement | null | undefined): boolean {
  const citations = shown && "citations" in shown ? shown.citations : [];
  return (
    tidy(words.text) === tidy(shown?.text ?? "") && isDeepStrictEqual(new Set(words.citations), new Set(citations))
  );
}

/** What code read from the source, such as strength and contraindications, stays while it is the same therapy in the same passage. */
async function optionOf(
  given: Edit["recommendations"][number],
  drafts: Drafts,
  editing: Editing,
): Promise<Recommendation> {
  const { grounds, vocabulary, redactor } = editing;
  const [shown, before] = [drafts.shown, drafts.checked].map(
    ({ recommendations }) => recommendations[given.from ?? -1],
  );
  const keepsName = before !== undefined && tidy(given.name) === tidy(shown?.name ?? "");
  if (keepsName && saysTheSame(given, shown)) return before;
  const name = keepsName ? before.name : tidy(await redactor.redact(given.name));
  const words = withCitations({ ...given, text: await redactor.redact(given.text) });
  const source = [...(before ? [before] : []), ...drafts.checked.recommendations].find(
    (option) =>
      namesSameTherapy(option.name, name, vocabulary) && option.citations.some((id) => words.citations.includes(id)),
  );
  return reworded({ ...source, name }, { ...words, wording: "reviewer" }, grounds.retrieval.evidence, vocabulary);
}

/** The draft's conclusion is about its first option, and the one that code wrote also vouches for the order of the rest. */
function stillFits({ conclusion, recommendations: before }: Answer, options: readonly Recommendation[]): boolean {
  const places = options.map(({ name }) => before.findIndex((option) => option.name === name));
  const keepsFirst = places[0] === 0 && isDeepStrictEqual(options[0]?.citations, before[0]?.citations);
  const isModels = conclusion?.basis === "passage" && conclusion.wording !== undefined;
  return keepsFirst && (isModels || places.every((place, index) => place > (places[index - 1] ?? -1)));
}

async function conclusionOf(
  given: Words | null,
  options: readonly Recommendation[],
  drafts: Drafts,
  { grounds, redactor }: Editing,
): Promise<Statement | null> {
  if (given && !saysTheSame(given, drafts.shown.conclusion)) {
    const words = withCitations({ ...given, text: await redactor.redact(given.text) });
    return { ...words, basis: "passage", wording: "reviewer" };
  }
  const [first] = options;
  const kind = answerKind(grounds.facts);
  if (!first || kind === "factual") return null;
  if (given && stillFits(drafts.checked, options)) return drafts.checked.conclusion;
  const sentences = [
    kind === "workup" && "Confirm the diagnosis before any treatment.",
    `The reviewer puts this first: ${first.name}.`,
    first.condition && `${first.condition} only.`,
  ];
  return { text: sentences.filter(Boolean).join(" "), basis: "passage", citations: first.citations };
}

/** The redacted draft for the critic, and what is wrong with its names. Null where the edit changes nothing. */
export async function editedDraft(
  edit: Edit,
  drafts: Drafts,
  editing: Editing,
): Promise<{ draft: Answer; objections: Objection[] } | null> {
  const recommendations: Recommendation[] = [];
  for (const given of edit.recommendations) recommendations.push(await optionOf(given, drafts, editing));
  const conclusion = await conclusionOf(edit.conclusion, recommendations, drafts, editing);
  const draft = { ...drafts.checked, recommendations, conclusion };
  if (isDeepStrictEqual(draft, drafts.checked)) return null;
  const objections = recommendations.flatMap((option): Objection[] => {
    const problem = nameProblem(option, { ...editing, before: drafts.checked, options: recommendations });
    return problem ? [{ check: "safety", subject: option.name, problem }] : [];
  });
  return { draft: { ...draft, author: { kind: "reviewer", name: editing.reviewer } }, objections };
}
