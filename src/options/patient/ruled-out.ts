import type { Check } from "../../applicability/check.js";
import type { Vocabulary } from "../../domain/library/vocabulary.js";
import { isResult } from "../offers/offer.js";
import { componentsOf } from "../therapies/therapy-phrases.js";
import { isExclusion } from "./exclusions.js";
import { applies, type Option } from "./for-patient.js";

interface ReadPassage {
  /** The drug that its section is headed by, if by one alone. */
  drug: string | null;
  headings: readonly Check[];
  options: readonly Option[];
}

/** PD-L1 divides one regimen from another of the same drug, so a conflict over it says nothing of the drug. */
function decides({ aspect, requires }: Check): boolean {
  return aspect === "biomarker" && !requires.includes("PD-L1");
}

/**
 * Drugs that the source ties to a biomarker result that this patient lacks, and nowhere to this patient's. A passage
 * on such a drug that is silent on the biomarker, as one from before it was known is, must not bring the drug back.
 * Only a section that is headed by the one drug can rule it out, so that a backbone is not lost with its partner.
 */
export function ruledOutDrugs(passages: readonly ReadPassage[], vocabulary: Vocabulary): string[] {
  const has = (checks: readonly Check[], verdict: Check["verdict"]): boolean =>
    checks.some((check) => decides(check) && check.verdict === verdict);
  const matched = passages.flatMap(({ options }) =>
    options.filter((option) => applies(option) && has(option.checks, "match")),
  );
  const supported = new Set(matched.flatMap(({ concepts }) => componentsOf(concepts)));
  const drugs = new Set(passages.flatMap(({ drug }) => drug ?? []));
  const excluded = passages
    .flatMap(({ options }) => options)
    .filter(({ concepts, checks }) => concepts.length === 1 && checks.some(isExclusion))
    .flatMap(({ concepts }) => concepts.filter(({ kind }) => kind === "drug").map(({ id }) => id));
  const tied = [...drugs].filter((drug) => {
    const own = passages.filter((passage) => passage.drug === drug);
    const offers = own
      .flatMap(({ options }) => options)
      .filter(({ concepts }) => componentsOf(concepts).includes(drug));
    const conflicting = offers.filter(({ checks }) => has(checks, "conflict"));
    // Whom one trial enrolled does not narrow an immunotherapy that most of its section gives to everybody.
    // For an antibody to a growth factor's receptor it does, since a variant downstream defeats it.
    const isOneTrial =
      vocabulary.isA(drug, "checkpoint-inhibitor") &&
      conflicting.every(({ kind }) => isResult(kind)) &&
      conflicting.length * 3 <= offers.length;
    const conflicts = conflicting.length > 0 && !isOneTrial;
    return !supported.has(drug) && (conflicts || own.every(({ headings }) => has(headings, "unknown")));
  });
  return [...tied, ...excluded];
}

export function isOpen(option: Option, ruledOut: readonly string[]): boolean {
  return applies(option) && !componentsOf(option.concepts).some((id) => ruledOut.includes(id));
}
