import type { Decline } from "../../domain/consultation/consultation.js";
import { AUTHORITY_BY_KIND, authorityOf } from "../../domain/library/authority.js";
import type { LibraryDocument } from "../../domain/library/document.js";
import type { Vocabulary } from "../../domain/library/vocabulary.js";
import { searchTerms } from "../../domain/text/search-terms.js";
import { stanceWording } from "../../options/wording.js";
import type { Stand } from "../extracts.js";
import { handlingAsked } from "../question/unanswered.js";
import { wantedWording } from "../question/wanted.js";
import { type Attempt, PASSAGES_KEPT } from "../ranking.js";
import { partOf, type Shelf } from "../shelf.js";
import { dosesAsked, nearestParts } from "./doses.js";
import { type Matter, matterOf, mattersAsked, unnumbered } from "./matters.js";
import { type LabelPart, partsOf } from "./parts.js";
import { naming, productOf } from "./products.js";

export interface Labels {
  /** Without the labels of other forms of a drug than the one named. A label that is asked about counts as a guideline. */
  shelf: Shelf;
  /** The labels of the products that the question names, the best first. */
  named: LibraryDocument[];
  /** Those left out that share a drug with the question. */
  siblings: LibraryDocument[];
}

/** `KEYTRUDA QLEX (pembrolizumab and berahyaluronidase alfa)`, without its form and route. */
function productName({ title }: LibraryDocument): string {
  return /^[^(]*\([^)]*\)|^[^,:]*/.exec(title)?.[0] ?? title;
}

/** Sorts a shelf's labels by what a text names, so that one product's doses never pass for another's. */
export function labelsFor(text: string, whole: Shelf, vocabulary: Vocabulary): Labels {
  const labels = [...whole.documents.values()].filter(({ kind }) => kind === "label");
  const [named = [], siblings = []] = ["product", "sibling"].map((how) =>
    labels.filter((label) => naming(text, label, vocabulary) === how),
  );
  const dosesDrug =
    mattersAsked(text).includes("dosing") && vocabulary.find(text).some(({ concept }) => concept.kind === "drug");
  const isLeftOut = (document: LibraryDocument): boolean =>
    document.kind === "label" &&
    !named.includes(document) &&
    (dosesDrug || siblings.includes(document) || productOf(document, vocabulary).isOtherForm);
  const shelf = partOf(whole, (document) => !isLeftOut(document));
  if (mattersAsked(text).length + handlingAsked(text).length > 0 || wantedWording("asks-harm").test(text)) {
    for (const label of named)
      shelf.documents.set(label.id, { ...label, authority: label.authority ?? AUTHORITY_BY_KIND.guideline });
  }
  const byBrand = ({ title }: LibraryDocument): number =>
    Number(searchTerms(text).includes(searchTerms(title)[0] ?? ""));
  named.sort(
    (a, b) => byBrand(b) - byBrand(a) || authorityOf(b) - authorityOf(a) || (b.date ?? "").localeCompare(a.date ?? ""),
  );
  return { shelf, named, siblings };
}

/** A dose for a cancer that was not found in a label's own section must not come from elsewhere in any label. */
export function forSearch({ shelf }: Labels, { query, fit }: Attempt): Shelf {
  const asksDose = mattersAsked(query.text).includes("dosing") && handlingAsked(query.text).length === 0;
  return asksDose && fit.facts.cancer ? partOf(shelf, ({ kind }) => kind !== "label") : shelf;
}

/** Says why a label that seems to fit was not used. */
export function withSiblings(declined: Decline, { named, siblings }: Labels): Decline {
  if (named.length > 0 || siblings.length === 0) return declined;
  const names = siblings.map(productName).join(" and ");
  return {
    ...declined,
    message: `${declined.message} The label of ${names} is for another product, and was not used.`,
  };
}

const ASKING = /^(?:recommended|usual|standard|common|main|drugs?|side|adverse|effects?|reactions?|events?)$/;

/** The question's words that might tell one part of a label from another. */
function subjectOf({ query, fit }: Attempt, label: LibraryDocument): string {
  const { vocabulary } = fit;
  const own = searchTerms(`${label.title} ${productOf(label, vocabulary).drug?.name}`);
  const tells = (term: string): boolean =>
    query.terms.includes(term) && !own.includes(term) && mattersAsked(term).length === 0 && !ASKING.test(term);
  return searchTerms(query.text).filter(tells).join(" ");
}

async function partsAsked(attempt: Attempt, label: LibraryDocument): Promise<LabelPart[]> {
  const { store, fit, query } = attempt;
  const { vocabulary } = fit;
  const matters = mattersAsked(query.text);
  // The route has chosen the label already, and the section on interactions is found by its code.
  const handling = handlingAsked(query.text).filter(({ id }) => id !== "subcutaneous use" && id !== "interactions");
  if (matters.length + handling.length === 0) return [];
  const chunks = await store.chunksOf((await store.sections([label.id])).map(({ id }) => id));
  const partsOn = (matter: Matter): LabelPart[] => partsOf(chunks.filter((chunk) => matterOf(chunk) === matter));
  const subject = subjectOf(attempt, label);
  const narrowed = (parts: LabelPart[]): LabelPart[] => nearestParts(parts, subject, vocabulary) ?? parts;
  if (handling.length > 0) {
    const isHeaded = (heading: string): boolean => handling.every(({ pattern }) => pattern.test(heading));
    const headed = chunks.filter(({ headings }) => headings.some(isHeaded));
    // A long section, such as a table of changes by toxicity, is left to the search.
    return headed.length <= PASSAGES_KEPT ? partsOf(headed) : [];
  }
  const readers: Record<Matter, (parts: LabelPart[]) => LabelPart[]> = {
    dosing: (parts) => dosesAsked(parts, partsOn("indications"), { question: query.text, subject }, fit),
    // To show some of them would suggest that there are no others.
    contraindications: (parts) => parts,
    interactions: narrowed,
    indications: narrowed,
    harms: (parts) => (subject ? [] : parts.filter(({ text }) => /\bmost (?:common|frequent)/i.test(text))),
  };
  return matters.flatMap((matter) => readers[matter](partsOn(matter)));
}

/** The label's own words on a matter that it has a section for. Empty where a search must find the answer. */
export async function labelAnswer(attempt: Attempt, { named }: Labels): Promise<Stand[]> {
  // What a study gave is not what the label says.
  if (stanceWording("study").test(attempt.query.text.replace(/\bstudied\b/, "study"))) return [];
  const drugOf = (label: LibraryDocument): string => productOf(label, attempt.fit.vocabulary).drug?.id ?? label.id;
  const labels = named.filter((label) => named.find((other) => drugOf(other) === drugOf(label)) === label);
  const stands: Stand[] = [];
  for (const label of labels) {
    const parts = await partsAsked(attempt, label);
    const chunks = [...new Set(parts.map(({ chunk }) => chunk))].slice(0, Math.ceil(PASSAGES_KEPT / labels.length));
    for (const { chunk, heading, claims } of parts.filter((part) => chunks.includes(part.chunk))) {
      const name = `${productName(label)}: ${unnumbered(heading)}`;
      const last = stands.at(-1);
      if (last?.chunk === chunk && last.name === name) last.claims.push(...claims);
      else stands.push({ chunk, name, claims: [...claims] });
    }
  }
  return stands;
}
