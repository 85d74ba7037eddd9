import type { Note } from "./note.js";
import { closing, EDGE, type Match, opening, words } from "./wording.js";

const ROMAN = "iv|i{1,3}|[ⅰ-ⅳ]";

/** What may follow the group: "IIIB", "IB2", "IIIC1", and Ann Arbor's "IE", "IIBX". */
const SUBSTAGE = "(?<letter>[a-d][1-3]?)?(?<annArbor>[esx]{1,2})?";

const STAGE_FORMS = [
  // "stage IIIB", "stage 4", "FIGO IB2", "Ann Arbor III", "stage is now II", "estadio III"
  words(
    `(?:(?:up|down|re)?stag(?:e|ed|ing)|stg|st\\.?|[cp]stage|figo(?: 20\\d\\d)?|ann arbor|lugano|masaoka(?:-koga)?|r?-?iss|rai|ajcc|estadio|etapa|ec)(?: (?:is|was|as|to|now|actually|group|clinico)){0,2}[ :=-]{0,2}(?<group>${ROMAN}|[0-4](?![.,/]?\\d| ?(?:cm|mm|weeks|months|days))|one|two|three|four)${SUBSTAGE}`,
  ),
  // "IIIA期", "四期"
  new RegExp(`${EDGE}(?<group>${ROMAN}|[一二三四])${SUBSTAGE} ?期(?!临床|试验|研究)`),
  // "IIIB" needs no word before it. "IA" and "IB" are left out, being common abbreviations.
  words("(?<!(?:phase|type|class|grade|level|segment|category|fase) )(?<group>iv|iii?)(?<letter>[a-c][1-3]?)"),
  // "pT3N0M0 (II)"
  words(`(?<=m[01][a-c]?[ ,(=]{1,3})(?<group>${ROMAN})${SUBSTAGE}(?= ?[),.;])`),
];

const GROUPS: Record<string, string> = {
  ...{ 1: "I", 2: "II", 3: "III", 4: "IV", one: "I", two: "II", three: "III", four: "IV" },
  ...{ 一: "I", 二: "II", 三: "III", 四: "IV" },
};

const STAGED_ILLNESS =
  "ckd|aki|erc|(?:chronic )?(?:kidney|renal) (?:disease|failure|insufficiency|impairment|injury)|enfermedad renal(?: cronica)?|copd|gold|heart failure|c?hf|nyha|hypertension|htn|fibrosis|cirrhosis|(?:pressure|sacral|decubitus) (?:ulcer|injury|sore)|endometriosis|sarcoidosis|lympho?edema|prolapse|parkinson'?s?|retinopathy|gvhd|肾病";

/** "CKD stage 3" and "stage 3 CKD" are no cancer's stage. */
const AFTER_ANOTHER_ILLNESS = closing(`(?:${STAGED_ILLNESS})[ (-]{0,2}`);
const BEFORE_ANOTHER_ILLNESS = opening(` (?:${STAGED_ILLNESS})`);

/** The last stage group that the note affirms, since a note tells its story in order. */
export function readStatedStage(note: Note): string | null {
  const stated = STAGE_FORMS.flatMap((form) => note.findAffirmed(form)).filter((match) => stagesTheCancer(note, match));
  const last = stated.sort((first, second) => first.end - second.end).at(-1);
  if (!last) return null;
  const { group = "", letter = "", annArbor = "" } = last.groups;
  return `${GROUPS[group] ?? group.normalize("NFKC")}${letter}${annArbor}`.toUpperCase();
}

function stagesTheCancer(note: Note, match: Match): boolean {
  return !AFTER_ANOTHER_ILLNESS.test(note.before(match, 36)) && !BEFORE_ANOTHER_ILLNESS.test(note.after(match, 36));
}

/** "cT3N1M0", "ypT2 pN1", "cT1c". A bare "T2" needs its N, being as often a vertebra or an MRI sequence. */
const TNM = words(
  "(?<prefix>y?[cp]|(?=t[0-4][a-d]? ?[cp]?n[0-3x]))t(?<tumour>[0-4][a-d]?)(?: ?[cp]?n(?<nodes>[0-3x][a-c]?))?(?: ?[cp]?m(?<spread>[01x][a-c]?))?",
);

export function readTnm(note: Note): string | null {
  const groups = note.findAffirmed(TNM).at(-1)?.groups;
  if (!groups) return null;
  const { prefix = "", tumour, nodes, spread } = groups;
  return `${prefix}T${tumour}${nodes ? `N${nodes}` : ""}${spread ? `M${spread}` : ""}`;
}

/** The Roman numeral alone: `III` of `IIIB`. */
export function stageGroup(stage: string | null): string | null {
  return /^(IV|I{1,3}|0)/.exec(stage ?? "")?.[0] ?? null;
}
