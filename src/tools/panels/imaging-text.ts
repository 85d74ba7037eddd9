import { fold } from "../../cases/note/wording.js";
import { normalised, sum } from "../../fusion/numbers.js";
import { PNEUMONIA_CAUSES } from "./pneumonia-rules.js";

/** One group for each cause, in their order. */
const CAUSE = /\b(?:(bacterial?)|(viral|virus)|(atypical)|(none|normal|no pneumonia))\b/g;
/** A comma is a decimal one only in "0,7" and "72,5%", since it also parts the numbers. */
const NUMBER = /-?(?:\b0,\d{1,17}(?![.\d])|\d{1,3},\d(?= ?%)|\d{0,3}\.\d{1,20}|\d{1,20})(?:e-\d{1,2})?/g;
/** Four numbers that were rounded to two places may miss 1 by this much. */
const ROUNDING = 0.0201;

/**
 * An imaging model's output as people write it: "bacterial 0.7, viral 0.3", "70% bacterial, 30% viral", or four bare
 * numbers in the order of the causes. A fault ends a sentence that begins "The probabilities", and quotes no word.
 */
export function readProbabilities(text: string): { probabilities: number[] } | { fault: string } {
  const folded = fold(text);
  const written = (folded.match(NUMBER) ?? []).map((number) => Number(number.replace(",", ".")));
  const named = Array.from(folded.matchAll(CAUSE), (match) => match.slice(1).findIndex(Boolean));
  const places = named.length > 0 ? named : PNEUMONIA_CAUSES.map((_, place) => place);
  if (written.length !== places.length)
    return { fault: "must give each class one number, as in: bacterial 0.7, viral 0.1, atypical 0.1, none 0.1" };
  if (new Set(places).size < places.length) return { fault: "name a class twice" };
  if (written.some((number) => number < 0)) return { fault: "have a number below zero" };
  const whole = folded.includes("%") || sum(written) > 10 ? 100 : 1;
  if (Math.abs(sum(written) / whole - 1) > ROUNDING)
    return { fault: `sum to ${Number(sum(written).toPrecision(3))}, and must sum to ${whole}` };
  return { probabilities: normalised(PNEUMONIA_CAUSES.map((_, place) => written[places.indexOf(place)] ?? 0)) };
}
