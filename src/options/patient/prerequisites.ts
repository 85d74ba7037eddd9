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
