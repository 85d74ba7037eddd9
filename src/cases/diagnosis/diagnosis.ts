import type { Cancer, CaseFacts } from "../../domain/case/case-facts.js";
import type { Concept } from "../../domain/library/vocabulary.js";
import { isCorrection } from "../note/correction.js";
import type { Note } from "../note/note.js";
import type { SiteMention } from "../note/sites.js";
import { words } from "../note/wording.js";
import { isAPhase } from "../qualifiers.js";
import { findCandidates } from "./cancer-candidates.js";
import { type Candidate, PLAINLY_NAMED } from "./cancer-weights.js";
import {
  cancerToRuleOut,
  citeConfirmation,
  hasTissueProof,
  hasWarningSign,
  isConfirmed,
  lacksTissue,
} from "./confirmation.js";
import { findDefiningMarker, isFormerName, redefine } from "./defining-findings.js";
import { findLaboratoryProof } from "./laboratory-proof.js";
import { setAsideOtherCancers } from "./other-cancers.js";
import { pastItsPrecursor } from "./precursors.js";
import { areCompatible, choosePrimary, refineByHistology, revisedHistology } from "./primary-cancer.js";

interface Diagnosis {
  cancer: Concept | null;
  confirmed: boolean;
  /** A cancer is in question, named or not, and nothing confirms it. */
  isSuspected: boolean;
  /** The turn names a different cancer from the earlier one, whose facts no longer hold. */
  replacesEarlier: boolean;
}

const WORK_UP = words(
  "work[ -]?up|biops(?:y|ia)|investigat\\w{1,4}|malignan(?:t|cy)|cancer|suspicious|oncolog\\w{1,3}|chemo\\w{0,7}|活检|恶性",
);

/** Also sets aside, in the note, what is said of any other cancer. */
export function readDiagnosis(note: Note, sites: readonly SiteMention[], earlier: CaseFacts | null): Diagnosis {
  const known = earlier?.cancer ? conceptOf(earlier.cancer, note) : null;
  const candidates = findCandidates(note, sites);
  const eligible =
    known && earlier?.confirmed ? candidates.filter((candidate) => mayFollow(note, candidate, known)) : candidates;
  const primary = choosePrimary(note, eligible) ?? (known && isRevision(note) ? revisedHistology(note, known) : null);
  const named = primary?.concept ?? null;
  const replacesEarlier =
    known !== null && named !== null && !areKin(note, known, named) && !isRenamed(note, known, named);
  const chosen = known && (!named || note.vocabulary.isA(known.id, named.id)) ? known : named;
  if (!chosen) return readSuspicion(note, sites, earlier);
  if (chosen === known) {
    note.trail.keep("cancer");
    note.trail.keep("histology");
  } else if (primary) {
    note.trail.cite("cancer", primary.organ, primary);
    if (primary.organ) note.trail.cite("histology", primary);
  }
  setAsideOtherCancers(note, chosen, candidates);
  const wasConfirmed = earlier?.confirmed === true && !replacesEarlier;
  const markers = replacesEarlier ? [] : (earlier?.biomarkers ?? []);
  const refined = pastItsPrecursor(note, refineByHistology(note, chosen));
  const redefined = redefine(note, refined, markers);
  if (redefined) note.trail.cite("cancer", redefined.finding);
  const isStated = named
    ? isConfirmed(note, chosen, primary ? [primary, ...eligible] : eligible)
    : hasTissueProof(note);
  const proof = redefined?.confirms
    ? redefined.finding
    : (findDefiningMarker(note, refined, markers) ?? findLaboratoryProof(note, refined));
  const confirmed = wasConfirmed || isStated || proof !== undefined;
  if (!wasConfirmed && !isStated && proof) note.trail.cite("confirmed", proof);
  else if (!wasConfirmed && (named || confirmed)) citeConfirmation(note, confirmed, primary);
  return {
    cancer: redefined?.cancer ?? refined,
    confirmed,
    isSuspected: !confirmed,
    replacesEarlier,
  };
}

/** An earlier turn's cancer may be an imported one, which this turn's vocabulary does not hold. */
function conceptOf(cancer: Cancer, { vocabulary }: Note): Concept {
  const unrelated = { parents: [], parts: [], targets: [], axis: null, rare: false };
  return vocabulary.get(cancer.id) ?? { ...cancer, kind: "cancer", ...unrelated };
}

/** A known cancer gives way only to one that is named outright, and not to a past or a doubtful one. */
function mayFollow(note: Note, candidate: Candidate, known: Concept): boolean {
  if (areCompatible(candidate.concept.id, known.id, note.vocabulary)) return true;
  if (isFormerName(candidate.concept, known) && !isRevision(note) && candidate.weight <= PLAINLY_NAMED) return false;
  const isNamed = note.mentionsIn(candidate, "cancer").length > 0 || isRenamed(note, known, candidate.concept);
  return !candidate.isPast && !candidate.isSuspected && isNamed;
}

const NEW_TISSUE = words("(?:re-?)?biops(?:y|ia)|path(?:ology)?|histology|transform\\w{2,5}|reclassified|病理");

function isRevision(note: Note): boolean {
  return isCorrection(note) || NEW_TISSUE.test(note.folded);
}

/** Rectal and not colon, or small cell on a second biopsy: the same tumour, under another name in its family. */
function isRenamed(note: Note, known: Concept, named: Concept): boolean {
  const { vocabulary } = note;
  const isShared = (id: string) => vocabulary.get(id)?.kind === "cancer" && vocabulary.isA(named.id, id);
  return vocabulary.lineage(known.id).some(isShared) && isRevision(note);
}

/** Hormone-sensitive prostate cancer that turns castration-resistant is still the same disease. */
function areKin({ vocabulary }: Note, first: Concept, second: Concept): boolean {
  if (areCompatible(first.id, second.id, vocabulary)) return true;
  const isPhased = ({ parents }: Concept) => parents.some((id) => isAPhase(id, vocabulary));
  return first.parents[0] === second.parents[0] && isPhased(first) && isPhased(second);
}

function readSuspicion(note: Note, sites: readonly SiteMention[], earlier: CaseFacts | null): Diagnosis {
  const feared = cancerToRuleOut(note, sites);
  const hasFinding = hasWarningSign(note) && (WORK_UP.test(note.folded) || feared !== null);
  const isSuspected = hasFinding || lacksTissue(note) || earlier?.question.kind === "workup";
  if (feared) {
    note.trail.cite("cancer", feared);
    citeConfirmation(note, false, feared);
  }
  return {
    cancer: isSuspected && feared ? feared.concept : null,
    confirmed: false,
    isSuspected,
    replacesEarlier: false,
  };
}
