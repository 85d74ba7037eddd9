import { conflictIn } from "../../applicability/check.js";
import type { PatientFit } from "../../applicability/patient-fit.js";
import { drugsOf } from "../../claims/reading/dosing.js";
import { readSentences } from "../../claims/reading/reading.js";
import type { Concept, Vocabulary } from "../../domain/library/vocabulary.js";
import { passageLines } from "../../domain/text/passage-text.js";
import type { Span } from "../../domain/text/sentences.js";
import type { Offer, Passage } from "../../options/offers/offer.js";
import { offersIn } from "../../options/offers/offers.js";
import { applies, isDoubtful, optionsIn } from "../../options/patient/for-patient.js";
import { checkWording, isConditional } from "../../options/patient/wording-checks.js";
import { sourceWording, stanceWording } from "../../options/wording.js";

/** What a passage advises against, for this patient. Advice on a condition that the case does not show is left out. */
export function objectionsFor(passage: Passage, fit: PatientFit): Offer[] {
  const headings = fit.ofPassage(passage);
  return offersIn(passage, fit.vocabulary).filter((offer) => {
    if (offer.kind !== "against") return false;
    const own = checkWording(offer, passage, headings, fit);
    const checks = [...headings, ...own];
    if (conflictIn(checks) || checks.some(({ verdict }) => verdict === "unlikely")) return false;
    return !isConditional(offer) || (own.length > 0 && own.every(({ verdict }) => verdict === "match"));
  });
}

/** What a passage plainly offers this patient. */
export function offersFor(passage: Passage, fit: PatientFit): Offer[] {
  return optionsIn(passage, fit).filter(
    (option) => option.kind !== "against" && applies(option) && !isDoubtful(option),
  );
}

/** A sentence that says how much of a drug to give. */
export interface Prescription extends Span {
  drug: Concept;
  doses: { value: number; unit: string }[];
  /** The other drugs of the sentence, since a drug's dose differs with its regimen. */
  partners: string[];
  route: string | null;
}

/** `subject` is the drug of a label, whose sentences seldom name it. */
export function prescriptionsIn(
  { text, headings }: Pick<Passage, "text" | "headings">,
  subject: Concept | undefined,
  vocabulary: Vocabulary,
): Prescription[] {
  if (
    headings.some((heading) => sourceWording("exceptional-dose").test(heading) || stanceWording("study").test(heading))
  )
    return [];
  const lines = passageLines(text);
  const isOfStudy = ({ start }: Span): boolean => {
    const opening = lines.findLast((line) => line.start <= start && line.depth === 0);
    return stanceWording("study").test(text.slice(opening?.start, start));
  };
  return readSentences(text, vocabulary).flatMap((sentence) => {
    const { start, end, tokens } = sentence;
    const isOther = (["reports-dose", "exceptional-dose"] as const).some((id) => sourceWording(id).test(sentence.text));
    if (isOther || isOfStudy(sentence) || stanceWording("advises-against").test(sentence.text)) return [];
    const named = tokens.flatMap(({ concept }) => (concept?.kind === "drug" ? [concept] : []));
    const doses = tokens.flatMap((token) => {
      if (token.quantity?.kind !== "dose") return [];
      const [owner, another] = drugsOf(token, sentence);
      const drug = subject ?? (another ? undefined : owner?.concept);
      const { value, unit } = token.quantity;
      return drug?.kind === "drug" ? [{ drug, value: Number(value.toPrecision(6)), unit }] : [];
    });
    return Array.from(new Set(doses.map(({ drug }) => drug)), (drug) => ({
      start,
      end,
      drug,
      doses: doses.filter((dose) => dose.drug === drug),
      partners: [...new Set(named.filter((other) => other !== drug).map(({ id }) => id))].sort(),
      route: sourceWording("route").exec(sentence.text)?.[0].toLowerCase() ?? null,
    }));
  });
}
