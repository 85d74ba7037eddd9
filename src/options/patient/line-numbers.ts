import type { Check } from "../../applicability/check.js";
import type { PatientFit } from "../../applicability/patient-fit.js";
import { settingOf } from "../../applicability/setting.js";
import type { CaseFacts } from "../../domain/case/case-facts.js";
import { historyCheck } from "./history.js";

const ASKS_SECOND = /(?:\b(?:(?:second|2nd)[- ]?line|2L)\b|segunda l[ií]nea|二线)[^.。]*$/i;
const HAD_SECOND = /\b(?:after|on|failed|tras) (?:la )?(?:second|2nd|2L|segunda)|二线[^，,。]{0,12}(?:后|失败|进展)/i;
const NAMES_LATER = /\b(?:third|3rd|fourth|4th)\b[\w -]{0,20}\blines?\b/i;
const NAMES_SECOND = /\b(?:second|2nd)\b/i;

/** `at least two prior lines`, `refractory to two previous therapies`, and not `up to two prior regimens`. */
const AFTER_SEVERAL_LINES =
  /\b(?:(?:two|three|four) or more|at least (?:two|three|four)|(?<=(?:received|refractory to|after) )(?:two|three|four)(?= pr)) (?:prior |previous )?(?:\w+ )?(?:lines|regimens|therapies)/;

function asksSecond({ question: { text } }: CaseFacts): boolean {
  return ASKS_SECOND.test(text) && !HAD_SECOND.test(text) && !NAMES_LATER.test(text);
}

/** All lines after the first are one setting, but a section on the third is too late for a question on the second. */
export function checkLine(headings: readonly string[], facts: CaseFacts): Check[] {
  const isLater = headings.some((heading) => NAMES_LATER.test(heading) && !NAMES_SECOND.test(heading));
  if (!isLater || !asksSecond(facts)) return [];
  const found = "this case needs the second";
  return [{ aspect: "setting", verdict: "conflict", requires: "third-line treatment", found }];
}

/** What was studied after several lines is probably too late for one who has had a single drug, or asks for the second. */
export function checkLinesHad(wording: readonly string[], { facts, vocabulary }: PatientFit): Check[] {
  const given = facts.therapies.filter(({ status }) => status !== "planned");
  if (settingOf(facts) !== "laterLine" || given.length === 0) return [];
  const [lines] = wording.flatMap((words) => AFTER_SEVERAL_LINES.exec(words)?.[0] ?? []);
  const hadOne = asksSecond(facts) || given.filter(({ id }) => vocabulary.isA(id, "systemic-therapy")).length < 2;
  return lines && hadOne ? historyCheck("unlikely", `patients who have had ${lines}`, "") : [];
}
