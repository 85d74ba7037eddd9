import type { CaseFacts } from "../domain/case-facts.js";
import type { RedactedText } from "../domain/redacted-text.js";
import type { Vocabulary } from "../domain/vocabulary.js";
import { biomarkersOf, mergeBiomarkers, withFamilyMembers } from "./biomarkers.js";
import { readRecurrence, readResection } from "./course.js";
import { readDemographics } from "./demographics.js";
import { type Diagnosis, readDiagnosis } from "./diagnosis.js";
import { decideExtent } from "./extent.js";
import { readSpread } from "./metastases.js";
import { Note } from "./note.js";
import { readQualifiers } from "./qualifiers.js";
import { findAsking, questionKind, questionText } from "./question.js";
import { inferSetting, readAskedSetting } from "./setting.js";
import { findSites, type SiteMention } from "./sites.js";
import { readStatedStage } from "./staging.js";
import { CORRECTION, isSystemic, readTherapies, type TherapyHistory } from "./therapies.js";
import type { Span } from "./wording.js";

/** The facts that belong to one cancer, and go when a different one takes its place. */
type Disease = Pick<
  CaseFacts,
  | "stage"
  | "stageStated"
  | "metastatic"
  | "recurrent"
  | "resection"
  | "biomarkers"
  | "qualifiers"
  | "priorTherapy"
  | "therapies"
  | "setting"
>;

const NOTHING_KNOWN: Disease = {
  stage: null,
  stageStated: false,
  metastatic: false,
  recurrent: false,
  resection: null,
  biomarkers: [],
  qualifiers: [],
  priorTherapy: false,
  therapies: [],
  setting: null,
};

/** Reads one turn about a patient, which adds to or corrects the facts of the turns before it. */
export function readCase(text: RedactedText, earlier: CaseFacts | null, vocabulary: Vocabulary): CaseFacts {
  const note = new Note(text, vocabulary);
  const sites = findSites(note);
  const asking = findAsking(note);
  const diagnosis = readDiagnosis(note, sites, earlier);
  const known = earlier && !diagnosis.replacesEarlier ? earlier : NOTHING_KNOWN;
  const history = readTherapies(note, asking, known.therapies);
  const disease = readDisease({ note, sites, asking, diagnosis, history }, known, earlier === null);
  const person = readDemographics(note);
  const { cancer, confirmed, isSuspected } = diagnosis;
  const isNews = hasChanged(known, disease);
  const kind = questionKind(note, asking, {
    hasCancer: cancer !== null,
    isSuspected,
    describesPatient:
      Object.values(person).some((value) => value !== null) || (earlier ? isNews : isPersonal(disease, history)),
    awaitsDecision: history.says === "untreated" || history.hasProgressed || (disease.recurrent && !known.recurrent),
  });
  return {
    cancer: cancer && { id: cancer.id, name: cancer.name, code: cancer.code },
    confirmed,
    ...disease,
    age: person.age ?? earlier?.age ?? null,
    sex: person.sex ?? earlier?.sex ?? null,
    performanceStatus: person.performanceStatus ?? earlier?.performanceStatus ?? null,
    question: { text: questionText(note, asking), kind },
  };
}

interface Turn {
  note: Note;
  sites: readonly SiteMention[];
  asking: readonly Span[];
  diagnosis: Diagnosis;
  history: TherapyHistory;
}

/** Each can only arise under, or after, systemic therapy. */
const AFTER_SYSTEMIC_THERAPY = ["castration-resistant", "platinum-resistant", "platinum-sensitive"];

function readDisease({ note, sites, asking, diagnosis, history }: Turn, known: Disease, isFirstTurn: boolean): Disease {
  const { vocabulary } = note;
  const { cancer } = diagnosis;
  const { therapies } = history;
  const hasFailed = history.hasProgressed || therapies.some(({ status }) => status === "progressed");
  const recurrent = known.recurrent || readRecurrence(note) || hasFailed;
  const spread = readSpread(note, cancer, sites);
  const stated = readStatedStage(note)?.stage ?? null;
  const { stage, stageStated, metastatic } = decideExtent({ cancer, stated, spread, recurrent }, known, vocabulary);
  const biomarkers = mergeBiomarkers(known.biomarkers, withFamilyMembers(biomarkersOf(note)));
  const qualifiers = readQualifiers(
    note,
    { cancer, biomarkers, recurrent, metastaticSites: metastatic ? spread.sites : [] },
    known.qualifiers.filter((id) => metastatic || !id.endsWith("-metastases")),
  );
  const asked = readAskedSetting(note, asking);
  const isImplied =
    qualifiers.some((id) => AFTER_SYSTEMIC_THERAPY.includes(id)) || (isFirstTurn && asked === "laterLine" && recurrent);
  const isWithdrawn =
    CORRECTION.test(note.folded) && (history.says === "untreated" || therapies.length < known.therapies.length);
  const priorTherapy =
    therapies.some(({ id, status }) => status !== "planned" && isSystemic(id, vocabulary)) ||
    history.says === "treated" ||
    (isImplied && history.says !== "untreated") ||
    (known.priorTherapy && !isWithdrawn);
  const resection = readResection(note, therapies) ?? known.resection;
  const course = {
    stage,
    stageStated,
    metastatic,
    recurrent,
    resection,
    biomarkers,
    qualifiers,
    priorTherapy,
    therapies,
  };
  const hasMovedOn =
    metastatic !== known.metastatic ||
    resection !== known.resection ||
    history.hasProgressed ||
    recurrent !== known.recurrent ||
    priorTherapy !== known.priorTherapy;
  return { ...course, setting: asked ?? (hasMovedOn ? null : known.setting) ?? inferSetting(course, vocabulary) };
}

function hasChanged(known: Disease, now: Disease): boolean {
  const fields = Object.keys(NOTHING_KNOWN) as (keyof Disease)[];
  return fields.some((field) => JSON.stringify(known[field]) !== JSON.stringify(now[field]));
}

/** Facts that a general question about a cancer would not hold. */
function isPersonal(disease: Disease, history: TherapyHistory): boolean {
  return disease.stageStated || disease.therapies.length > 0 || history.says !== null;
}
