import type { PatientFit } from "../../applicability/patient-fit.js";
import { mayBeSamePatients, populationOf } from "../../applicability/same-patients.js";
import { populationWording } from "../../applicability/wording.js";
import { masked } from "../../claims/reading/folding.js";
import type { Population } from "../../domain/library/population.js";
import { isSpecific, type Vocabulary } from "../../domain/library/vocabulary.js";
import { searchTerms } from "../../domain/text/search-terms.js";
import { sourceWording } from "../../options/wording.js";
import { isChild } from "../narrowing/narrowing.js";
import { wantedWording } from "../question/wanted.js";
import type { LabelPart } from "./parts.js";

/** A text's concepts, so that `DVT` meets `deep vein thrombosis`, and the stems of its other words. */
function keysOf(text: string, vocabulary: Vocabulary): Set<string> {
  const mentions = vocabulary.find(text).filter(({ concept }) => isSpecific(concept));
  const words = searchTerms(masked(text, mentions)).filter((term) => /^\p{L}{3}/u.test(term));
  return new Set([...mentions.map(({ concept }) => concept.id), ...words.map((term) => term.slice(0, 5))]);
}

/** The parts that hold most of what was asked, by their headings, or failing that by their text. Null where none holds any. */
export function nearestParts(parts: readonly LabelPart[], asked: string, vocabulary: Vocabulary): LabelPart[] | null {
  const wanted = [...keysOf(asked, vocabulary)];
  for (const wordsOf of [({ whom }: LabelPart) => whom.slice(1).join("\n"), ({ text }: LabelPart) => text]) {
    const held = parts.map((part) => keysOf(wordsOf(part), vocabulary));
    const telling = wanted.filter((key) => parts.length === 1 || !held.every((keys) => keys.has(key)));
    const scores = held.map((keys) => telling.filter((key) => keys.has(key)).length);
    const best = Math.max(0, ...scores);
    if (best > 0) return parts.filter((_, index) => scores[index] === best);
  }
  return null;
}

/** Whom a question is about, by what it and its thread state. */
export function askedPopulation(question: string, { facts, vocabulary }: PatientFit): Population {
  const stated = populationOf([facts.cancer?.name ?? "", question], vocabulary);
  const states = stated.states.length === 0 && facts.metastatic ? [{ extent: "metastatic" as const }] : stated.states;
  return { ...stated, cancers: facts.cancer ? [facts.cancer.id] : stated.cancers, states };
}

/**
 * The usual doses of a label for the indication that was asked about, or for each where none was.
 * Empty where the label is not for that cancer or complaint. `subject` is the question less its drug and its asking.
 */
export function dosesAsked(
  dosing: readonly LabelPart[],
  indications: readonly LabelPart[],
  { question, subject }: { question: string; subject: string },
  fit: PatientFit,
): LabelPart[] {
  const { vocabulary } = fit;
  const asked = askedPopulation(question, fit);
  const isForChild = isChild(fit) || populationWording("child").test(question);
  const suitsAge = ({ whom }: LabelPart): boolean => {
    const words = whom.join("\n");
    const isOfChildren = populationWording("child").test(words);
    return isForChild ? isOfChildren : !isOfChildren || /\badults?\b/i.test(words);
  };
  const usual = dosing.filter(
    (part) =>
      wantedWording("gives-dose").test(part.text) && !sourceWording("exceptional-dose").test(part.whom.join("\n")),
  );
  const isHeadedAsDose = ({ whom }: LabelPart): boolean =>
    whom.some((words) => /\brecommended (?:\w+ )?dos/i.test(words));
  const parts = (usual.some(isHeadedAsDose) ? usual.filter(isHeadedAsDose) : usual).filter(suitsAge);
  const cancersOf = (wording: readonly string[]): string[] => populationOf(wording, vocabulary).cancers;
  const isForAsked = (wording: readonly string[]): boolean =>
    cancersOf(wording).length > 0 && mayBeSamePatients(populationOf(wording, vocabulary), asked, vocabulary);
  const isIndicated = (): boolean => indications.some(({ whom, text }) => isForAsked([text]) || isForAsked(whom));

  if (asked.cancers.length > 0) {
    const own = parts.filter(({ whom }) => isForAsked(whom));
    if (own.length > 0) return own;
    if (isIndicated()) return parts.filter(({ whom }) => cancersOf(whom).length === 0);
  }
  const nearest = nearestParts(
    parts.filter(({ whom }) => asked.cancers.length === 0 || cancersOf(whom).length === 0),
    subject,
    vocabulary,
  );
  const complaints = vocabulary.find(subject).filter(({ concept }) => concept.kind === "finding");
  const isNamed = (part: LabelPart): boolean =>
    complaints.some(({ concept }) => keysOf(part.whom.join("\n"), vocabulary).has(concept.id));
  if (asked.cancers.length + complaints.length > 0) return nearest?.filter(isNamed) ?? [];
  return nearest ?? parts;
}
