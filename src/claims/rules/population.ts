import { describeBiomarker } from "../../applicability/biomarkers.js";
import { SETTING_NAMES } from "../../applicability/setting.js";
import { stageLists, stagesAgree } from "../../applicability/stages.js";
import { populationWording } from "../../applicability/wording.js";
import { readBiomarkers } from "../../cases/biomarkers/biomarkers.js";
import type { ClaimFault } from "../../domain/models/claims.js";
import type { Comparison } from "../reading/reading.js";
import { borrowedGroups } from "./borrowed-groups.js";

type State = Parameters<typeof populationWording>[0];

/** Each state, and those of which a passage must not speak in its place. */
const EXCLUDES: readonly [State, State[]][] = [
  ["firstLine", ["laterLine"]],
  ["laterLine", ["firstLine", "adjuvant", "neoadjuvant"]],
  ["adjuvant", ["neoadjuvant", "metastatic"]],
  ["neoadjuvant", ["adjuvant", "metastatic"]],
  ["metastatic", ["localized", "early", "locally-advanced", "resectable", "adjuvant", "neoadjuvant"]],
  ["advanced", ["early", "localized"]],
  ["early", ["metastatic", "advanced", "locally-advanced"]],
  ["localized", ["metastatic", "advanced"]],
  ["resectable", ["unresectable"]],
  ["unresectable", ["resectable"]],
  ["recurrent", ["firstLine"]],
];

function stateProblems({ claim, passage }: Comparison): string[] {
  const isStated = (state: State) => passage.some(({ text }) => populationWording(state).test(text));
  const name = (state: string) => SETTING_NAMES[state as keyof typeof SETTING_NAMES] ?? state;
  return EXCLUDES.flatMap(([state, rivals]) => {
    const words = populationWording(state).exec(claim.text)?.[0];
    if (!words || isStated(state) || passage.some(({ text }) => text.toLowerCase().includes(words.toLowerCase())))
      return [];
    const rival = rivals.find((other) => isStated(other) && !populationWording(other).test(claim.text));
    return rival ? `It says "${words}", where the passage says ${name(rival)}.` : [];
  });
}

function stageProblems({ claim, passage }: Comparison): string[] {
  const stagesIn = (text: string) => stageLists(text).flatMap(({ stages }) => stages);
  const stated = passage.flatMap(({ text }) => [
    ...stagesIn(text),
    ...stagesIn(text.replace(/ \([^()]*\)/g, "")),
    ...(populationWording("metastatic").test(text) ? ["IV"] : []),
  ]);
  return stagesIn(claim.text)
    .filter((stage) => !stated.some((other) => stagesAgree(stage, other)))
    .map((stage) => `The passage does not speak of stage ${stage}.`);
}

function biomarkerProblems({ claim, passage, vocabulary }: Comparison): string[] {
  const claimed = readBiomarkers(claim.text, vocabulary);
  if (claimed.length === 0) return [];
  const stated = passage.flatMap((sentence) => readBiomarkers(sentence.text, vocabulary));
  return claimed.flatMap((marker) => {
    const same = stated.filter(({ name }) => name === marker.name);
    const [other] = same;
    if (!other || same.some(({ status }) => status === marker.status)) return [];
    return `It says ${describeBiomarker(marker)}, where the passage says ${describeBiomarker(other)}.`;
  });
}

/** A class that is named by letters: `Child-Pugh class A or B`, `hepatitis C`. */
const LETTERED =
  /\b(Child-Pugh|BCLC|Binet|Dukes|[Hh]epatitis|[Tt]ype|[Vv]itamin)(?: (?:class|stage|grade|score))? ([A-E](?:(?:, | or | and | to |[-/])[A-E])*)(?![A-Za-z])/g;

function classProblems({ claim, passage }: Comparison): string[] {
  const classesIn = (text: string) =>
    [...text.matchAll(LETTERED)].flatMap(([, scale = "", letters = ""]) =>
      (letters.match(/[A-E]/g) ?? []).map((letter) => ({
        scale: scale.toLowerCase(),
        letter,
        name: `${scale} ${letter}`,
      })),
    );
  const stated = passage.flatMap(({ text }) => classesIn(text));
  return classesIn(claim.text).flatMap(({ scale, letter, name }) => {
    const same = stated.filter((other) => other.scale === scale);
    return !same[0] || same.some((other) => other.letter === letter)
      ? []
      : `It says ${name}, where the passage says ${same[0].name}.`;
  });
}

/** The stage, extent, line of therapy and biomarker status of the claim are the passage's. */
export function populationFaults(comparison: Comparison): ClaimFault[] {
  return [stageProblems, classProblems, stateProblems, biomarkerProblems, borrowedGroups]
    .flatMap((problems) => problems(comparison))
    .map((reason) => ({ kind: "population", reason }));
}
