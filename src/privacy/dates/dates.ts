import { isQuantity } from "../quantities.js";
import { type Candidate, CERTAIN, LIKELY, pattern, type Recogniser, surroundings, WEAK } from "../recogniser.js";
import {
  BIRTH_LABEL,
  DATE_CUE,
  DAY,
  HAN_NUMBER,
  holdsDayAndMonth,
  isShortDate,
  isSpelledDate,
  MONTH,
  NUMBER_ENDS,
  NUMBER_STARTS,
  PAIRED,
  THEN_YEAR,
  WEEKDAY,
  YEAR,
} from "./date-parts.js";

/** "Tues ", "Friday, the ". With an interval from it, a weekday would narrow down every other date. */
const WEEKDAY_BEFORE = pattern("i")`${WEEKDAY}\.?,? (?:the )?$`;

/** Takes a date's weekday along with it. */
export function withWeekday(text: string, candidate: Candidate): Candidate {
  const weekday =
    candidate.type === "date" && WEEKDAY_BEFORE.exec(surroundings(text, candidate.start, candidate.end).before);
  return weekday ? { ...candidate, start: candidate.start - weekday[0].length } : candidate;
}

/** "-2/26" after a date, and " 8/8" after a name. */
const SHORT_DATE_AFTER = pattern()`^(?<lead>-| - | to | )(?<value>\d\d?/\d\d?)${NUMBER_ENDS}`;

/** A short date that has no cue but the date, name or facility before it. */
export function findDatesAfter(text: string, found: readonly Candidate[]): Candidate[] {
  return found.flatMap(({ type, end: from }) => {
    const { lead = "", value } = SHORT_DATE_AFTER.exec(text.slice(from, from + 12))?.groups ?? {};
    const fits = type === "date" ? /-|to/.test(lead) : (type === "name" || type === "facility") && lead === " ";
    const [start, end] = [from + lead.length, from + lead.length + (value?.length ?? 0)];
    const isDate = value && fits && isShortDate(value, surroundings(text, start, end));
    return isDate ? { type: "date", start, end, score: LIKELY } : [];
  });
}

