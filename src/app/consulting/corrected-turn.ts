import { isDeepStrictEqual as isSame } from "node:util";
import { Note } from "../../cases/note/note.js";
import { findAsking } from "../../cases/question/question.js";
import { questionKind } from "../../cases/question/question-kind.js";
import { inferSetting, readAskedSetting } from "../../cases/treatment/setting.js";
import type { CaseFacts, Question, Setting } from "../../domain/case/case-facts.js";
import { heldFacts } from "../../domain/case/case-sources.js";
import type { RedactedText } from "../../domain/case/redacted-text.js";
import type { Vocabulary } from "../../domain/library/vocabulary.js";
import { correctedFacts } from "./corrected-facts.js";
import type { CorrectedValues } from "./correction-names.js";

const PERSON = ["age", "sex", "performanceStatus"] as const;
/** The facts in a group depend on each other, so they are taken from one turn. */
const DISEASE = [
  ["cancer", "confirmed"],
  ["stage", "stageStated", "otherStage", "tnm", "metastatic"],
  ["recurrent"],
  ["resection"],
  ["priorTherapy"],
  ["setting"],
] as const;
const COURSE = ["metastatic", "resection", "recurrent", "priorTherapy", "therapies"] as const;
const OPEN_QUESTION = "Which treatment?";

/** A short turn is its own question, but would now bring the wrong facts into the search. */
function questionOf(note: Note, read: CaseFacts, facts: CaseFacts): Question {
  const asking = findAsking(note);
  const isAsRead = facts.confirmed === read.confirmed && Boolean(facts.cancer) === Boolean(read.cancer);
  const hasCancer = facts.cancer !== null;
  const about = {
    hasCancer,
    isSuspected: !facts.confirmed,
    describesPatient: true,
    awaitsDecision: true,
    isStaged: true,
  };
  const kind = isAsRead ? read.question.kind : questionKind(note, asking, about);
  const asked = asking
    .map(({ start, end }) =>
      note.text
        .slice(start, end)
        .replace(/^[,;:]/, "")
        .trim(),
    )
    .join(" ");
  return {
    kind,
    text: kind !== "factual" && asked && asked.length < read.question.text.length ? asked : read.question.text,
  };
}

/** Whether the corrected course of the disease leaves no room for the setting that the question named. */
function isRuledOut(named: Setting, implied: Setting | null, read: CaseFacts, facts: CaseFacts): boolean {
  if (named === "laterLine") return read.priorTherapy && !facts.priorTherapy;
  if (implied === "laterLine") return true;
  if (named !== "adjuvant" && named !== "neoadjuvant") return false;
  const hasSpread = facts.metastatic && !read.metastatic;
  return hasSpread || (named === "neoadjuvant" && facts.resection === "resected");
}

/** Words stay a source only of a fact that still holds. */
function withoutStaleSources(facts: CaseFacts, before: CaseFacts): CaseFacts {
  const isUnchanged = (id: string): boolean =>
    isSame(
      ...([facts, before].map(({ therapies }) => therapies.find((therapy) => therapy.id === id)) as [unknown, unknown]),
    );
  const held = heldFacts(facts).filter(({ fact, value }) => fact !== "therapy" || isUnchanged(value));
  const sources = facts.sources.filter((source) =>
    held.some(({ fact, value }) => fact === source.fact && value === source.value),
  );
  return { ...facts, sources };
}

/** What was taken out of a list or put into it, done to a later list, unless that has its own word on the item. */
function merged<Item>(read: Item[], corrected: Item[], later: Item[], keyOf: (item: Item) => string): Item[] {
  const isIn = (list: Item[]) => (item: Item) => list.some((other) => isSame(other, item));
  const since = later.filter((item) => !isIn(read)(item));
  const kept = corrected.filter(
    (item) => isIn(later)(item) || (!isIn(read)(item) && !since.map(keyOf).includes(keyOf(item))),
  );
  return [...kept, ...since.filter((item) => !isIn(kept)(item))];
}

/** The patient as the thread knows them by now, with each correction that no later word has overtaken. */
function carriedForward(read: CaseFacts, corrected: CaseFacts, known: CaseFacts, vocabulary: Vocabulary): CaseFacts {
  const [was, is] = [read.cancer?.id ?? "", known.cancer?.id ?? ""];
  const isSameDisease = was === "" || was === is || vocabulary.isA(is, was) || vocabulary.isA(was, is);
  const groups = [...PERSON.map((fact) => [fact]), ...(isSameDisease ? DISEASE : [])];
  const taken = groups.filter((group) => group.every((fact) => isSame(known[fact], read[fact]))).flat();
  const lists = isSameDisease && {
    biomarkers: merged(read.biomarkers, corrected.biomarkers, known.biomarkers, ({ name }) => name),
    qualifiers: merged(read.qualifiers, corrected.qualifiers, known.qualifiers, (id) => vocabulary.get(id)?.axis ?? id),
    therapies: merged(read.therapies, corrected.therapies, known.therapies, ({ id }) => id),
  };
  return { ...known, ...Object.fromEntries(taken.map((fact) => [fact, corrected[fact]])), ...lists };
}

interface Asked {
  text: RedactedText;
  /** The facts of the turn that is asked again, and of the thread's latest, which may be the same. */
  read: CaseFacts;
  latest: CaseFacts;
}

/** The facts of a new turn that asks an earlier one's question again. Its `actual` keeps what the turns in between said. */
export function correctedTurn(
  { text, latest, ...asked }: Asked,
  set: CorrectedValues,
  vocabulary: Vocabulary,
): CaseFacts {
  const { actual: _supposed, ...read } = asked.read;
  const note = new Note(text, vocabulary);
  const facts = correctedFacts(read, set, note);
  const named = readAskedSetting(note, findAsking(note), facts.recurrent);
  if (set.setting === undefined && COURSE.some((fact) => !isSame(facts[fact], read[fact]))) {
    const lineage = vocabulary.lineage(facts.cancer?.id ?? "");
    const implied = inferSetting(facts, note, lineage, false);
    facts.setting = named && !isRuledOut(named, implied, read, facts) ? named : implied;
  }
  const question = questionOf(note, read, facts);
  // "First line?" would pull the search back to the line that the correction has ruled out.
  if (named && named !== facts.setting && read.setting !== facts.setting && question.kind === "management")
    question.text = OPEN_QUESTION;
  const turn = latest.turn + 1;
  // The new turn has the same text, so the offsets hold there too.
  const sources = read.sources.map((source) => (source.turn === read.turn ? { ...source, turn } : source));
  const corrected = withoutStaleSources({ ...facts, question, turn, sources }, read);
  if (latest.turn === read.turn && !latest.actual) return corrected;
  const known = latest.actual ?? latest;
  return {
    ...corrected,
    actual: withoutStaleSources({ ...carriedForward(read, corrected, known, vocabulary), turn }, known),
  };
}
