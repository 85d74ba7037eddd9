import type { CaseFacts } from "../domain/case-facts.js";
import type { Concept } from "../domain/vocabulary.js";
import { biomarkersOf, mergeBiomarkers, withFamilyMembers } from "./biomarkers.js";
import { findRecurrence, readResection } from "./course.js";
import { decideExtent } from "./extent.js";
import { readSpread } from "./metastases.js";
import type { Note } from "./note.js";
import { readQualifiers } from "./qualifiers.js";
import { inferSetting, readAskedSetting } from "./setting.js";
import type { SiteMention } from "./sites.js";
import { readStatedStage, readTnm } from "./staging.js";
import { isSystemic, type TherapyHistory } from "./therapies.js";
import type { Span } from "./wording.js";

/** The facts that belong to one cancer, and go when a different one takes its place. */
export type Disease = Omit<CaseFacts, "cancer" | "confirmed" | "age" | "sex" | "performanceStatus" | "question">;

export function nothingKnown(): Disease {
  return {
    stage: null,
    stageStated: false,
    tnm: null,
    metastatic: false,
    recurrent: false,
    resection: null,
    biomarkers: [],
    qualifiers: [],
    priorTherapy: false,
    therapies: [],
    setting: null,
  };
}

export interface Turn {
  note: Note;
  sites: readonly SiteMention[];
  asking: readonly Span[];
  cancer: Concept | null;
  history: TherapyHistory;
}

export function readDisease(turn: Turn, known: Disease): Disease {
  const { note, cancer, history } = turn;
  const { therapies } = history;
  const recurrent = known.recurrent || history.hasProgressed || findRecurrence(note) !== undefined;
  const spread = readSpread(note, cancer, turn.sites);
  const evidence = { cancer, stated: readStatedStage(note), spread, recurrent };
  const { stage, stageStated, metastatic } = decideExtent(evidence, known, note.vocabulary);
  const biomarkers = mergeBiomarkers(known.biomarkers, withFamilyMembers(biomarkersOf(note)));
  const qualifiers = readQualifiers(
    note,
    { cancer, biomarkers, recurrent, metastaticSites: metastatic ? spread.sites : [] },
    known.qualifiers.filter((id) => metastatic || !id.endsWith("-metastases")),
  );
  const asked = readAskedSetting(note, turn.asking);
  const priorTherapy =
    hasHadSystemicTherapy(turn, known) || impliesSystemicTherapy(turn, { qualifiers, recurrent, setting: asked });
  const resection = readResection(note, therapies, known.resection);
  const course = {
    stage,
    stageStated,
    tnm: readTnm(note) ?? known.tnm,
    metastatic,
    recurrent: recurrent || qualifiers.some((id) => AFTER_SYSTEMIC_THERAPY.includes(id)),
    resection,
    biomarkers,
    qualifiers,
    priorTherapy,
    therapies,
  };
  const hasMovedOn = history.hasProgressed || TURNING_POINTS.some((fact) => course[fact] !== known[fact]);
  const setting = asked ?? (hasMovedOn ? null : known.setting);
  return { ...course, setting: setting ?? inferSetting(course, note.vocabulary) };
}

/** When one of these changes, the setting of an earlier question no longer holds. */
const TURNING_POINTS = ["metastatic", "resection", "recurrent", "priorTherapy"] as const;

function hasHadSystemicTherapy({ note, history }: Turn, known: Disease): boolean {
  if (history.therapies.some(({ id, status }) => status !== "planned" && isSystemic(id, note.vocabulary))) return true;
  return history.says === "treated" || (known.priorTherapy && !history.isRetracted);
}

/** Each can only arise under, or after, systemic therapy. */
const AFTER_SYSTEMIC_THERAPY = ["castration-resistant", "platinum-resistant", "platinum-sensitive"];

/** No operation treats these, so a relapse is one after drugs. */
const TREATED_BY_DRUGS = ["leukemia", "multiple-myeloma", "aggressive-b-cell-non-hodgkin-lymphoma", "hodgkin-lymphoma"];

function impliesSystemicTherapy(
  { note, cancer, history }: Turn,
  { qualifiers, recurrent, setting }: Pick<Disease, "qualifiers" | "recurrent" | "setting">,
): boolean {
  if (history.says === "untreated") return false;
  if (qualifiers.some((id) => AFTER_SYSTEMIC_THERAPY.includes(id))) return true;
  const isTreatedByDrugs = cancer !== null && TREATED_BY_DRUGS.some((id) => note.vocabulary.isA(cancer.id, id));
  return recurrent && (setting === "laterLine" || isTreatedByDrugs);
}

export function addsToWhatIsKnown(disease: Disease, known: Disease): boolean {
  const facts = Object.keys(disease) as (keyof Disease)[];
  return facts.some((fact) => JSON.stringify(known[fact]) !== JSON.stringify(disease[fact]));
}
