import { type Check, conflictIn, matchesTarget } from "../../applicability/check.js";
import { fitScore } from "../../applicability/fit.js";
import type { PatientFit } from "../../applicability/patient-fit.js";
import type { Exclusion } from "../../domain/consultation/answer.js";
import { capitalised } from "../../domain/text/sentences.js";
import { applies, type Option } from "../../options/patient/for-patient.js";
import { checkTherapy } from "../../options/patient/therapy-checks.js";
import { type Therapy, therapyNamedBy } from "../../options/therapies/therapy-names.js";
import { componentsOf } from "../../options/therapies/therapy-phrases.js";
import type { Ranking } from "../ranking.js";
import type { FittedSection } from "./narrowing.js";

const MOST_EXCLUSIONS = 5;
const MOST_PER_REASON = 2;

/** Sections below this standing are background, or far from this patient's own document. */
const LEAST_STANDING = -0.5;

type Headed = Therapy & { checks: Check[] };

function fitsApartFrom(checks: readonly Check[], aspects: readonly Check["aspect"][]): boolean {
  const others = checks.filter(({ aspect }) => !aspects.includes(aspect));
  return !conflictIn(others) && fitScore(others) > 0;
}

/**
 * Therapies with a section of their own, where all fits but a biomarker or an earlier treatment. To say that one is
 * not for the patient is a claim too, so it rests on headings and drug targets alone, never on a passing sentence.
 */
function exclusions(headed: readonly Headed[], considered: readonly Option[]): Exclusion[] {
  const open = [...headed.filter(({ checks }) => !conflictIn(checks)), ...considered.filter(applies)];
  const spokenFor = new Set(open.flatMap(({ concepts }) => componentsOf(concepts)));
  const excluded: Exclusion[] = [];
  for (const { name, concepts, checks } of headed) {
    const conflict = fitsApartFrom(checks, ["biomarker", "history"]) ? conflictIn(checks) : undefined;
    const components = componentsOf(concepts);
    if (
      !conflict ||
      !concepts.some(({ kind }) => kind === "drug" || kind === "regimen") ||
      components.some((id) => spokenFor.has(id))
    )
      continue;
    const reason =
      conflict.aspect === "history"
        ? `${capitalised(conflict.found)}.`
        : `For ${conflict.requires}; ${conflict.found}.`;
    if (excluded.filter((other) => other.reason === reason).length >= MOST_PER_REASON) continue;
    excluded.push({ name: capitalised(name), reason });
    for (const id of components) spokenFor.add(id);
  }
  return excluded.slice(0, MOST_EXCLUSIONS);
}

function unknowns(checks: readonly Check[], aspects: readonly Check["aspect"][]): string[] {
  // A gene that is known to be altered is not untested, though its variant may be.
  const aspectOf = ({ aspect, verdict }: Check) =>
    aspect === "biomarker" && verdict === "likely" ? "qualifier" : aspect;
  return checks
    .filter((check) => ["unknown", "likely"].includes(check.verdict) && aspects.includes(aspectOf(check)))
    .map(({ found }) => found);
}

/** Biomarkers on which options for this stage depend. Once a driver has chosen the first option, they are moot. */
function untestedMarkers(candidates: readonly { checks: readonly Check[] }[], first: Option | undefined): string[] {
  if (first?.checks.some(matchesTarget)) return [];
  const waiting = candidates.filter(({ checks }) => !conflictIn(checks) && fitsApartFrom(checks, ["biomarker"]));
  const markers = new Set(
    waiting.flatMap(({ checks }) => unknowns(checks, ["biomarker"])).flatMap((found) => found.split(" or ")),
  );
  // "BRCA" says nothing beside "BRCA1" and "BRCA2".
  for (const name of markers)
    if ([...markers].some((other) => other !== name && other.replace(/\d$/, "") === name)) markers.delete(name);
  return markers.size > 0 ? [`Biomarkers on which other options depend: ${[...markers].join(", ")}`] : [];
}

/** What would have been offered to a slightly different patient, and the facts that would change the answer. */
export function setAside(
  sections: readonly FittedSection[],
  considered: readonly Option[],
  offered: readonly Option[],
  fit: PatientFit,
): Pick<Ranking, "notApplicable" | "missing"> {
  const relevant = sections.filter(({ standing }) => standing > LEAST_STANDING);
  const headed = relevant.flatMap(({ headings, checks }) => {
    const therapy = therapyNamedBy(headings.at(-1) ?? "", fit.vocabulary);
    return therapy ? [{ ...therapy, checks: [...checkTherapy(therapy.concepts, fit), ...checks] }] : [];
  });
  const lacking = new Set(offered.flatMap(({ checks }) => unknowns(checks, ["state", "qualifier", "cancer"])));
  return {
    notApplicable: exclusions(headed, considered),
    missing: [
      ...lacking,
      ...untestedMarkers([...relevant, ...considered.filter(({ strength }) => strength >= 1)], offered[0]),
    ],
  };
}
