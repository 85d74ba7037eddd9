import type { Origin } from "../../domain/library/evidence.js";
import { patternRules } from "../../domain/rules.js";

/** The LOINC codes of the FDA's section headings. */
const CODES = {
  contraindications: "34070-3",
  interactions: "34073-7",
  dosing: "34068-7",
  indications: "34067-9",
  harms: "34084-4",
};

export type Matter = keyof typeof CODES;

const MATTERS = Object.keys(CODES) as Matter[];

const wording = patternRules<`${"asks" | "heads"}-${Matter}`>("label-matters.yaml");

export function unnumbered(heading: string): string {
  return heading.replace(/^\d[\d.]*\s+/, "");
}

export function mattersAsked(question: string): Matter[] {
  return MATTERS.filter((matter) => wording(`asks-${matter}`).test(question));
}

/** What a passage of a label is about, by its section's code, or where it has none of ours, by its outermost heading. */
export function matterOf({ headings, origin }: { headings: readonly string[]; origin?: Origin }): Matter | undefined {
  const coded = MATTERS.find((matter) => CODES[matter] === origin?.loinc);
  const headed = headings.flatMap((heading) =>
    MATTERS.filter((matter) => wording(`heads-${matter}`).test(unnumbered(heading))),
  );
  return coded ?? headed[0];
}
