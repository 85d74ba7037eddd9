import { OLDEST_AGE } from "../../domain/case/pooled-age.js";
import { hasUnit } from "../quantities.js";
import { type Candidate, CERTAIN, LIKELY, pattern, type Recogniser, recognise, WEAK } from "../recogniser.js";
import { BIRTH_LABEL } from "./date-parts.js";

const IN_WORDS = /ninety(?:[- ](?:one|two|three|four|five|six|seven|eight|nine))?|noventa(?: y [a-zú]{2,6})?/;
/** "93", "ninety-four", "九十五". Not the end of "0.95", nor the isotope "Tc 99m". */
const OVER_89 = pattern("i")`(?<![\w.[]|\d,|\btc[- ])(?:9\d|1[01]\d|${IN_WORDS})|九十[一二三四五六七八九]?`;
/** "-year-old", " yo", " años". */
export const YEARS_OLD = /[- ]?(?:(?:years?|yrs?|y)[- ](?:old|of age)|y\/?o[mf]?\b|y\.o\.?|años|岁)/i;
/** "Tmax 101F" is a fever. */
const TEMPERATURE = /\b(?:t|tmax|temp|temperature|fevers?|afebrile|febrile)\b[^.,;]{0,28}$/i;

export const AGES: readonly Recogniser[] = [
  {
    type: "age",
    example: "93-year-old",
    pattern: pattern("i")`${OVER_89}(?:${YEARS_OLD}(?: [mf]\b)?| ?(?:y|yrs?|years)\b| a\.)`,
    score: CERTAIN,
  },
  {
    type: "age",
    example: "93F",
    pattern: pattern("i")`${OVER_89}(?:[ /]?[mf]\b|(?= ?(?:male|female|man|woman)\b))`,
    score: LIKELY,
    validate: (_, { before }) => !TEMPERATURE.test(before) && !/\bwalk\w* $/i.test(before),
  },
  {
    type: "age",
    example: "aged 90",
    pattern: pattern("i")`${OVER_89}\b(?![./]\d| or older)`,
    score: WEAK,
    context:
      /\b(?:aged?:?|age of|edad:?|age\/sex:|(?:s?he|who|patient|pt) is(?: now)?|s?he['’]?s|turned|turns|(?:lived|lives) to|died (?:at|aged)|tiene|(?:man|woman|lady|gentleman)(?: of|,)) $/i,
    validate: (_, around) => !hasUnit(around),
  },
];

/** The bare age that follows a name: ", 94," or " (94)". */
const AGE_AFTER_NAME = /^(?<lead>, | \(| is )(?<age>9\d|1[01]\d)(?=[,;)]|\.(?!\d)|$| (?:with|and|has)\b)/;

export function findAgesAfterNames(text: string, names: readonly Candidate[]): Candidate[] {
  return names.flatMap(({ type, end }) => {
    const { lead, age } = AGE_AFTER_NAME.exec(text.slice(end, end + 15))?.groups ?? {};
    if (type !== "name" || !lead || !age) return [];
    return { type: "age", start: end + lead.length, end: end + lead.length + age.length, score: LIKELY };
  });
}

/** "born in 1931". A year alone stays, unless it shows an age over 89. */
export function findBirthYears(text: string, today: Date): Candidate[] {
  const recogniser: Recogniser = {
    type: "age",
    example: "born in 1931",
    pattern: /\b19\d\d\b(?![-/.年]\d)/,
    score: WEAK,
    context: BIRTH_LABEL,
    validate: (year) => today.getFullYear() - Number(year) > OLDEST_AGE,
  };
  return recognise(recogniser, text);
}

const STATED_AGE = pattern(
  "gi",
)`(?<![\w.])(?<before>\d\d?)(?:${YEARS_OLD}| ?[mf]\b)|\b(?:aged?|edad):? (?<after>\d\d?)\b`;

export function statedAges(text: string): Set<number> {
  return new Set([...text.matchAll(STATED_AGE)].map(({ groups }) => Number(groups?.before ?? groups?.after)));
}
