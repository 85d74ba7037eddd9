import { strongestLevel } from "../../domain/library/evidence-level.js";
import type { Vocabulary } from "../../domain/library/vocabulary.js";
import { therapyNamedBy } from "../therapies/therapy-names.js";
import { specificity, therapyPhrases } from "../therapies/therapy-phrases.js";
import { TUMOUR_CATEGORY } from "../tumour-categories.js";
import { stanceWording } from "../wording.js";
import { type Offer, type Sentence, strengthOf } from "./offer.js";

const HEADS_INDICATIONS = /^[\d. ]*(?:(?:absolute|standard) )?indications? (?:for|of) (.+)/i;

/** A heading over cases in which the therapy is not the usual one. */
const HEADS_EXCEPTIONS =
  /\b(?:contra-?indicat|(?:relative|expanded|extended|investigational) (?:indication|criteria))/i;

/** Criteria pick out fewer patients than advice for a whole stage does, and so come before it. */
const NARROWER = 0.5;

/** Under `Indications for endoscopic resection`, a sentence may describe the tumour and leave the therapy unsaid. */
export function indicatedOffers(
  headings: readonly string[],
  sentences: readonly Sentence[],
  vocabulary: Vocabulary,
): Offer[] {
  const [named] = headings.flatMap((heading) => HEADS_INDICATIONS.exec(heading)?.[1] ?? []);
  const therapy = therapyNamedBy(named ?? "", vocabulary);
  if (!therapy || specificity(therapy.concepts) < 2 || headings.some((heading) => HEADS_EXCEPTIONS.test(heading)))
    return [];
  const claims = sentences.filter(
    ({ words }) =>
      words.search(TUMOUR_CATEGORY) >= 0 &&
      therapyPhrases(words, vocabulary).length === 0 &&
      !stanceWording("advises-against").test(words),
  );
  if (claims.length === 0) return [];
  const words = claims.map((claim) => claim.words).join(" ");
  return [
    {
      ...therapy,
      kind: "allows",
      strength: strengthOf("prefers", words) + NARROWER,
      claims,
      context: [],
      about: [words],
      isCriterion: true,
      beaten: [],
      level: strongestLevel(words),
    },
  ];
}
