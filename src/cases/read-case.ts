import type { CaseFacts, FactName } from "../domain/case/case-facts.js";
import type { RedactedText } from "../domain/case/redacted-text.js";
import type { Concept, Vocabulary } from "../domain/library/vocabulary.js";
import { readDemographics } from "./demographics.js";
import { readDiagnosis } from "./diagnosis/diagnosis.js";
import { addsToWhatIsKnown, type Disease, nothingKnown, readDisease, type Turn } from "./disease.js";
import { Note } from "./note/note.js";
import { findSites } from "./note/sites.js";
import { overlapping } from "./note/wording.js";
import { subtypeByQualifiers } from "./qualifiers.js";
import { findAsking, questionText } from "./question/question.js";
import { questionKind } from "./question/question-kind.js";
import { withoutSuppositions } from "./question/suppositions.js";
import { withoutRetracted } from "./retractions.js";
import { readTherapies } from "./treatment/therapies.js";

/** They outlast a change of diagnosis. */
const PERSONAL_FACTS: readonly FactName[] = ["age", "sex", "performanceStatus"];

/** Reads one turn about a patient, which adds to or corrects the facts of the turns before it. */
export function readCase(text: RedactedText, previous: CaseFacts | null, vocabulary: Vocabulary): CaseFacts {
  const earlier = previous?.actual ?? previous;
  const note = new Note(text, vocabulary);
  const now = readTurn(note, earlier);
  const told = earlier && withoutSuppositions(note, findAsking(note), { earlier, now });
  return told === null ? now : { ...now, actual: readTurn(new Note(told, vocabulary), earlier) };
}

function readTurn(note: Note, told: CaseFacts | null): CaseFacts {
  const { vocabulary } = note;
  const sites = findSites(note);
  const earlier = told && withoutRetracted(note, sites, told);
  const asking = findAsking(note);
  const { cancer, confirmed, isSuspected, replacesEarlier } = readDiagnosis(note, sites, earlier);
  const known = earlier && !replacesEarlier ? underNewName(earlier, cancer, vocabulary) : nothingKnown();
  const history = readTherapies(note, asking, known.therapies);
  const { age, sex, performanceStatus } = readDemographics(note);
  const turn = {
    note,
    sites,
    asking,
    cancer,
    history,
    age: age ?? earlier?.age ?? null,
    sex: sex ?? earlier?.sex ?? null,
  };
  const disease = readDisease(turn, known);
  const isPersonal = age !== null || sex !== null || performanceStatus !== null;
  const changesTheCase =
    told !== null &&
    !replacesEarlier &&
    (addsToWhatIsKnown(disease, told) || cancer?.id !== told.cancer?.id || confirmed !== told.confirmed);
  const kind = questionKind(note, asking, {
    hasCancer: cancer !== null,
    isSuspected,
    describesPatient: isPersonal || statesACase(turn, disease) || changesTheCase,
    isStaged:
      Boolean(disease.stage ?? disease.resection) ||
      disease.metastatic ||
      disease.biomarkers.length + disease.qualifiers.length > 0,
    awaitsDecision: history.says === "untreated" || history.hasProgressed || (disease.recurrent && !known.recurrent),
  });
  const subtype = cancer && subtypeByQualifiers(cancer, [...disease.qualifiers, turn.sex ?? ""], vocabulary);
  if (subtype !== cancer)
    note.trail.derive(
      "cancer",
      ...disease.qualifiers.filter((id) => subtype?.parents.includes(id)).map((id) => `qualifier ${id}` as const),
    );
  const facts = {
    // An earlier turn's imported cancer keeps its own name under the core id that stands for it.
    cancer:
      subtype &&
      (earlier?.cancer?.id === subtype.id
        ? earlier.cancer
        : { id: subtype.id, name: subtype.name, code: subtype.code }),
    confirmed,
    ...disease,
    age: turn.age,
    sex: turn.sex,
    performanceStatus: performanceStatus ?? earlier?.performanceStatus ?? null,
    question: { text: questionText(note, asking), kind },
    turn: (earlier?.turn ?? 0) + 1,
  };
  const standing = earlier?.sources.filter(({ fact }) => !replacesEarlier || PERSONAL_FACTS.includes(fact));
  return { ...facts, sources: note.trail.sourcesOf(facts, standing ?? []) };
}

/** An adenocarcinoma that proves squamous keeps its stage and history, but not what its old name implied. */
function underNewName(earlier: CaseFacts, cancer: Concept | null, vocabulary: Vocabulary): Disease {
  const isDropped = (id: string) =>
    vocabulary.isA(earlier.cancer?.id ?? "", id) && !vocabulary.isA(cancer?.id ?? "", id);
  return { ...earlier, qualifiers: earlier.qualifiers.filter((id) => !isDropped(id)) };
}

/** A general question names its cancer inside the question, and gives no stage and no history. */
function statesACase({ note, sites, asking, history }: Turn, disease: Disease): boolean {
  const named = [...note.mentionsOf("cancer"), ...sites];
  if (named.some((mention) => overlapping(asking, mention).length === 0)) return true;
  return named.length > 0 && (disease.stage !== null || history.says !== null);
}
