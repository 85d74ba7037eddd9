import type { CaseFacts, Setting } from "../domain/case/case-facts.js";
import type { Concept } from "../domain/library/vocabulary.js";
import { readCaseBiomarkers } from "./biomarkers/biomarkers.js";
import { withAbsentDrivers } from "./biomarkers/drivers.js";
import type { Note } from "./note/note.js";
import type { SiteMention } from "./note/sites.js";
import type { Span } from "./note/wording.js";
import { readQualifiers } from "./qualifiers.js";
import { withConfinement } from "./staging/confinement.js";
import { decideExtent } from "./staging/extent.js";
import { regroup } from "./staging/inferred-stage.js";
import { readSpread } from "./staging/metastases.js";
import { readOtherStage, readStatedStage } from "./staging/staging.js";
import { findTnm } from "./staging/tnm.js";
import { findRecurrence, leavesMetastases, RESECTED, readResection } from "./treatment/course.js";
import { findBlastRelapse, findLateSpread } from "./treatment/new-disease.js";
import { findPsaRelapse } from "./treatment/psa-relapse.js";
import { inferSetting, readAskedSetting } from "./treatment/setting.js";
import { isSystemic, type TherapyHistory } from "./treatment/therapies.js";

/** The facts that belong to one cancer, and go when a different one takes its place. */
export type Disease = Omit<
  CaseFacts,
  "cancer" | "confirmed" | "age" | "sex" | "performanceStatus" | "question" | "turn" | "sources" | "actual"
>;

