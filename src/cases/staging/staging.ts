import type { Note } from "../note/note.js";
import { closing, EDGE, type Match, opening, type Span, words } from "../note/wording.js";

const ROMAN = "iv|i{1,3}|[ⅰ-ⅳ]";

/** What may follow the group: "IIIB", "IB2", "IIIC1r", and Ann Arbor's "IE", "IIBX". */
const SUBSTAGE = "(?<letter>[a-d][1-3]?)?(?<annArbor>[esx]{1,2})?(?:(?<=c[12])[rp])?";

const STAGE_FORMS = [
  // "stage IIIB", "stage 4", "FIGO IB2", "Ann Arbor III", "stage is now II", "estadio III"
  words(
    `(?:(?:up|down|re)?stag(?:e|ed|ing)|stg|st\\.?|[cp]stage|figo(?: 20\\d\\d)?|ann arbor|lugano|masaoka(?:-koga)?|r?2?-?iss|inss|rai|ajcc|estadio|etapa|ec)(?: (?:is|was|as|to|now|actually|group|clinico)){0,2}[ :=-]{0,2}(?<group>${ROMAN}|[0-4](?![.,/]?\\d| ?(?:cm|mm|weeks|months|days))|one|two|three|four)${SUBSTAGE}`,
  ),
  // "IIIA期", "四期"
  new RegExp(`${EDGE}(?<group>${ROMAN}|[一二三四])${SUBSTAGE} ?期(?!临床|试验|研究)`),
  // "IIIB" needs no word before it. "IA" and "IB" are left out, being common abbreviations.
  words(
    "(?<!(?:phase|type|class|grade|level|segment|category|fase) )(?!iva regimen)(?<group>iv|iii?)(?<letter>[a-c][1-3]?)",
  ),
  // "NSCLC IV.", but not "NSCLC, IV fluids"
  words(`(?<=(?:sclc|crc|cancer|carcinoma|adeno|melanoma|dlbcl| ca),? )(?<group>iv|iii?)(?= ?(?:[,.;(]|$))`),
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

export interface StatedStage extends Span {
  stage: string;
}

/** The last stage group that the note affirms, since a note tells its story in order. */
export function readStatedStage(note: Note): StatedStage | null {
  const stated = STAGE_FORMS.flatMap((form) => note.findAffirmed(form)).filter((match) => stagesTheCancer(note, match));
  const last = stated.sort((first, second) => first.end - second.end).at(-1);
  if (!last) return null;
  const { group = "", letter = "", annArbor = "" } = last.groups;
  const stage = `${GROUPS[group] ?? group.normalize("NFKC")}${letter}${annArbor}`.toUpperCase();
  return { stage, start: last.start, end: last.end };
}

function stagesTheCancer(note: Note, match: Match): boolean {
  return !AFTER_ANOTHER_ILLNESS.test(note.before(match, 36)) && !BEFORE_ANOTHER_ILLNESS.test(note.after(match, 36));
}

/** Systems whose stages are no Roman groups. */
const OTHER_SYSTEMS: [name: string, pattern: RegExp][] = [
  ["BCLC", words("(?:bclc|barcelona)(?: ?(?:stage|estadio|分期))?[ :-]{0,2}(?<stage>[0a-d])")],
  ["Binet", words("binet(?: (?:stage|estadio))?[ :-]{1,2}(?<stage>[a-c])")],
  ["INRG", words("(?:inrg(?:ss)?(?: stage)?|stage)[ :-]{1,2}(?<stage>l[12]|ms?)")],
];

export function readOtherStage(note: Note): string | null {
  for (const [name, pattern] of OTHER_SYSTEMS) {
    const last = note.findAffirmed(pattern).at(-1);
    note.trail.cite("otherStage", last);
    if (last) return `${name} ${last.groups.stage?.toUpperCase()}`;
  }
  return null;
}

/** The Roman numeral alone: `III` of `IIIB`. */
export function stageGroup(stage: string | null): string | null {
  return /^(IV|I{1,3}|0)/.exec(stage ?? "")?.[0] ?? null;
}
