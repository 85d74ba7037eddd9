import type { CaseFacts, FactName } from "../domain/case-facts.js";
import type { RedactedText } from "../domain/redacted-text.js";
import type { Vocabulary } from "../domain/vocabulary.js";
import { readDemographics } from "./demographics.js";
import { readDiagnosis } from "./diagnosis.js";
import { addsToWhatIsKnown, type Disease, nothingKnown, readDisease, type Turn } from "./disease.js";
import { Note } from "./note.js";
import { subtypeByQualifiers } from "./qualifiers.js";
import { findAsking, questionText } from "./question.js";
import { questionKind } from "./question-kind.js";
import { findSites } from "./sites.js";
import { readTherapies } from "./therapies.js";
import { overlapping } from "./wording.js";

/** They outlast a change of diagnosis. */
const PERSONAL_FACTS: readonly FactName[] = ["age", "sex", "performanceStatus"];

/** Reads one turn about a patient, which adds to or corrects the facts of the turns before it. */
export function readCase(text: RedactedText, earlier: CaseFacts | null, vocabulary: Vocabulary): CaseFacts {
  const note = new Note(text, vocabulary);
  const sites = findSites(note);
  const asking = findAsking(note);
  const { cancer, confirmed, isSuspected, replacesEarlier } = readDiagnosis(note, sites, earlier);
  const known = earlier && !replacesEarlier ? earlier : nothingKnown();
  const history = readTherapies(note, asking, known.therapies);
  const { age, sex, performanceStatus } = readDemographics(note);
  const turn = { note, sites, asking, cancer, history, age: age ?? earlier?.age ?? null };
  const disease = readDisease(turn, known);
  const isPersonal = age !== null || sex !== null || performanceStatus !== null;
  const kind = questionKind(note, asking, {
    hasCancer: cancer !== null,
    isSuspected,
    describesPatient:
      isPersonal || statesACase(turn, disease) || (known === earlier && addsToWhatIsKnown(disease, known)),
    isStaged:
      Boolean(disease.stage ?? disease.resection) ||
      disease.metastatic ||
      disease.biomarkers.length + disease.qualifiers.length > 0,
    awaitsDecision: history.says === "untreated" || history.hasProgressed || (disease.recurrent && !known.recurrent),
  });
  const subtype = cancer && subtypeByQualifiers(cancer, disease.qualifiers, vocabulary);
  if (subtype !== cancer)
    note.trail.derive(
      "cancer",
      ...disease.qualifiers.filter((id) => subtype?.parents.includes(id)).map((id) => `qualifier ${id}` as const),
    );
  const facts = {
    cancer: subtype && { id: subtype.id, name: subtype.name, code: subtype.code },
    confirmed,
    ...disease,
    age: turn.age,
    sex: sex ?? earlier?.sex ?? null,
    performanceStatus: performanceStatus ?? earlier?.performanceStatus ?? null,
    question: { text: questionText(note, asking), kind },
    turn: (earlier?.turn ?? 0) + 1,
  };
  const standing = earlier?.sources.filter(({ fact }) => !replacesEarlier || PERSONAL_FACTS.includes(fact));
  return { ...facts, sources: note.trail.sourcesOf(facts, standing ?? []) };
}

/** A general question names its cancer inside the question, and gives no stage and no history. */
function statesACase({ note, sites, asking, history }: Turn, disease: Disease): boolean {
  const named = [...note.mentionsOf("cancer"), ...sites];
  if (named.some((mention) => overlapping(asking, mention).length === 0)) return true;
  return named.length > 0 && (disease.stage !== null || history.says !== null);
}
