import { hasUnit } from "../quantities.js";
import { anyOf, pattern, type Surroundings } from "../recogniser.js";

export const MONTH =
  anyOf(`jan(?:uary)?, feb(?:ruary)?, mar(?:ch)?, apr(?:il)?, may, june?, july?, aug(?:ust)?, sept?(?:ember)?,
  oct(?:ober)?, nov(?:ember)?, dec(?:ember)?, enero, febrero, marzo, abril, mayo, junio, julio, agosto, sep?tiembre,
  octubre, noviembre, diciembre`);
export const DAY = /(?:3[01]|[12]\d|0?[1-9])(?:st|nd|rd|th)?/;
export const YEAR = /(?:19|20)\d\d/;
/** The year that ends a spelled date: ", 2025", " de 2025", "-25", " '25". */
export const THEN_YEAR = pattern()`\.?(?:,? ?| del?(?: año)? | of |[-/])${YEAR}|(?:[-/]|,? ['’])\d\d`;
export const NUMBER_STARTS = /(?<![\w/]|\d[.,-])/;
export const NUMBER_ENDS = /(?![\w/]|[.,]\d)/;
export const HAN_NUMBER = /[\d〇零一二三四五六七八九十]/;

export const DATE_CUE =
  anyOf(`on, from, since, until, till, by, dated, dob, dos, born, seen, admitted, discharged, diagnosed,
  due, starts?, started, appt, appointment, board, mdt, conference, comit[eé], date, visit, ct, mri, pet, scan, labs, through, thru, scheduled for, booked for, as of, (?:mon|tues|wednes|thurs|fri|satur|sun)day, mon, tues?, wed, thur?s?, fri, sat, sun,
  returns?, recheck, rtc, f/u, treated, placed, drawn, collected, ingreso, alta, cita, fecha, revisi[oó]n, desde, hasta, del, al, el`);
/** What stands before a date of birth: "DOB: ", "born on the ", "出生日期：". */
export const BIRTH_LABEL = pattern(
  "i",
)`(?:\b${anyOf(`dob(?:/age)?(?:/sex)?, d\\.o\\.b, date of birth, birth ?da(?:te|y), born, nacimiento,
  born in [a-z-]{3,20}, nacid[oa], naci[oó], f\\.? ?nac`)}|\(b\.|出生(?:日期|年月日?|于)?|生日|生于)[.:：\s-]{0,4}(?:(?:is|was|on|in|of|the|el|en) ){0,2}$`;
/** Words that make "8/10" or "4/5" a score. */
const SCALE = /\b(?:pain|nrs|vas|eva|scores?|power|strength|rated|fatigue|nausea|distress)\b/i;

/** Words before a pair of numbers: "BiPAP 14/5", "BUN/Cr 28/2". */
export const PAIRED = /\b(?:bipap|peep|pressures?|pap?|cvp|schedule|on\/off|ast\/alt|bun\/cr|h\/h|suv(?:max)?) ?$/i;

export function holdsDayAndMonth(value: string): boolean {
  const [first = 0, second = 0] = value.split(/\D/).map(Number);
  return Math.min(first, second) >= 1 && Math.min(first, second) <= 12 && Math.max(first, second) <= 31;
}

export function isShortDate(value: string, around: Surroundings): boolean {
  const isScore = /\/(?:5|10)$/.test(value) && SCALE.test(around.before);
  // In Britain, "f/u 6/12" is in six months, and "returns 3/7" in three days.
  if (/\/(?:7|12)$/.test(value) && /\b(?:returns?|recheck|rtc|f\/u|treated) $/i.test(around.before)) return false;
  // In "from 3/12 to 5/12 lesions" the unit serves both.
  const after = around.after.replace(/^ to \d\d?\/\d\d?/, "");
  return holdsDayAndMonth(value) && !isScore && !hasUnit({ ...around, after });
}

/** "may" is usually the verb: "stage 3 may recur". */
export function isSpelledDate(value: string, around: Surroundings): boolean {
  const isVerb = /^\d+ may$/.test(value) && !/\bon $/i.test(around.before);
  return !isVerb && (YEAR.test(value) || !hasUnit(around));
}

export const WEEKDAY = pattern(
  "i",
)`\b${anyOf(`(?:mon|tues|wednes|thurs|fri|satur|sun)day, mon, tues?, wed, thur?s?, fri, sat, sun,
  lunes, martes, mi[eé]rcoles, jueves, viernes, s[aá]bado, domingo`)}\b`;
