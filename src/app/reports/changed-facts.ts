import type { CaseFacts, Therapy } from "../../domain/case/case-facts.js";
import type { FactChange } from "../../domain/consultation/cautions.js";
import type { Consultation } from "../../domain/consultation/consultation.js";
import { capitalised } from "../../domain/text/wording.js";
import { SETTING_PHRASES } from "../../library/population-text.js";
import type { ChangedFacts } from "../types/views.js";
import type { Labels } from "./labels.js";

const UNKNOWN = "not stated";
const COURSES: Record<Therapy["status"], string> = {
  received: "received",
  progressed: "progressed on it",
  planned: "planned",
};

type Names = Pick<Labels, "namesOf">;

/** Each fact in words, by its name. */
function inWords(facts: CaseFacts, labels: Names, withSetting: boolean): Map<string, string> {
  const flag = (holds: boolean) => (holds ? "yes" : null);
  const markers = facts.biomarkers.map(({ name }) => name);
  const entries: [string, string | number | null | undefined][] = [
    ["Age", facts.age],
    ["Sex", facts.sex],
    ["Cancer", facts.cancer?.name],
    ["Diagnosis", facts.cancer && (facts.confirmed ? "confirmed" : "suspected")],
    ["Stage", [facts.stage, facts.otherStage].filter(Boolean).join(", ") || null],
    ["TNM", facts.tnm],
    ["Metastatic", flag(facts.metastatic)],
    ["Recurrent or progressed", flag(facts.recurrent)],
    ["Surgery", facts.resection],
    ...markers.map((name): [string, string] => [
      name,
      facts.biomarkers
        .filter((marker) => marker.name === name)
        .map(({ status, variant }) => (variant ? `${status} (${variant})` : status))
        .sort()
        .join(" and "),
    ]),
    ...Object.values(labels.namesOf(facts.qualifiers)).map((name): [string, string] => [name, "yes"]),
    ["Prior systemic therapy", flag(facts.priorTherapy)],
    ...facts.therapies.map(({ name, status }): [string, string] => [name, COURSES[status]]),
    ["ECOG", facts.performanceStatus],
    ["Setting", withSetting && facts.setting ? SETTING_PHRASES[facts.setting] : null],
  ];
  return new Map(
    entries.flatMap(([name, value]) => (value === null || value === undefined ? [] : [[name, `${value}`]])),
  );
}

type Turn = Pick<Consultation, "case" | "corrections" | "alerts">;

/** An emergency, or a medicine that was told of only later. */
function newAlerts(turn: Turn, later: readonly Turn[]): FactChange[] {
  const grave = later
    .flatMap(({ alerts }) => alerts)
    .filter(({ severity }) => ["emergency", "major"].includes(severity));
  const fresh = grave.filter(({ title }) => !turn.alerts.some((alert) => alert.title === title));
  return [
    ...new Map(fresh.map(({ title, severity }) => [title, { name: title, was: "no alert", now: severity }])).values(),
  ];
}

/**
 * How the patient differs by now from the one that a turn answered for. What a turn only supposes changes nothing, and
 * nor does a question about another line of therapy, unless the clinician corrected the line.
 */
export function changedFacts(turn: Turn, thread: readonly Turn[], labels: Names): ChangedFacts | null {
  const later = thread.filter((other) => other.case.turn > turn.case.turn);
  const latest = later.at(-1);
  if (!latest) return null;
  const withSetting = later.some(({ corrections }) => corrections?.setting !== undefined);
  const known = ({ case: facts }: Turn) => inWords(facts.actual ?? facts, labels, withSetting);
  const [before, after] = [known(turn), known(latest)];
  const facts = [...new Set([...before.keys(), ...after.keys()])]
    .map((name) => ({
      name: capitalised(name),
      was: before.get(name) ?? UNKNOWN,
      now: after.get(name) ?? (before.get(name) === "yes" ? "no" : UNKNOWN),
    }))
    .filter(({ was, now }) => was !== now)
    .concat(newAlerts(turn, later));
  return facts.length > 0 ? { turn: latest.case.turn, facts } : null;
}
