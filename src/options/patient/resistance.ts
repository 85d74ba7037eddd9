import type { PatientFit } from "../../applicability/patient-fit.js";
import { splitSentences } from "../../domain/text/sentences.js";
import { componentsOf, therapyPhrases } from "../therapies/therapy-phrases.js";

/** The words between a variant and a drug that it defeats: ` variant are resistant to `, ` do not respond to `. */
const DEFEATS =
  /^[^.;]{0,60}?\b(?:(?:is|are) (?:\w+ )?(?:resistant|insensitive)|(?:confers?|marks?|causes?) (?:\w+ )?resistance|(?:do|does) not (?:\w+ )?(?:respond|benefit)) (?:to|from) +(?:[\w-]+, )*(?:[\w-]+,? (?:and|or) |and |or )?$/;

/** The drugs that a source says this patient's own variant resists. */
export function resistedDrugs(passages: readonly { text: string }[], { facts, vocabulary }: PatientFit): string[] {
  const variants = facts.biomarkers.flatMap(({ status, variant }) =>
    status === "positive" && variant && /^[A-Z]\d+[A-Z]$/.test(variant) ? [variant] : [],
  );
  return variants.flatMap((variant) =>
    passages
      .flatMap(({ text }) => (text.includes(variant) ? splitSentences(text) : []))
      .flatMap((sentence) => {
        const [before = "", after = ""] = sentence.split(variant);
        if (/\b(?:without|other than|except|non)\b[^,]*$/i.test(before)) return [];
        const defeated = therapyPhrases(after, vocabulary).filter(({ start }) => DEFEATS.test(after.slice(0, start)));
        return componentsOf(defeated.flatMap(({ concepts }) => concepts));
      }),
  );
}
