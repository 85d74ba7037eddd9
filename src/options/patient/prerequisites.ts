import type { Check } from "../../applicability/check.js";
import type { PatientFit } from "../../applicability/patient-fit.js";
import { componentsOf, specificity, therapyPhrases } from "../therapies/therapy-phrases.js";
import { historyCheck } from "./history.js";

/** `Patients Who Have Not Received a Prior BTK Inhibitor` */
const BY_EARLIER_THERAPY = /\bwho (?:have|had) (not |never )?(?:previously )?(?:received|had|been treated with) (.+)/i;

/** Headings may divide patients by one drug or class that they have had. A case's history may be incomplete. */
export function checkPrerequisites(headings: readonly string[], { facts, vocabulary }: PatientFit): Check[] {
  const given = facts.therapies.filter(({ status }) => status !== "planned");
  const had = componentsOf(given.flatMap(({ id }) => vocabulary.get(id) ?? []));
  return headings.flatMap((heading) => {
    const [, denial, named = ""] = BY_EARLIER_THERAPY.exec(heading) ?? [];
    const [therapy, other] = named ? therapyPhrases(named, vocabulary).flatMap(({ concepts }) => concepts) : [];
    if (!therapy || other || specificity([therapy]) === 0 || had.length === 0) return [];
    const own = had.find((id) => vocabulary.isA(id, therapy.id));
    if (!denial) return own ? [] : historyCheck("unlikely", `patients who have had ${therapy.name}`, "");
    const requires = `patients who have not had ${therapy.name}`;
    return own
      ? historyCheck("conflict", requires, `this patient has had ${vocabulary.get(own)?.name}`)
      : historyCheck("match", requires, "");
  });
}

/** `adjuvant treatment following resection`, `completely resected`, `postoperative chemotherapy` */
const AFTER_OPERATION =
  /\b(?:(?:following|after) (?:complete |surgical )?(?:resection|surgery)|(?:completely|surgically) resected|post-?operative)\b/i;

/** The sentence may give another way for those who have no operation: `after surgery or radiation therapy`. */
const WITHOUT_OPERATION =
  /\b(?:(?:un|non-?|ir)resect\w+|inoperable|definitive|(?:resection|surgery),? (?:and\/)?or)\b/i;

/** What follows an operation is not for a patient who has had none and can have none. */
export function checkOperated(claim: string, { facts, vocabulary }: PatientFit): Check[] {
  if (facts.resection !== "unresectable" || facts.recurrent) return [];
  if (facts.therapies.some(({ id }) => vocabulary.isA(id, "surgery"))) return [];
  return AFTER_OPERATION.test(claim) && !WITHOUT_OPERATION.test(claim)
    ? historyCheck("conflict", "patients who have had surgery", "this case is inoperable")
    : [];
}