export function nothingKnown(): Disease {
  return {
    stage: null,
    stageStated: false,
    otherStage: null,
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
  age: number | null;
  sex: CaseFacts["sex"];
}

export function readDisease(turn: Turn, known: Disease): Disease {
  const { note, cancer, history, age, sex } = turn;
  const { trail } = note;
  const { therapies } = history;
  const lineage = cancer ? note.vocabulary.lineage(cancer.id) : [];
  const spread = readSpread(note, cancer, turn.sites, history.newDisease);
  const recurrence =
    findRecurrence(note) ??
    history.newDisease ??
    (lineage.includes("prostate-cancer") ? findPsaRelapse(note, therapies) : undefined) ??
    (lineage.includes("leukemia") ? findBlastRelapse(note, known.qualifiers.includes("in-remission")) : undefined) ??
    findLateSpread(note, localTreatmentsOf(turn), spread.spans);
  trail.cite("recurrent", recurrence);
  const hasRecurred = known.recurrent || history.hasProgressed || recurrence !== undefined;
  const stated = readStatedStage(note);
  const { stage, stageStated, metastatic } = decideExtent(
    { lineage, age, stated, spread, recurrent: hasRecurred },
    known,
    trail,
  );
  const categories = findTnm(note);
  trail.cite("tnm", categories.at(-1)?.match);
  const tnm = categories.at(-1)?.written ?? known.tnm;
  const otherStage = readOtherStage(note) ?? known.otherStage;
  const biomarkers = withAbsentDrivers(note, lineage, readCaseBiomarkers(note, known.biomarkers));
  const metastaticSites = metastatic ? spread.sites : [];
  const qualifiers = readQualifiers(
    note,
    {
      lineage,
      biomarkers,
      recurrent: hasRecurred,
      metastatic,
      metastaticSites,
      tnm,
      otherStage,
      stage,
      therapies,
      age,
      sex,
    },
    known.qualifiers.filter((id) => metastatic || !id.endsWith("-metastases")),
  );
  const isAsFound = !hasRecurred && !hasHadSystemicTherapy(turn, known);
  const grouped =
    metastatic || stated
      ? null
      : regroup(note, { lineage, qualifiers, age, tnm, stated: categories, isAsFound }, { stage, stageStated });
  const resistance = qualifiers.find((id) => AFTER_SYSTEMIC_THERAPY.includes(id));
  const failure = resistance ?? qualifiers.find((id) => AFTER_LOCAL_THERAPY.includes(id));
  if (failure && !hasRecurred) trail.derive("recurrent", `qualifier ${failure}`);
  const recurrent = hasRecurred || failure !== undefined;
  const asked = readAskedSetting(note, turn.asking, recurrent);
  const resection = readResection(note, therapies, recurrence, known.resection);
  const wasCleared = known.metastatic && known.resection === "resected" && !history.hasProgressed;
  const isLeftBehind = resection === "resected" && metastatic && !wasCleared && leavesMetastases(note);
  const course = {
    stage: grouped ?? stage,
    stageStated: stageStated && !grouped,
    otherStage,
    tnm,
    metastatic,
    recurrent,
    resection: isLeftBehind ? null : resection,
    biomarkers,
    qualifiers: withConfinement(note, lineage, { qualifiers, metastatic, stage: grouped ?? stage, tnm, resection }),
    priorTherapy: hasHadSystemicTherapy(turn, known) || impliesSystemicTherapy(turn, { resistance, recurrent, asked }),
    therapies,
  };
  const hasMovedOn = history.hasProgressed || TURNING_POINTS.some((fact) => course[fact] !== known[fact]);
  const setting = asked ?? (hasMovedOn ? null : known.setting);
  return { ...course, setting: setting ?? inferSetting(course, note, lineage, isTreatedByDrugs(turn)) };
}

function localTreatmentsOf({ note, history }: Turn): Span[] {
  const isDone = (id: string) => history.therapies.some((own) => own.id === id && own.status !== "planned");
  const isLocal = (id: string) => note.vocabulary.isA(id, "surgery") || note.vocabulary.isA(id, "radiation-therapy");
  const named = note.mentions.filter(({ concept: { id } }) => isLocal(id) && isDone(id));
  return [...named, ...note.findAffirmed(RESECTED)];
}

/** When one of these changes, the setting of an earlier question no longer holds. */
const TURNING_POINTS = ["metastatic", "resection", "recurrent", "priorTherapy"] as const;

function hasHadSystemicTherapy({ note, history }: Turn, known: Disease): boolean {
  const given = history.therapies.find(({ id, status }) => status !== "planned" && isSystemic(id, note.vocabulary));
  if (given) note.trail.derive("priorTherapy", `therapy ${given.id}`);
  else note.trail.cite("priorTherapy", history.treated);
  return given !== undefined || history.says === "treated" || known.priorTherapy;
}

/** Each can only arise under, or after, systemic therapy. */
const AFTER_SYSTEMIC_THERAPY = ["castration-resistant", "platinum-resistant", "platinum-sensitive"];
const AFTER_LOCAL_THERAPY = ["radioiodine-refractory", "bcg-unresponsive"];

/** No operation treats these, so a relapse is one after drugs. */
const TREATED_BY_DRUGS = ["leukemia", "multiple-myeloma", "aggressive-b-cell-non-hodgkin-lymphoma", "hodgkin-lymphoma"];

function isTreatedByDrugs({ note, cancer }: Turn): boolean {
  return cancer !== null && TREATED_BY_DRUGS.some((id) => note.vocabulary.isA(cancer.id, id));
}

function impliesSystemicTherapy(
  turn: Turn,
  { resistance, recurrent, asked }: { resistance: string | undefined; recurrent: boolean; asked: Setting | null },
): boolean {
  if (turn.history.says === "untreated") return false;
  turn.note.trail.derive("priorTherapy", resistance ? `qualifier ${resistance}` : "recurrent");
  if (resistance) return true;
  return recurrent && (asked === "laterLine" || isTreatedByDrugs(turn));
}

export function addsToWhatIsKnown(disease: Disease, known: Disease): boolean {
  const facts = Object.keys(disease) as (keyof Disease)[];
  return facts.some((fact) => JSON.stringify(known[fact]) !== JSON.stringify(disease[fact]));
}
