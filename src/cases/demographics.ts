import type { CaseFacts } from "../domain/case/case-facts.js";
import { SPELT_NUMBER, speltValue } from "../domain/text/number-words.js";
import type { Note } from "./note/note.js";
import { closing, type Match, opening, words } from "./note/wording.js";

const OLDEST = 110;

/** "67F", "68 m", "M/54". A lower-case "m" after "for" or "x" is months. */
const AGE_AND_SEX = words(
  "(?<!\\b(?:for|x|after|at|of|pfi) ?|\\d\\.)(?<age>\\d{1,3})(?: ?(?:y/?o|y\\.o\\.?|yrs?|y))?[ /]?(?<sex>[mf])(?! (?:ago|later|history|hx)|/)",
  "(?<=^|[.,] |\\n)(?<sexFirst>[mf])[/, ]{0,2}(?<ageLast>\\d\\d)",
);

const AGE_FORMS = [
  // "64-year-old", "74 y/o", "57岁", "64 años"
  words(
    "(?<age>\\d{1,3})[ -]?(?:(?:years?|yrs?|y)[ -]?(?:old|of age)|y/?o|y\\.o|yo[mf]|岁|(?<!(?:hace|durante|los|lleva|tras) \\d{1,3} )anos|(?<=, \\d\\d )a\\.)",
  ),
  // "fifty-two-year-old", "aged seventy"
  words(
    `(?<!(?:hundred(?: and|-and)?|ty)[ -])(?<spelt>${SPELT_NUMBER})[ -](?:years?|yrs?)[ -](?:old|of age)`,
    `aged (?<speltLast>${SPELT_NUMBER})(?![ -](?:hundred|days?|weeks?|months?))`,
  ),
  // "18-month-old"
  words("(?<months>\\d{1,2})[ -]?(?:(?:months?|mos?)[ -]old|m/o|个月大)"),
  // "aged 70", "she is 82"
  words(
    "(?:aged?:?|age is|s?he(?: is|'s)|patient is|edad:?) (?:actually |really |now )?(?<age>\\d{1,3})(?! ?(?:kg|%|weeks|days|months|years (?:out|from|post)))",
  ),
  // "[NAME], 62, has", "woman, 54,", "62 woman"
  words("(?<=(?:\\]|man|male|lady|girl|boy)(?:, | \\())(?<age>\\d{1,2})(?=[,).])"),
  // "Male 70."
  words("(?<=(?:^|[.\\n] ?)(?:(?:wo)?man|(?:fe)?male) )(?<age>\\d{1,2})(?=[,.]| with)"),
  words("(?<age>\\d{1,2})(?: ?y(?:ea)?r?s?)?,? (?:wo)?man|(?<ageLast>\\d\\d)(?: ?y(?:ea)?r?s?)?,? (?:fe)?male"),
];

const SEX_WORDS = words(
  "(?<female>(?:sex|gender): ?f|woman|female|lady|girl|mrs|ms(?=\\.? \\[)|(?:pre|post)-?menopausal|pregnant|(?:primi|multi)?gravida|g\\d ?p\\d{1,4}|\\d{1,3} ?yof|mujer|sra|senora|nina|posmenopausica|女性?(?!儿))",
  "(?<male>(?:sex|gender): ?m|man|male|gentleman|gent|bloke|chap|boy|mr(?=\\.? \\[)|\\d{1,3} ?yom|varon|hombre|sr(?=\\.)|senor|nino|男性?)",
);
const PRONOUNS = words("(?<female>she|her(?![ -]?2)|她)|(?<male>he|his|him)");
const FEMALE_RELATIVE = "wife|daughter|mother|mom|mum|sister|girlfriend|niece";
const MALE_RELATIVE = "husband|son|father|dad|brother|boyfriend|nephew";
const RELATIVES = words(`(?<female>${FEMALE_RELATIVE})|${MALE_RELATIVE}`);
/** "his pregnant wife" */
const BEFORE_A_RELATIVE = opening(` (?:${FEMALE_RELATIVE}|${MALE_RELATIVE}|partner|cousin|relative)(?! of)`);
/** "her 5-year-old son" */
const OWNED = closing("(?:his|her|their|has an?) ");
const BEFORE_A_DEPENDANT = opening(" (?:(?:grand)?(?:son|daughter|child)|baby)");
/** "a male baby", "a baby girl" */
const BEFORE_A_BABY = opening(" (?:baby|infant|newborn|neonate|fo?etus|child|twins?)");
const AFTER_A_BABY = closing("(?:baby|infant|newborn) ");
const YOUNGEST_PARENT = 12;

