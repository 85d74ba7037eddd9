import type { CaseFacts } from "../domain/case-facts.js";
import type { Decline } from "../domain/consultation.js";
import type { LibraryStore, Scope } from "../domain/library-store.js";
import { patternRules } from "../domain/rules.js";
import { searchTerms } from "../domain/search-terms.js";
import type { Vocabulary } from "../domain/vocabulary.js";

const wording = patternRules<"oncology" | "animal" | "cost" | "drug-like">("question-scope.yaml");

/** A trial by its number, or by its name beside the word: `KEYNOTE-189`, `RTOG 1016`, `the POLO trial`, `in FLAURA`. */
const TRIAL_NAME =
  /\b(?:[A-Z][A-Za-z]{3,}-(?:[A-Z][a-z]+)?\d{2,5}|[A-Z]{3,} \d{3,5}(?= trial| study)|NCT\d{8}|(?<=\b(?:in|from|per) )[A-Z]{6,}(?:-\d+)?|[A-Z]{4,}(?:-?\d+)?(?= (?:trial|study)))\b/g;

/** Whether a case speaks of cancer at all, by a word of the field or a concept of the vocabulary. */
export function touchesOncology(text: string, facts: CaseFacts, vocabulary: Vocabulary): boolean {
  if (facts.cancer || wording("oncology").test(text)) return true;
  return vocabulary
    .find(text)
    .some(
      ({ concept }) =>
        concept.kind === "cancer" || concept.kind === "biomarker" || vocabulary.isA(concept.id, "systemic-therapy"),
    );
}

/** The drugs and trials that a question names, in the words that the library would use. */
function namesIn(question: string, vocabulary: Vocabulary): string[] {
  const mentions = vocabulary.find(question);
  const isLinked = (at: number): boolean => mentions.some(({ start, end }) => start <= at && at < end);
  const unlinked = [...question.matchAll(new RegExp(wording("drug-like"), "giu")), ...question.matchAll(TRIAL_NAME)];
  const drugs = mentions.filter(
    ({ concept }) => concept.kind === "drug" && vocabulary.isA(concept.id, "systemic-therapy"),
  );
  return [
    ...unlinked.filter(({ index }) => !isLinked(index)).map(([name]) => name),
    ...drugs.map(({ concept }) => concept.name),
  ];
}

/** Declines a question that turns on something the library lacks, since passages about its neighbours would mislead. */
export async function beyondLibrary(
  text: string,
  facts: CaseFacts,
  { store, scope, vocabulary }: { store: LibraryStore; scope: Scope; vocabulary: Vocabulary },
): Promise<Decline | null> {
  if (wording("animal").test(text)) {
    return {
      code: "out_of_scope",
      message: "The question seems to be about an animal, and the library is about people.",
    };
  }
  if (wording("cost").test(facts.question.text)) {
    return { code: "not_in_library", message: "The question is about price or payment, which guidelines do not give." };
  }
  const had = new Set(facts.therapies.filter(({ status }) => status !== "planned").map(({ name }) => name));
  const absent: string[] = [];
  for (const name of new Set(namesIn(facts.question.text, vocabulary))) {
    const spellings = [
      searchTerms(name),
      [searchTerms(name).join("")],
      searchTerms(name.replace(/(?<=\p{L})(?=\d)/u, " ")),
    ];
    const matches = await Promise.all(spellings.map((terms) => store.findPhrase(terms, scope)));
    if (!had.has(name) && matches.every(({ count }) => count === 0)) absent.push(name);
  }
  return absent.length > 0
    ? { code: "not_in_library", message: `The library does not mention ${absent.join(" or ")}.` }
    : null;
}
