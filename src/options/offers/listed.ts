import { strongestLevel } from "../../domain/library/evidence-level.js";
import type { Mention, Vocabulary } from "../../domain/library/vocabulary.js";
import { isPartOf, labelOf, type Therapy, therapyNamedBy } from "../therapies/therapy-names.js";
import { specificity, therapyPhrases } from "../therapies/therapy-phrases.js";
import { type Offer, type Sentence, strengthOf } from "./offer.js";
import { stanceOf } from "./stance.js";

export interface Item {
  depth: number;
  sentences: Sentence[];
}

const MOST_WORDS_UNLINKED = 6;

const isMoreThanATopic = ({ concept }: Mention): boolean => concept.kind !== "finding" && concept.kind !== "other";

/** In a list that calls itself one of treatment options, a short item is one even if the vocabulary lacks it. */
function unlinkedTherapy(item: Item, text: string, leadIn: Sentence, vocabulary: Vocabulary): Therapy | null {
  const name =
    item.depth === 0 && /\b(?:treatment|therapy|therapeutic) options?\b/i.test(leadIn.words) ? labelOf(text) : null;
  const isName = name && name.split(" ").length <= MOST_WORDS_UNLINKED && !vocabulary.find(name).some(isMoreThanATopic);
  return isName && !/^(?:treatment|other|drug|see|no|for|in|if)\b|therap(?:y|ies)$/i.test(name)
    ? { name, concepts: [] }
    : null;
}

/** In `Chemotherapy with immunotherapy: A and B`, the words before the colon only label the regimen. */
function therapyOfItem(words: string, vocabulary: Vocabulary): Therapy | null {
  const labelled = therapyNamedBy(words, vocabulary);
  const [, rest] = words.split(": ");
  const named = labelled && rest && specificity(labelled.concepts) === 0 ? therapyNamedBy(rest, vocabulary) : null;
  return named && named.concepts.length > 1 && named.concepts.every(({ kind }) => kind === "drug") ? named : labelled;
}

/** Under "Immunotherapy and chemotherapy", a drug's bare name stands for that drug with chemotherapy. */
function withParent(therapy: Therapy, parent: Sentence | undefined, vocabulary: Vocabulary): Therapy {
  const [, partnerWords = ""] =
    /\b(?:and|plus|with) (?!or without)(?:combination )?(chemotherapy|endocrine therapy)\.?$/.exec(
      parent?.words ?? "",
    ) ?? [];
  const partner =
    therapy.concepts.length === 1 && therapy.concepts[0]?.kind === "drug"
      ? therapyNamedBy(partnerWords, vocabulary)
      : null;
  return partner
    ? { name: `${therapy.name} with ${partner.name}`, concepts: [...therapy.concepts, ...partner.concepts] }
    : therapy;
}

/** Items that are given together, as one offer. None of them is an option by itself. */
export function regimenOffer(items: readonly Sentence[], leadIn: Sentence, vocabulary: Vocabulary): Offer[] {
  const parts = items.flatMap(({ words }) => therapyNamedBy(words, vocabulary) ?? []);
  if (parts.length < 2) return [];
  return [
    {
      name: parts.map(({ name }) => name.toLowerCase()).join(", "),
      concepts: parts.flatMap(({ concepts }) => concepts),
      kind: "prefers",
      strength: strengthOf("prefers", leadIn.words),
      claims: [leadIn, ...items],
      context: [],
      about: [leadIn.words],
      beaten: [],
      level: strongestLevel(leadIn.words),
    },
  ];
}

/** A list of options tends to open with the usual one. */
export function asFirstOfList(offer: Offer): Offer {
  return { ...offer, strength: offer.strength + 0.25 };
}

/** The items that one stands under, the outermost first. Any of them may say whom it is for. */
function ancestorsOf(items: readonly Item[], index: number): Sentence[] {
  const at = items.findLastIndex(({ depth }, other) => other < index && depth < (items[index]?.depth ?? 0));
  return at < 0 ? [] : [...ancestorsOf(items, at), ...(items[at]?.sentences.slice(0, 1) ?? [])];
}

/** An item of a list of options, with the items under it. One with named items under it is only their heading. */
export function listedOffers(items: readonly Item[], leadIn: Sentence, vocabulary: Vocabulary): Offer[] {
  const offers = items.flatMap((item, index): Offer[] => {
    const [first] = item.sentences;
    if (!first) return [];
    const therapy = therapyOfItem(first.words, vocabulary) ?? unlinkedTherapy(item, first.words, leadIn, vocabulary);
    const stance = stanceOf(first.words, vocabulary)?.kind;
    if (!therapy || stance === "failed" || stance === "against" || /\((?:no longer|not) /i.test(first.words)) return [];
    const ancestors = ancestorsOf(items, index);
    const parent = ancestors.at(-1);
    const above = parent ? [leadIn, parent] : [leadIn];
    const own = item.sentences.slice(0, 2);
    const graded = own.filter(
      ({ words }, position) =>
        position === 0 || therapyPhrases(words, vocabulary).every((phrase) => isPartOf(phrase, therapy)),
    );
    const strength = strengthOf(stance === "prefers" ? stance : "listed", own.map(({ words }) => words).join(" "));
    const about = [leadIn, ...ancestors, first].map(({ words }) => words);
    return [
      {
        ...withParent(therapy, parent, vocabulary),
        kind: "listed",
        strength,
        claims: [...above, ...own].filter(({ start, end }) => end > start),
        context: [],
        about,
        beaten: [],
        level: strongestLevel(graded.map(({ words }) => words).join(" ")),
      },
    ];
  });
  const named = offers.filter(({ concepts }) => specificity(concepts) === 2);
  return named.length > 0 ? named : offers;
}
