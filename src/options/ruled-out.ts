import type { Check } from "../applicability/check.js";
import { applies, type Option } from "./for-patient.js";
import { componentsOf } from "./therapy-phrases.js";

/** PD-L1 divides one regimen from another of the same drug, so a conflict over it says nothing of the drug. */
function decides({ aspect, requires }: Check): boolean {
  return aspect === "biomarker" && !requires.includes("PD-L1");
}

/**
 * Drugs that the source ties to a biomarker result other than this patient's, and nowhere to this patient's. A passage
 * on such a drug that is silent on the biomarker, as one from before it was known is, must not bring the drug back.
 * Only a section that is headed by the one drug can rule it out, so that a backbone is not lost with its partner.
 */
export function ruledOutDrugs(sections: readonly { drug: string | null; options: readonly Option[] }[]): string[] {
  const has = ({ checks }: Option, verdict: Check["verdict"]): boolean =>
    checks.some((check) => decides(check) && check.verdict === verdict);
  const matched = sections.flatMap(({ options }) =>
    options.filter((option) => applies(option) && has(option, "match")),
  );
  const supported = new Set(matched.flatMap(({ concepts }) => componentsOf(concepts)));
  const doubted = sections.flatMap(({ drug, options }) =>
    drug && options.some((option) => has(option, "conflict") && componentsOf(option.concepts).includes(drug))
      ? [drug]
      : [],
  );
  return [...new Set(doubted)].filter((drug) => !supported.has(drug));
}

export function isOpen(option: Option, ruledOut: readonly string[]): boolean {
  return applies(option) && !componentsOf(option.concepts).some((id) => ruledOut.includes(id));
}
