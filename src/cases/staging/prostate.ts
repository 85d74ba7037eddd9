import type { Note } from "../note/note.js";
import { type Match, type Span, words } from "../note/wording.js";
import { commonStage } from "./stage-groups.js";

/** "PSA 14.2", "PSA of 8", "PSA rose from 4 to 12"; not a density or a doubling time. */
const PSA = words(
  "[it]?psa(?: (?:level|value|is|was|of|now|de|at diagnosis|(?:rose|risen|rising|up)(?: from [\\d.]{1,6})? to)){0,3}[ :=]{0,2}(?<value>\\d{1,4}(?:[.,]\\d{1,2})?)",
);

/** "Gleason 3+4=7", "Gleason score 7 (4+3)", "GS 9" */
const GLEASON = words(
  "(?:gleason|gs|gl)(?: ?(?:score|sum|grade|of|de|评分)){0,2}[ :=]{0,2}(?:(?:(?:[6-9]|10) ?[(=] ?)?(?<first>[3-5]) ?\\+ ?(?<second>[3-5])|(?<sum>[6-9]|10))",
);
const GRADE_GROUP = words("(?:grade group|gg|isup(?: grade)?(?: group)?)[ :]{0,2}(?<group>[1-5])");

interface ProstateFindings {
  psa: number | null;
  /** The ISUP grade groups that the note leaves possible: a Gleason 7 is 2 or 3. */
  grades: number[];
  spans: Span[];
}

function gradesOf({ groups: { group, first, second, sum } }: Match): number[] {
  if (group) return [Number(group)];
  const total = sum ? Number(sum) : Number(first) + Number(second);
  if (total === 7) return first ? [Number(first) - 1] : [2, 3];
  return [total === 6 ? 1 : Math.min(5, total - 4)];
}

/** The highest of each counts: a PSA after treatment is lower, and the worst core gives the grade. */
export function readProstateFindings(note: Note): ProstateFindings {
  const level = ({ groups }: Match) => Number(groups.value?.replace(",", "."));
  const worst = (match: Match) => Math.max(...gradesOf(match));
  const [psa] = note.findAffirmed(PSA).sort((first, second) => level(second) - level(first));
  const [grade] = [...note.findAffirmed(GRADE_GROUP), ...note.findAffirmed(GLEASON)].sort(
    (first, second) => worst(second) - worst(first),
  );
  return {
    psa: psa ? level(psa) : null,
    grades: grade ? gradesOf(grade) : [1, 2, 3, 4, 5],
    spans: [psa, grade].filter((match) => match !== undefined),
  };
}

interface Tumour {
  extent: "T1" | "T2b" | "T3";
  psa: number;
  grade: number;
}

/** Every tumour that the findings leave possible. `T1` stands for all up to cT2a, and for pT2, which is not divided. */
function possibleTumours({ psa, grades }: ProstateFindings, tumour: string | null, prefix: string): Tumour[] {
  let extents: Tumour["extent"][] = ["T1", "T2b", "T3"];
  if (/^T[34]/.test(tumour ?? "")) extents = ["T3"];
  else if (/^T(?:1|2a)/.test(tumour ?? "") || (prefix === "p" && tumour?.startsWith("T2"))) extents = ["T1"];
  else if (tumour?.startsWith("T2")) extents = tumour === "T2" ? ["T1", "T2b"] : ["T2b"];
  const levels = psa === null ? [5, 15, 25] : [psa];
  return extents.flatMap((extent) => levels.flatMap((level) => grades.map((grade) => ({ extent, psa: level, grade }))));
}

/** AJCC 8th edition, chapter 58, for N0 M0. */
function groupOf({ extent, psa, grade }: Tumour): string {
  if (grade === 5) return "IIIC";
  if (extent === "T3") return "IIIB";
  if (psa >= 20) return "IIIA";
  if (grade > 1) return grade === 2 ? "IIB" : "IIC";
  return psa >= 10 || extent === "T2b" ? "IIA" : "I";
}

/** D'Amico's groups (JAMA 1998), with T2c as intermediate, as the AUA and NCCN have it. */
function riskOf({ extent, psa, grade }: Tumour): string {
  if (extent === "T3" || grade >= 4 || psa > 20) return "high-risk";
  return extent === "T2b" || grade > 1 || psa >= 10 ? "intermediate-risk" : "low-risk";
}

/** The stage group of a node-negative cancer, and its risk group. Each is null unless the findings settle it. */
export function groupProstateCancer(findings: ProstateFindings, tumour: string | null, prefix: string) {
  const tumours = possibleTumours(findings, tumour, prefix);
  const [risk = null, ...otherRisks] = new Set(tumours.map(riskOf));
  return { stage: commonStage(tumours.map(groupOf)), risk: otherRisks.length === 0 ? risk : null };
}
