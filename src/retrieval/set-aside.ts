import { type Check, conflictIn } from "../applicability/check.js";
import { fitScore } from "../applicability/fit.js";
import type { PatientFit } from "../applicability/patient-fit.js";
import type { Exclusion } from "../domain/answer.js";
import type { Option } from "../options/for-patient.js";
import { therapyNamedBy } from "../options/offers.js";
import { componentsOf, specificity } from "../options/therapy-phrases.js";
import type { FittedSection } from "./narrowing.js";
import type { Ranking } from "./ranking.js";

const MOST_EXCLUSIONS = 6;
const MOST_PER_REASON = 2;

/** The only kind of exclusion worth a line: all else fits, and a biomarker or an earlier treatment rules it out. */
function nearMiss(checks: readonly Check[]): Check | undefined {
  const isTelling = ({ aspect }: Check): boolean => aspect === "biomarker" || aspect === "history";
  const others = checks.filter((check) => !isTelling(check));
  return conflictIn(others) || fitScore(others) <= 0 ? undefined : conflictIn(checks);
}

/** What would have been offered to a slightly different patient, and the results that would change the answer. */
export function setAside(
  sections: readonly FittedSection[],
  considered: readonly Option[],
  offered: readonly Option[],
  { vocabulary }: PatientFit,
): Omit<Ranking, "passed"> {
  const headed = sections.flatMap(({ headings, checks, standing }) => {
    const therapy = standing > -0.5 ? therapyNamedBy(headings.at(-1) ?? "", vocabulary) : null;
    return therapy ? [{ ...therapy, checks }] : [];
  });
  const therapies = [...considered.filter(({ kind }) => kind !== "against" && kind !== "reported"), ...headed];

  // A drug that is on offer in any form is not also listed as ruled out.
  const spokenFor = new Set(offered.flatMap(({ concepts }) => componentsOf(concepts)));
  const notApplicable: Exclusion[] = [];
  for (const { name, concepts, checks } of therapies) {
    const conflict = nearMiss(checks);
    const components = componentsOf(concepts);
    if (!conflict || specificity(concepts) < 2 || components.some((id) => spokenFor.has(id))) continue;
    const reason = `For ${conflict.requires}; ${conflict.found}.`;
    if (notApplicable.filter((other) => other.reason === reason).length >= MOST_PER_REASON) continue;
    notApplicable.push({ name: name.charAt(0).toUpperCase() + name.slice(1), reason });
    for (const id of components) spokenFor.add(id);
  }

  const unknown = (checks: readonly Check[], aspects: Check["aspect"][]): string[] =>
    checks.filter(({ aspect, verdict }) => verdict === "unknown" && aspects.includes(aspect)).map(({ found }) => found);
  const waiting = headed.filter(
    ({ checks }) => !conflictIn(checks) && fitScore(checks.filter(({ aspect }) => aspect !== "biomarker")) > 0,
  );
  const markers = new Set(
    waiting
      .flatMap(({ checks }) => unknown(checks, ["biomarker"]))
      .flatMap((found) => found.replace(/ status$/, "").split(" or ")),
  );
  const hasDriver = offered
    .slice(0, 1)
    .some(({ checks }) =>
      checks.some(
        ({ aspect, verdict, requires }) =>
          aspect === "biomarker" && verdict === "match" && !/negative|^not /.test(requires),
      ),
    );
  const missing = [
    ...new Set(offered.flatMap(({ checks }) => unknown(checks, ["state", "qualifier", "cancer"]))),
    ...(markers.size > 0 && !hasDriver
      ? [
          `${[...markers].join(", ")} status: the source has options that depend on ${markers.size > 1 ? "these" : "it"}`,
        ]
      : []),
  ];
  return { notApplicable: notApplicable.slice(0, MOST_EXCLUSIONS), missing };
}
