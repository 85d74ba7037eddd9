import { impliedQualifiers } from "../../cases/implications.js";
import type { Note } from "../../cases/note/note.js";
import { Trail } from "../../cases/note/trail.js";
import { subtypeByQualifiers } from "../../cases/qualifiers.js";
import { decideExtent, type Extent } from "../../cases/staging/extent.js";
import { isSystemic } from "../../cases/treatment/therapies.js";
import type { CaseFacts, Therapy } from "../../domain/case/case-facts.js";
import { OncoAgentError } from "../../domain/errors.js";
import type { Vocabulary } from "../../domain/library/vocabulary.js";
import type { CorrectedValues } from "./correction-names.js";

const NO_EXTENT: Extent = { stage: null, stageStated: false, metastatic: false };
const RECEPTORS = ["ER", "PR", "HER2"];

const isSiteOfSpread = (qualifier: string): boolean => qualifier.endsWith("-metastases");

function contradiction(what: string): OncoAgentError {
  return new OncoAgentError("invalid_argument", `The corrections contradict each other: ${what}.`);
}

/** By the rules that read a case, which know the cancers whose stage IV need not be metastatic. */
function extentOf(read: CaseFacts, set: CorrectedValues, vocabulary: Vocabulary): Extent {
  const { cancer, age } = { ...read, ...set };
  const decide = (stage: string | null, hasSpread: boolean): Extent => {
    const stated = stage === null ? null : { stage, start: 0, end: 0 };
    const spread = { finding: hasSpread ? ("stated" as const) : null, sites: [], spans: [] };
    const lineage = vocabulary.lineage(cancer?.id ?? "");
    return decideExtent({ lineage, age, stated, spread, recurrent: false }, NO_EXTENT, new Trail(""));
  };
  const addsSite = set.qualifiers?.some((id) => isSiteOfSpread(id) && !read.qualifiers.includes(id));
  if (addsSite && set.metastatic === false) throw contradiction("a site of metastases, and none");
  const metastatic = addsSite || set.metastatic;
  if (set.stage) {
    const extent = decide(set.stage, metastatic ?? false);
    if (extent.stage === set.stage && extent.metastatic === (metastatic ?? extent.metastatic)) return extent;
    throw contradiction(`stage ${set.stage} is ${metastatic ? "not " : ""}metastatic`);
  }
  if (set.stage === null) return decide(null, metastatic ?? (read.metastatic && !read.stageStated));
  const asRead = { stage: read.stage, stageStated: read.stageStated, metastatic: read.metastatic };
  if (metastatic === undefined || metastatic === read.metastatic) return asRead;
  const extent = decide(read.stageStated ? read.stage : null, metastatic);
  return extent.metastatic === metastatic ? extent : decide(null, false);
}

function treatmentOf(read: CaseFacts, set: CorrectedValues, vocabulary: Vocabulary) {
  const wasGiven = ({ id, status }: Therapy): boolean => status !== "planned" && isSystemic(id, vocabulary);
  const hasFailed = ({ status }: Therapy): boolean => status === "progressed";
  const therapies =
    set.therapies ??
    read.therapies
      .filter((therapy) => set.priorTherapy !== false || !wasGiven(therapy))
      .map(
        (therapy): Therapy =>
          set.recurrent === false && hasFailed(therapy) ? { ...therapy, status: "received" } : therapy,
      );
  /** What the list shows holds. What only the old list showed goes with it. */
  const follows = (fact: "priorTherapy" | "recurrent", shows: typeof wasGiven, denied: string): boolean => {
    if (therapies.some(shows) && set[fact] === false) throw contradiction(denied);
    return set[fact] ?? (therapies.some(shows) || (read[fact] && !read.therapies.some(shows)));
  };
  return {
    therapies,
    priorTherapy: follows("priorTherapy", wasGiven, "a systemic therapy was given, and none"),
    recurrent: follows("recurrent", hasFailed, "the disease progressed on a therapy, and has not progressed"),
  };
}

/** A derived fact has the very words of the fact that it follows from. */
function isStated(qualifier: string, { sources }: CaseFacts): boolean {
  const bases = sources.filter(({ fact }) => fact !== "qualifier");
  return sources.some(
    ({ fact, value, turn, start, end }) =>
      fact === "qualifier" &&
      value === qualifier &&
      !bases.some((base) => base.turn === turn && base.start === start && base.end === end),
  );
}