const ECOG = words(
  "(?:ecog|zubrod|(?:who )?ps|performance status|who(?= [0-4](?:[,.\\n]|$)))(?:[ -](?:ps|performance status|score|is|of|now|de)|评分){0,3}[ :=-]{0,2}(?:[0-3][-/])?(?<score>[0-4])(?!\\d)",
);
const KARNOFSKY = words("(?:kps|karnofsky|lansky)(?: (?:score|is|of)|评分){0,2}[ :=]{0,2}(?<score>[1-9]0|100)");

type Demographics = Pick<CaseFacts, "age" | "sex" | "performanceStatus">;

export function readDemographics(note: Note): Demographics {
  const age = readAge(note);
  return { age, sex: readSex(note, age), performanceStatus: readPerformanceStatus(note) };
}

function ofPatient(note: Note, pattern: RegExp): Match[] {
  return note.find(pattern).filter((match) => !note.context.has(match, "family"));
}

function readAge(note: Note): number | null {
  const stated = [AGE_AND_SEX, ...AGE_FORMS]
    .flatMap((form) => ofPatient(note, form))
    .filter((match) => !/(?:at|over|under|than) $/.test(note.before(match, 6)))
    .filter((match) => !(OWNED.test(note.before(match, 8)) && BEFORE_A_DEPENDANT.test(note.after(match, 16))))
    .sort((first, second) => first.start - second.start)
    .find((match) => yearsOf(match) <= OLDEST);
  note.trail.cite("age", stated);
  return stated ? yearsOf(stated) : null;
}

function yearsOf({ groups }: Match): number {
  const spelt = groups.spelt ?? groups.speltLast;
  if (spelt) return speltValue(spelt);
  return groups.months ? Math.floor(Number(groups.months) / 12) : Number(groups.age ?? groups.ageLast);
}

function readSex(note: Note, age: number | null): CaseFacts["sex"] {
  const word =
    ofPatient(note, AGE_AND_SEX)[0] ??
    ofPatient(note, SEX_WORDS).find((match) => !isAnothersSex(note, match, age)) ??
    patientsPronoun(note);
  if (!word) return null;
  note.trail.cite("sex", word);
  const { sex, sexFirst, female } = word.groups;
  return female || (sex ?? sexFirst) === "f" ? "female" : "male";
}

/** A baby is the patient, unless the patient is old enough to be its parent or was spoken of before it. */
function isAnothersSex(note: Note, word: Match, age: number | null): boolean {
  const after = note.after(word, 12);
  if (BEFORE_A_RELATIVE.test(after)) return true;
  if (!BEFORE_A_BABY.test(after) && !AFTER_A_BABY.test(note.before(word, 10))) return false;
  return age === null ? PRONOUNS.test(note.before(word, 80)) : age >= YOUNGEST_PARENT;
}

/** After "his wife", a "she" may be the wife, and counts only where there is no other pronoun. */
function patientsPronoun(note: Note): Match | undefined {
  const pronouns = ofPatient(note, PRONOUNS);
  const relatives = note.find(RELATIVES);
  const [woman, man] = [relatives.find(({ groups }) => groups.female), relatives.find(({ groups }) => !groups.female)];
  return (
    pronouns.find(({ groups, start }) => start < ((groups.female ? woman : man)?.start ?? Infinity)) ?? pronouns[0]
  );
}

function readPerformanceStatus(note: Note): number | null {
  const ecog = note.find(ECOG).at(-1);
  const karnofsky = note.find(KARNOFSKY).at(-1);
  note.trail.cite("performanceStatus", ecog ?? karnofsky);
  if (ecog) return Number(ecog.groups.score);
  // ECOG-ACRIN's comparison of the scales: 100-90 is 0, 80-70 is 1, 60-50 is 2, 40-30 is 3, and 20-10 is 4.
  return karnofsky ? Math.floor((100 - Number(karnofsky.groups.score)) / 20) : null;
}
