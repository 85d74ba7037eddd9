import { everydayMedicines } from "../../cases/chart/medicine-names.js";
import { answerKind, type CaseFacts } from "../../domain/case/case-facts.js";
import type { Decline } from "../../domain/consultation/consultation.js";
import type { StoredChunk } from "../../domain/library/document.js";
import type { Vocabulary } from "../../domain/library/vocabulary.js";
import { patternRules } from "../../domain/rules.js";
import type { AnnotationStore } from "../../domain/stores/annotations.js";
import type { LibraryStore } from "../../domain/stores/library-store.js";
import type { Scope } from "../../domain/stores/scope.js";
import { searchTerms } from "../../domain/text/search-terms.js";

const wording = patternRules<"oncology" | "animal" | "cost" | "drug-like" | "subject">("question-scope.yaml");

/** A trial by its number, or by its name beside the word: `KEYNOTE-189`, `RTOG 1016`, `the POLO trial`, `in FLAURA`. */
const TRIAL_NAME =
  /\b(?:[A-Z][A-Za-z]{3,}-(?:[A-Z][a-z]+)?\d{2,5}|[A-Z]{3,} \d{3,5}(?= trial| study)|NCT\d{8}|(?<=\b(?:in|from|per) )(?:[A-Z]{6,}(?:-\d+)?|[A-Z]{4,}-\d{1,2}|[a-z]{5,}[A-Z])|[A-Z]{4,}(?:-?\d+)?(?= (?:trial|study))|(?<=\bthe )[A-Z]{6,}(?= (?:\w+ ){1,3}(?:trial|study)))\b/g;

/** A test or a device by its trade name: `the Galleri blood test`, `a Signatera assay`. */
const PRODUCT_NAME = /(?<=[a-z,] )[A-Z][A-Za-z]{4,}(?= (?:\w+ )?(?:test|assay|score|panel|device|scan|classifier)\b)/g;

/** Whether a case speaks of cancer at all, by a word of the field or a concept of the vocabulary. */
export function touchesOncology(text: string, facts: CaseFacts, vocabulary: Vocabulary): boolean {
  if (facts.cancer || facts.metastatic || wording("oncology").test(text)) return true;
  return vocabulary
    .find(text)
    .some(
      ({ concept }) =>
        ["cancer", "biomarker", "regimen"].includes(concept.kind) ||
        ["systemic-therapy", "radiation-therapy"].some((root) => vocabulary.isA(concept.id, root)),
    );
}

/** An operation is no sign of cancer by itself, but it is where the library's best passage is about the same one. */
export function sharesOperation(text: string, { headings }: StoredChunk, vocabulary: Vocabulary): boolean {
  const operationsIn = (words: string): string[] =>
    vocabulary
      .find(words)
      .flatMap(({ concept: { id } }) => (id !== "surgery" && vocabulary.isA(id, "surgery") ? [id] : []));
  const asked = operationsIn(text);
  return operationsIn(headings.join("\n")).some((id) => asked.includes(id));
}

interface Library {
  store: LibraryStore;
  annotations: AnnotationStore;
  scope: Scope;
  vocabulary: Vocabulary;
}

export interface AskedName {
  name: string;
  isTrial: boolean;
  /** Some passage of the library names it. */
  isHeld: boolean;
}

async function holdsWords(name: string, { store, scope }: Library): Promise<boolean> {
  const spellings = [
    searchTerms(name),
    [searchTerms(name).join("")],
    searchTerms(name.replace(/(?<=\p{L})(?=\d)/u, " ")),
  ];
  const matches = await Promise.all(spellings.map((terms) => store.findPhrase(terms, scope)));
  return matches.some(({ count }) => count > 0);
}

/** The drugs and trials that a question names. The library may know a drug by another of its names. */
export async function namesAsked(facts: CaseFacts, library: Library): Promise<AskedName[]> {
  const { question } = facts;
  const { vocabulary, annotations } = library;
  const isFactual = answerKind(facts) === "factual";
  const mentions = vocabulary.find(question.text);
  const unlinked = (pattern: RegExp): string[] =>
    [...question.text.matchAll(pattern)]
      .filter(({ index }) => !mentions.some(({ start, end }) => start <= index && index < end))
      .map(([name]) => name);
  // A supportive drug in the story before the question is most often only one that the patient takes.
  const asking = isFactual ? question.text.lastIndexOf(". ") : question.text.length;
  const drugs = mentions
    .filter(
      ({ concept, start }) =>
        concept.kind === "drug" && (start > asking || vocabulary.isA(concept.id, "systemic-therapy")),
    )
    .map(({ concept }) => concept);
  const linked = await annotations.rarity(drugs.map(({ id }) => id));
  // That count is of the whole library, with what is withdrawn or for other readers.
  for (const id of library.scope.without?.length ? [...linked.keys()] : []) {
    if ((await annotations.search(new Map([[id, 1]]), library.scope, 1)).length === 0) linked.delete(id);
  }
  const trials = unlinked(TRIAL_NAME);
  const isOnlyTaken = (name: string): boolean =>
    question.text.lastIndexOf(name) < asking && everydayMedicines().find(name).length > 0;
  const names = new Set([
    ...unlinked(new RegExp(wording("drug-like"), "giu")).filter((name) => !isOnlyTaken(name)),
    ...trials,
    ...(isFactual ? unlinked(PRODUCT_NAME) : []),
    ...(answerKind(facts) === "management" ? [] : unlinked(new RegExp(wording("subject"), "giu"))),
    ...drugs.filter(({ id }) => !linked.has(id)).map(({ name }) => name),
  ]);
  return Promise.all(
    Array.from(names, async (name) => ({
      name,
      isTrial: trials.includes(name),
      isHeld: await holdsWords(name, library),
    })),
  );
}

/** Declines a question that turns on something the library lacks, since passages about its neighbours would mislead. */
export function beyondLibrary(text: string, facts: CaseFacts, names: readonly AskedName[]): Decline | null {
  if (wording("animal").test(text)) {
    return {
      code: "out_of_scope",
      message: "The question seems to be about an animal, and the library is about people.",
    };
  }
  if (wording("cost").test(facts.question.text)) {
    return { code: "not_in_library", message: "The question is about price or payment, which guidelines do not give." };
  }
  // What to give after a drug can be answered without a word on that drug.
  const had = answerKind(facts) === "factual" ? [] : facts.therapies.filter(({ status }) => status !== "planned");
  const absent = names
    .filter(({ name, isHeld }) => !isHeld && !had.some((therapy) => therapy.name === name))
    .map(({ name }) => name);
  return absent.length > 0
    ? { code: "not_in_library", message: `The library does not mention ${absent.join(" or ")}.` }
    : null;
}
