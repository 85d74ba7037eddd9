import { patternRules } from "../../domain/rules.js";

export const studyWording = patternRules<
  | "design"
  | "another-study"
  | "several-studies"
  | "many-arms"
  | "size"
  | "outcome"
  | "comparator"
  | "subgroup"
  | "some-patients"
>("study.yaml");

export function everyMatch(id: Parameters<typeof studyWording>[0], text: string): string[] {
  return text.match(new RegExp(studyWording(id), "giu")) ?? [];
}
