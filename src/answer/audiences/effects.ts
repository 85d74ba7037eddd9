import type { Effect } from "../../domain/consultation/audience.js";
import { everyMatch } from "./study-wording.js";

/** `HR`, `hazard ratio [HR]`, or with a subscript that a conversion ran into it: `HRdeath`. */
const MEASURE =
  /\b(?:(?:[Hh]azard|[Oo]dds|[Rr]isk|[Rr]ate) ratio|[Rr]elative risk)(?: [[(][HOR]R[\])])?|\b[HOR]R(?![A-Z]\b)/;

/** What stands between a measure and its value: `, `, ` of `, `death was `, ` for OS, `. */
const LINK = /(?:(?:_| for )?[A-Za-z][A-Za-z /-]{1,45}?)?(?:[,:] | ?= ?| (?:of|was) | )/;

/** A ratio has decimals, which a response rate (`RR, 45%`) lacks. One of a pair (`1.4 and 1.5`) is not taken. */
const VALUE = /\d{0,3}\.\d+(?![\d%]| ?[–-] ?\d| (?:and|to|vs\.?) \d| ?(?:months|years))/;

const LEVEL = /\d\d(?:\.\d+)?% (?:CI|confidence (?:interval|limits)(?: \[C[IL]s?\])?)/;
const BOUNDS = /\d*\.?\d+(?: ?[-–‒−] ?| to )\d*\.?\d+(?!\d|[.,]\d|%)/;

/** `HR, 0.80; 95% CI, 0.64–1.00`. Only an interval straight after the value is its own. */
const EFFECT = new RegExp(
  `(?<size>(?:${MEASURE.source})${LINK.source}${VALUE.source})(?:[;,]? [([]?(?<interval>${LEVEL.source}[,:]? ${BOUNDS.source}))?`,
  "g",
);

function soleOutcome(text: string): string | null {
  const [first, ...others] = everyMatch("outcome", text);
  return first && others.every((other) => first.includes(other)) ? first : null;
}

/**
 * The ratios in a sentence. Several are taken only if each has an outcome of its own, since otherwise they belong to
 * different arms or groups.
 */
export function effectsIn(sentence: string): Effect[] {
  let from = 0;
  const effects = Array.from(sentence.matchAll(EFFECT), ({ 0: words, index, groups }): Effect => {
    const size = groups?.size ?? words;
    const before = sentence.slice(from, index);
    from = index + words.length;
    return { outcome: soleOutcome(size) ?? soleOutcome(before), size, interval: groups?.interval ?? null };
  });
  if (effects.length === 1) return /\brespectively\b/.test(sentence.slice(from)) ? [] : effects;
  const outcomes = new Set(effects.flatMap(({ outcome }) => outcome ?? []));
  return outcomes.size === effects.length ? effects : [];
}
