import { populationWording } from "../../applicability/wording.js";
import { levelOfSentence, strongestLevel } from "../../domain/library/evidence-level.js";
import type { Vocabulary } from "../../domain/library/vocabulary.js";
import { remembering } from "../../domain/recent.js";
import type { Span } from "../../domain/text/sentences.js";
import { type Therapy, therapyNamedBy } from "../therapies/therapy-names.js";
import { specificity } from "../therapies/therapy-phrases.js";
import { stanceWording } from "../wording.js";
import { cautionsIn, withCautions } from "./cautions.js";
import { directiveOffers, rowOffers } from "./directives.js";
import { groupsOf, leadingItems } from "./groups.js";
import { headedOffer } from "./headed.js";
import { indicatedOffers } from "./indications.js";
import { asFirstOfList, listedOffers, regimenOffer } from "./listed.js";
import { isResult, type Offer, type Passage, type Sentence } from "./offer.js";
import { isRecord, recordOffers } from "./records.js";
import { statedOffers } from "./stated.js";

/** An item longer than a label, which speaks of a trial, is a study's report even in a list of options. */
const LONGEST_LABEL = 60;

function introducesOptions({ words }: Sentence): boolean {
  return stanceWording("options-lead-in").test(words) && !stanceWording("not-options-lead-in").test(words);
}

/** A remark or a cut may part a list from the words that introduce it. Its heading then stands in, and is not quoted. */
function headingAsLeadIn(headings: readonly string[]): Sentence | undefined {
  const words = headings.at(-1) ?? "";
  return /^Treatment options for /i.test(words) ? { start: 0, end: 0, words: `${words}:` } : undefined;
}

/** A heading over what is not to be given: `Treatments we no longer use`. */
const HEADS_REJECTED = /\b(?:no longer|not (?:recommended|used|funded|to be)|to avoid|withdrawn)\b/i;

/** A sentence may grade several therapies, or have its grade after its full stop. */
function withOwnLevel(offer: Offer, text: string): Offer {
  if (isResult(offer.kind)) return offer;
  const names = ({ start, end }: Span): boolean =>
    text.slice(start, end).toLowerCase().includes(offer.name.toLowerCase());
  const own = offer.claims.findLast(names);
  if (!own) return offer;
  // An item's second sentence may hold the grade.
  const isGradedElsewhere = offer.kind === "listed" && strongestLevel(text.slice(own.start, own.end)) === null;
  return { ...offer, level: levelOfSentence(text, own, offer.name) ?? (isGradedElsewhere ? offer.level : null) };
}

/** The therapy that a label over a passage's studies names: `Evidence (tepotinib):`. */
function labelledTherapy(text: string, vocabulary: Vocabulary): Therapy | null {
  const therapy = therapyNamedBy(/^Evidence \((.+)\):$/m.exec(text)?.[1] ?? "", vocabulary);
  return therapy && specificity(therapy.concepts) === 2 ? therapy : null;
}

/** All that `readOffers` may go by, since it is what a reading is remembered under. */
type Wording = [text: string, headings: readonly string[], study: string[]];

const rememberedOffers = remembering(3_000_000, (key, vocabulary) =>
  readOffers(JSON.parse(key) as Wording, vocabulary),
);

/** What a passage offers, whoever the patient is. What the source marks as still under study is left out. */
export function offersIn(passage: Passage, vocabulary: Vocabulary): readonly Offer[] {
  if (isRecord(passage)) return recordOffers(passage, vocabulary);
  const wording: Wording = [passage.text, passage.headings, passage.background.study];
  return rememberedOffers(JSON.stringify(wording), vocabulary);
}

function readOffers([text, headings, study]: Wording, vocabulary: Vocabulary): Offer[] {
  if (headings.some((heading) => HEADS_REJECTED.test(heading))) return [];
  const named = therapyNamedBy(headings.at(-1) ?? "", vocabulary);
  const heading = named && specificity(named.concepts) === 2 ? named : null;
  const groups = groupsOf(text);
  // Among reports of studies, a bare name only labels the next report.
  const reportsStudies = stanceWording("study").test(text) || /^ *(?:- )?Evidence\b/m.test(text);
  const offers: Offer[] = [];
  let above: Sentence[] = [];
  let carried = study;
  for (const [position, group] of groups.entries()) {
    const [head] = group;
    const [first] = head?.sentences ?? [];
    if (!head || !first) continue;
    if (head.kind === "row") {
      const title = [headings.at(-1), ...above.map(({ words }) => words)].join(" ");
      offers.push(...rowOffers(first, /\b(?:options?|recommend\w+|standard)\b/i.test(title), vocabulary));
      continue;
    }
    const leadIn = head.kind === "item" ? above.slice(-1).find(({ words }) => words.endsWith(":")) : undefined;
    if (leadIn && stanceWording("regimen-lead-in").test(leadIn.words)) {
      if (groups[position - 1]?.[0]?.kind === "paragraph")
        offers.push(...regimenOffer(leadingItems(groups.slice(position)), leadIn, vocabulary));
      continue;
    }
    const isStudy = first.words.length > LONGEST_LABEL && stanceWording("study").test(first.words);
    const isBareList = head.kind === "item" && above.length === 0 && !stanceWording("good-outcome").test(text);
    const opening = leadIn ?? (isBareList ? headingAsLeadIn(headings) : undefined);
    if (opening && introducesOptions(opening) && !isStudy) {
      const listed = listedOffers(group, opening, vocabulary);
      const opensList = leadIn ? !offers.some(({ claims }) => claims[0]?.start === leadIn.start) : position === 0;
      offers.push(...listed.map((offer, index) => (opensList && index === 0 ? asFirstOfList(offer) : offer)));
    } else {
      const design = head.kind === "item" ? [...carried, ...(leadIn ? [leadIn.words] : [])] : [];
      const stated = statedOffers(
        group.flatMap((line) => line.sentences),
        { heading, design, vocabulary },
      );
      const unread =
        leadIn || isStudy
          ? []
          : head.sentences.filter(({ start }) => !stated.some(({ claims }) => claims[0]?.start === start));
      offers.push(
        ...stated,
        ...unread.flatMap((line) =>
          directiveOffers(line, !reportsStudies && group.length === 1 && head.sentences.length === 1, vocabulary),
        ),
      );
    }
    if (head.kind === "paragraph") above = head.sentences;
    else carried = [];
  }
  const sentences = groups.flat().flatMap((line) => line.sentences);
  const subject = heading ?? labelledTherapy(text, vocabulary);
  if (subject && offers.length === 0) offers.push(...headedOffer(subject, sentences, study, vocabulary));
  if (offers.length === 0) offers.push(...indicatedOffers(headings, sentences, vocabulary));
  const cautions = cautionsIn(groups);
  return offers
    .filter(({ about }) => !about.some((words) => populationWording("experimental").test(words)))
    .map((offer) => withCautions(withOwnLevel(offer, text), text, cautions, vocabulary));
}