/** A year alone stays, as under HIPAA's Safe Harbor, 45 CFR 164.514(b)(2)(i)(C). So do intervals. */
export const DATES: readonly Recogniser[] = [
  {
    type: "date",
    example: "04/17/1961",
    pattern: pattern()`(?<![\d/]|\d\.)\d\d?([-/.])\d\d?\1(?:${YEAR}|\d\d)${NUMBER_ENDS}`,
    score: CERTAIN,
    validate: (value, around) => holdsDayAndMonth(value) && (YEAR.test(value) || !isQuantity(around)),
  },
  {
    type: "date",
    example: "2025-05-06",
    pattern: pattern()`(?<!\d)${YEAR}([-/.])(?:1[0-2]|0?[1-9])\1${DAY}(?!\d)`,
    score: CERTAIN,
  },
  {
    type: "date",
    example: "14th of February, 1935",
    pattern: pattern("i")`${NUMBER_STARTS}${DAY}(?: of | de |[-/ ])?${MONTH}${THEN_YEAR}?\b`,
    score: CERTAIN,
    validate: isSpelledDate,
  },
  { type: "date", example: "15Jan25", pattern: pattern("i")`${NUMBER_STARTS}${DAY}${MONTH}\d\d\b`, score: CERTAIN },
  {
    type: "date",
    example: "Sept. 2, 2025",
    pattern: pattern(
      "i",
    )`\b${MONTH}(?:\.? |-| the )${DAY}(?:-${DAY}(?=, ${YEAR}|[ .,;)]|$)(?<= \w{1,4}-\w{1,4}))?${THEN_YEAR}?\b(?!\.\d)`,
    score: CERTAIN,
    validate: isSpelledDate,
  },
  {
    type: "date",
    example: "back on the 14th.",
    pattern: /(?<=\b(?:on|until|since) the )\d\d?(?:st|nd|rd|th)(?=[.,;]| at | for | of (?:last|this|next) month|$)/i,
    score: LIKELY,
  },
  {
    type: "date",
    example: "3-II-1948",
    pattern: pattern("i")`\b\d\d?([-/.])(?:I[VX]|[VX]?I{1,3}|[VX])\1(?:${YEAR}|\d\d)\b`,
    score: LIKELY,
    // "5-x-10" is a product.
    validate: (value) => YEAR.test(value) || value === value.toUpperCase(),
  },
  {
    type: "date",
    example: "8/4-9/12/2025",
    pattern: pattern()`${NUMBER_STARTS}\d\d?/\d\d?(?=(?: ?- ?| to )\d\d?/\d\d?/\d\d)`,
    score: LIKELY,
  },
  {
    type: "date",
    example: "Christmas Day",
    pattern:
      /\b(?:Christmas(?: Day| Eve)?(?! disease| factor| tree)|Thanksgiving|New Year['’]s (?:Day|Eve)|Halloween|Easter Sunday|Boxing Day|Nochebuena|Nochevieja)\b/,
    score: LIKELY,
  },
  {
    // Beside the time of a consultation, this is one day of the calendar. "Last week" is an interval, and stays.
    type: "date",
    example: "seen last Friday",
    pattern: pattern("i")`(?<=\b(?:last|next|this past) )(?=[a-z]{3,6}day\b)${WEEKDAY}`,
    score: LIKELY,
  },
  { type: "date", example: "February 2025", pattern: pattern("i")`\b${MONTH}${THEN_YEAR}\b`, score: CERTAIN },
  {
    type: "date",
    example: "last seen in March",
    pattern: pattern("i")`\b(?=[a-z]{4}|may\b|[a-z]{3}[.,;])${MONTH}\b(?![-'’]| ?\d)`,
    score: WEAK,
    context: /\b(?:in|since|until|till|last|next|this|early|late|mid|of|from|during|en|desde|hasta|mes de)[ -]$/i,
    // "this may help", and the trial "MARCH".
    validate: (value, { before }) =>
      !/^(?:may|[A-Z]+)$/.test(value) || (value === "may" && /\b(?:in|since|until) $/i.test(before)),
  },
  {
    type: "date",
    example: "DOB 19610417",
    pattern: pattern()`\b${YEAR}(?:0[1-9]|1[0-2])(?:[0-2]\d|3[01])\b`,
    score: LIKELY,
    context: BIRTH_LABEL,
    validate: (_, around) => !isQuantity(around),
  },
  {
    type: "date",
    example: "2025-03",
    pattern: pattern()`(?<![\w./-])${YEAR}[-/](?:0[1-9]|1[0-2])(?![\w/-]|\.\d)`,
    score: LIKELY,
    validate: (_, around) => !isQuantity(around),
  },
  {
    // No count is written with a leading zero.
    type: "date",
    example: "port placed 03/18",
    pattern: pattern()`${NUMBER_STARTS}(?:0[1-9]/\d\d|\d\d/0[1-9])${NUMBER_ENDS}`,
    score: LIKELY,
    validate: isShortDate,
  },
  {
    type: "date",
    example: "03/2021",
    pattern: pattern()`(?<![\w/.])(?:1[0-2]|0?[1-9])/${YEAR}${NUMBER_ENDS}`,
    score: LIKELY,
    validate: (_, around) => !isQuantity(around),
  },
  {
    type: "date",
    example: "returns on 3/18",
    pattern: pattern()`${NUMBER_STARTS}\d\d?/\d\d?${NUMBER_ENDS}`,
    score: WEAK,
    context: pattern("i")`^$|\b${DATE_CUE}[:,]? $`,
    validate: isShortDate,
  },
  {
    // No count exceeds its total.
    type: "date",
    example: "had carboplatin 22/9",
    pattern: pattern()`${NUMBER_STARTS}(?!24/7)(?:1[3-9]|2\d|3[01])/(?:1[0-2]|[1-9])${NUMBER_ENDS}`,
    score: LIKELY,
    // "18/12" is eighteen months in Britain, and "14/7" a fortnight.
    validate: (value, around) =>
      isShortDate(value, around) && !isQuantity(around) && !/\/(?:7|12)$/.test(value) && !PAIRED.test(around.before),
  },
  {
    type: "date",
    example: "8/12复查",
    pattern: pattern()`${NUMBER_STARTS}\d\d?/\d\d?(?=日|号|复查|复诊|入院|出院|手术|就诊|开始|返院|[行在于])`,
    score: LIKELY,
    validate: (value, around) => isShortDate(value, around) && !/(?:淋巴结|评分)[（(]?$/.test(around.before),
  },
  {
    // After a symptom, as in 咳嗽3月, it is three months.
    type: "date",
    example: "，3月做的放疗",
    pattern:
      /(?<=^|[，。；于在])(?:1[0-2]|[1-9])月(?=[做行在于因]|确诊|复查|开始|手术)|(?<=[上下]个?)(?:周|星期)[一二三四五六日天](?!次|直|般)/,
    score: LIKELY,
  },
  {
    type: "date",
    example: "12 ENE 2025",
    pattern: pattern(
      "i",
    )`${NUMBER_STARTS}(?:${DAY}(?: de |[-/ ]))?(?:ene|abr|ago|dic)${THEN_YEAR}\b|\b${DAY} de (?:ene|abr|ago|dic)\b`,
    score: LIKELY,
    validate: (value) => !/^ago/i.test(value),
  },
  {
    type: "date",
    example: "el miércoles 17",
    pattern: pattern("iu")`(?=\p{L}{5})${WEEKDAY} (?:the )?${DAY}(?=[.,;:)](?!\d)|$)`,
    score: LIKELY,
  },
  {
    type: "date",
    example: "2025年3月12日",
    pattern: pattern()`(?:民国)?${HAN_NUMBER}{2,4}年${HAN_NUMBER}{1,2}月(?:${HAN_NUMBER}{1,3}[日号])?|${HAN_NUMBER}{1,2}月${HAN_NUMBER}{1,3}[日号]|(?<=[今去前明]年)${HAN_NUMBER}{1,2}月|${HAN_NUMBER}{1,2}月(?:[上中下]旬|[初底份])`,
    score: CERTAIN,
  },
];
