import type { Check } from "../../applicability/check.js";
import type { PatientFit } from "../../applicability/patient-fit.js";
import type { Vocabulary } from "../../domain/library/vocabulary.js";
import { splitSentences } from "../../domain/text/sentences.js";
import { isResult, type Offer, type Passage } from "../offers/offer.js";
import { componentsOf, therapiesIn } from "../therapies/therapy-phrases.js";

/** `was tested in patients with`, `In men with …, it was shown in a trial` */
const STUDIED_IN =
  /\b(?:tested|evaluated|studied|trial)\b.{0,300}\bin (?:patients|men|women) with\b|\bIn (?:patients|men|women) with\b.{0,300}\btrial\b/;

/** `Evidence (hormonal approaches for castration-resistant disease):` */
const LABELS_STUDIES = /^Evidence \(.* for .*\):$/;

/** A report's results seldom repeat whom it was for. These are the last words before them that say so. */
export function enrolmentOf({ kind, claims, concepts }: Offer, passage: Passage, vocabulary: Vocabulary): string[] {
  if (!isResult(kind)) return [];
  const before = passage.text.slice(0, claims[0]?.start).split("\n");
  const [drug = ""] = componentsOf(concepts.slice(0, 1));
  const sentence = [...passage.background.sections.toReversed(), ...before]
    .filter((line) => STUDIED_IN.test(line))
    .flatMap((line) => splitSentences(line))
    .findLast((words) => STUDIED_IN.test(words) && therapiesIn(words, vocabulary).includes(drug));
  const label = before.findLast((line) => line.startsWith("Evidence ("));
  return [...(sentence ? [sentence] : []), ...(label && LABELS_STUDIES.test(label) ? [label] : [])];
}

/** It holds where an offer's own sentences are silent on the disease's kind or extent, and can only count against. */
export function checkEnrolment(
  enrolment: readonly string[],
  { headings, own }: { headings: readonly Check[]; own: readonly Check[] },
  fit: PatientFit,
): Check[] {
  const silent = ["cancer", "state", "qualifier"].filter((aspect) => !own.some((check) => check.aspect === aspect));
  return enrolment
    .flatMap((words) => fit.ofSentence(words, headings))
    .filter(({ aspect }) => silent.includes(aspect))
    .filter(({ verdict, requires }) => verdict === "conflict" || (verdict === "unlikely" && /^local /.test(requires)));
}