/** What begins and ceases to follow from a corrected stage, age or sex, as "node-positive" does from stage III. */
function consequences(read: CaseFacts, now: CaseFacts, note: Note): { gained: string[]; lost: string[] } {
  const following = (facts: CaseFacts): string[] =>
    impliedQualifiers(note, note.vocabulary.lineage(facts.cancer?.id ?? ""), facts).map(({ id }) => id);
  const [before, after] = [following(read), following(now)];
  return {
    gained: after.filter((id) => !before.includes(id)),
    lost: before.filter((id) => !after.includes(id) && !isStated(id, read)),
  };
}

/** Those that a cancer's name or extent implies come and go with it. */
function qualifiersOf(read: CaseFacts, set: CorrectedValues, now: CaseFacts, note: Note): string[] {
  const { vocabulary } = note;
  const impliedBy = ({ cancer }: CaseFacts): string[] =>
    vocabulary.lineage(cancer?.id ?? "").filter((id) => vocabulary.get(id)?.kind === "qualifier");
  const excludes = (one: string, other: string): boolean => {
    const axis = vocabulary.get(one)?.axis;
    return (
      Boolean(axis) &&
      axis === vocabulary.get(other)?.axis &&
      !vocabulary.isA(one, other) &&
      !vocabulary.isA(other, one)
    );
  };
  const chosen = set.qualifiers ?? [];
  const clash = chosen.filter((id) => chosen.some((other) => excludes(id, other)));
  if (clash.length > 0) throw contradiction(clash.map((id) => vocabulary.get(id)?.name).join(" and "));
  const implied = impliedBy(now).filter((id) => !chosen.some((other) => excludes(id, other)));
  const listed =
    set.qualifiers ??
    read.qualifiers.filter((id) => !impliedBy(read).includes(id) && !implied.some((other) => excludes(id, other)));
  const { gained, lost } = consequences(read, now, note);
  const added = chosen.filter((id) => !read.qualifiers.includes(id));
  const derived = gained.filter((id) => ![...added, ...implied].some((other) => excludes(id, other)));
  const own = [
    ...listed.filter((id) => !lost.includes(id) && !derived.some((other) => excludes(id, other))),
    ...derived,
  ];
  const receptors = set.biomarkers?.filter(({ name }) => [...RECEPTORS, "HR"].includes(name)) ?? [];
  const hasReceptor = receptors.some(({ status }) => status === "positive");
  const hasNone = RECEPTORS.every((name) =>
    receptors.some((marker) => marker.name === name && marker.status === "negative"),
  );
  return [...new Set([...implied, ...own, ...(hasNone ? ["triple-negative"] : [])])].filter(
    (id) => (now.metastatic || !isSiteOfSpread(id)) && !(hasReceptor && id === "triple-negative"),
  );
}

/** Lays corrections over the facts of the disease, and changes what follows from them. */
export function correctedFacts(read: CaseFacts, set: CorrectedValues, note: Note): CaseFacts {
  const { vocabulary } = note;
  const extent = extentOf(read, set, vocabulary);
  const isRestaged = extent.stage !== read.stage || extent.metastatic !== read.metastatic;
  const facts: CaseFacts = {
    ...read,
    confirmed: read.confirmed || (set.cancer !== undefined && !read.cancer && read.question.kind !== "workup"),
    ...set,
    ...extent,
    ...(isRestaged && { tnm: null, otherStage: null }),
    ...treatmentOf(read, set, vocabulary),
  };
  if (!facts.cancer && set.confirmed) throw contradiction("a confirmed diagnosis needs a cancer");
  const qualifiers = qualifiersOf(read, set, facts, note);
  const concept = vocabulary.get(facts.cancer?.id ?? "");
  const subtype = concept && subtypeByQualifiers(concept, [...qualifiers, facts.sex ?? ""], vocabulary);
  const cancer =
    subtype && subtype.id !== concept.id ? { id: subtype.id, name: subtype.name, code: subtype.code } : facts.cancer;
  return { ...facts, cancer, qualifiers };
}
