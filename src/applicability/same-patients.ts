import type { Population } from "../domain/library/population.js";
import type { Vocabulary } from "../domain/library/vocabulary.js";
import { headingPopulation } from "./library-populations.js";
import { stagesAgree } from "./stages.js";

const SPREAD = ["metastatic", "advanced", "unresectable", "recurrent"];

/** Whom a title, its headings and a sentence are about together. The nearest that names a cancer decides it. */
export function populationOf(wording: readonly string[], vocabulary: Vocabulary): Population {
  const read = wording.map((words) => headingPopulation(words, vocabulary));
  const nearest = <Key extends keyof Population>(key: Key): Population[Key] =>
    read.findLast((population) => population[key].length > 0)?.[key] ?? ([] as never);
  return {
    cancers: nearest("cancers"),
    ages: nearest("ages"),
    states: nearest("states"),
    settings: nearest("settings"),
    biomarkers: read.flatMap(({ biomarkers }) => biomarkers),
    qualifiers: read.flatMap(({ qualifiers }) => qualifiers),
  };
}

function overlap<Entry>(first: readonly Entry[], second: readonly Entry[], agree: (a: Entry, b: Entry) => boolean) {
  return first.length === 0 || second.length === 0 || first.some((a) => second.some((b) => agree(a, b)));
}

function hasSpread({ stage, extent }: Population["states"][number]): boolean {
  return stage?.startsWith("IV") || SPREAD.includes(extent ?? "");
}

/** False where something that both state sets their patients apart. Unlike `PatientFit`, it presumes nothing unsaid. */
export function mayBeSamePatients(first: Population, second: Population, vocabulary: Vocabulary): boolean {
  const isAroundSurgery = ({ settings }: Population): boolean =>
    settings.length > 0 && settings.every((setting) => setting.endsWith("adjuvant"));
  const isSpread = ({ states }: Population): boolean => states.length > 0 && states.every(hasSpread);
  const areOpposed = first.biomarkers.some((own) =>
    second.biomarkers.some(({ name, status }) => name === own.name && status !== own.status),
  );
  return (
    overlap(first.cancers, second.cancers, (a, b) => vocabulary.isA(a, b) || vocabulary.isA(b, a)) &&
    overlap(first.ages, second.ages, (a, b) => a === b) &&
    overlap(first.settings, second.settings, (a, b) => a === b) &&
    overlap(first.states, second.states, (a, b) =>
      a.stage && b.stage ? stagesAgree(a.stage, b.stage) : hasSpread(a) === hasSpread(b),
    ) &&
    !(isAroundSurgery(first) && !isSpread(first) && isSpread(second) && !isAroundSurgery(second)) &&
    !(isAroundSurgery(second) && !isSpread(second) && isSpread(first) && !isAroundSurgery(first)) &&
    !areOpposed
  );
}
