import type { StoredChunk } from "../../domain/library/document.js";
import { searchTerms } from "../../domain/text/search-terms.js";
import type { Attempt } from "../ranking.js";

/** The name of a trial, which the encoders hardly notice: `CROWN`, `KEYNOTE-189`, `HD10`, `RTOG 1016`, `monarchE`. */
const STUDY_NAME =
  /\b(?:[A-Z][A-Za-z]{2,}[- ]\d{3,5}|[A-Z]{3,}[A-Za-z]*(?:-[A-Za-z]{0,8}\d{1,2}|\d{0,4})|[A-Z]{1,2}-?\d{2,5}|[A-Za-z][a-z]+[A-Z]\w*(?:-\d+)?)\b/g;

/** What follows a name somewhere in the library, if it is a trial's: `CROWN trial`, `TOPAZ-1 [NCT03875235]`. */
const AS_STUDY = /\W{1,3}(?:[Tt]rial|[Ss]tudy|NCT\d)/;

/** A name in more passages than this is an ordinary short form, or a group that ran many trials. */
const MOST_MENTIONS = 40;
const MOST_RECALLED = 8;

/** Without a digit, a shorter word in capitals is mostly clinic shorthand. */
const SHORTEST_NAME = 4;

export function studyNames(text: string, isConcept: (name: string) => boolean): string[] {
  const names = (text.match(STUDY_NAME) ?? []).filter((name) => name.length >= SHORTEST_NAME && !isConcept(name));
  return [...new Set(names)];
}

/** Matches a name whether its parts are joined, hyphenated or spaced. A name of letters alone keeps its capitals. */
function spellingsOf(name: string): RegExp {
  const parts = name.match(/[A-Za-z]+|\d+/g) ?? [];
  return new RegExp(`\\b${parts.join("[-‐–\\s]?")}\\b`, parts.length > 1 ? "i" : "");
}

function opensAnother(chunk: StoredChunk, lead: StoredChunk): boolean {
  const registered = /NCT\d{8}/.exec(chunk.text)?.[0];
  return registered !== undefined && !lead.text.includes(registered);
}

/** The passages that name a study of the question's, each with the one after it, where its results often are. */
export async function reportsOfStudies({ store, shelf, query, fit }: Attempt): Promise<StoredChunk[]> {
  const naming: StoredChunk[] = [];
  for (const name of studyNames(query.text, (own) => fit.vocabulary.find(own).length > 0)) {
    const parts = searchTerms(name.replace(/(?<=[A-Za-z])(?=\d)/g, " "));
    const spellings = new Set([searchTerms(name).join(" "), parts.join(" "), parts.join("")]);
    const found = await store.searchText([...spellings], shelf.scope, 4 * MOST_MENTIONS);
    const pattern = spellingsOf(name);
    const chunks = (await store.chunks(found.map(({ id }) => id))).filter(({ text }) => pattern.test(text));
    const asStudy = new RegExp(
      `${pattern.source}${AS_STUDY.source}|(?:[Tt]rial|[Ss]tudy),? \\(?${pattern.source}`,
      pattern.flags,
    );
    if (chunks.length <= MOST_MENTIONS && chunks.some(({ text }) => asStudy.test(text))) naming.push(...chunks);
  }
  if (naming.length === 0) return [];
  const sectionIds = [...new Set(naming.map(({ sectionId }) => sectionId))];
  const reports = (await store.chunksOf(sectionIds)).filter((chunk) =>
    naming.some((lead) => lead.id === chunk.id || (continues(chunk, lead) && !opensAnother(chunk, lead))),
  );
  const ranked = await store.searchText(query.terms, { ...shelf.scope, sectionIds }, 10 * MOST_MENTIONS);
  return ranked.flatMap(({ id }) => reports.filter((chunk) => chunk.id === id)).slice(0, MOST_RECALLED);
}

export function continues(chunk: StoredChunk, lead: StoredChunk): boolean {
  return chunk.sectionId === lead.sectionId && chunk.id === lead.id + 1;
}
