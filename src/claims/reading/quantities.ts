import { SPELT_NUMBER, speltValue } from "../../domain/text/number-words.js";
import type { Span } from "../../domain/text/sentences.js";
import { masked } from "./folding.js";
import { type Unit, unitAfter, unitBefore } from "./units.js";
import { wording } from "./wording.js";

export interface Quantity extends Span, Unit {
  /** On the unit's own scale: 0.075 for 75 mg. */
  value: number;
  /** As written: 75. */
  written: number;
  bound: "above" | "below" | null;
  /** "About 11%". */
  rough: boolean;
  /** Written as a word. */
  spelt: boolean;
}

const ROMAN = ["i", "ii", "iii", "iv"];

const BELOW_HUNDRED = `${SPELT_NUMBER}|zero`;
const IN_WORDS = String.raw`\b(?:${BELOW_HUNDRED})(?: (?:hundred|thousand)(?: (?:and )?(?:${BELOW_HUNDRED}))?)?\b`;
/** `1,200`, `0.5` and `.001`, but not the digits of `T2`, `KEYNOTE-189` or `3rd`. */
const IN_DIGITS = String.raw`(?<![a-z\d.]|[a-z]{2}-(?<!(?:phase|grade|every|to|\bgy|\bmg)-))(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?(?!\d|st\b|nd\b|rd\b|th\b)|(?<![\w.])\.\d+|(?<=\bauc|\dx)\d+(?:\.\d+)?`;
const IN_ROMAN = String.raw`(?<=\b(?:phase|grades?)[ -](?:[iv]{1,3}[ab]?(?:[/-]| or | and | to ))?)(?:iv|i{1,3})(?=[ab]?\b)`;
/** The "a" of `for a year`. */
const ARTICLE = String.raw`(?<=\b(?:for|to|of|than|within|least|about|over|after|by) )an?(?= (?:year|month|week)\b)`;
const NUMBER = new RegExp([IN_DIGITS, IN_WORDS, IN_ROMAN, ARTICLE].join("|"), "gi");

/** Between two numbers that share a unit: `16.6 vs 13.8 months`, `days 1, 8, and 15`. */
const SHARING = /^(?:[ab]? ?[-/] ?|-? (?:to|or|and|vs\.?|versus|through|compared (?:with|to)) |, (?:and |or )?)$/i;

/** The `twelve` of `twelve 28-day cycles` counts the cycles. */
const COUNTS_CYCLES = /^ [\w]+-(?:day|week) (?:cycles?|courses?)\b/i;

/** How often a dose is given, as the days between two of them. The first that matches decides. */
const INTERVALS: readonly [RegExp, number][] = [
  [/\b(?:twice|(?:two|2) times)[ -](?:a |per |each )?(?:day|daily)\b|\bb\.?i\.?d\b/gi, 1 / 2],
  [/\b(?:thrice|(?:three|3) times)[ -](?:a |per |each )?(?:day|daily)\b|\bt\.?(?:i\.?d|ds)\b/gi, 1 / 3],
  [/\b(?:four|4) times[ -](?:a |per |each )?(?:day|daily)\b|\bq\.?i\.?d\b/gi, 1 / 4],
  [/\b(?:twice|(?:two|2) times)[ -](?:a |per |each )?week(?:ly)?\b/gi, 7 / 2],
  [/\b(?:thrice|(?:three|3) times)[ -](?:a |per |each )?week(?:ly)?\b/gi, 7 / 3],
  [/\bevery[ -](?:other|second)[ -]day\b|\balternat(?:e|ing)[ -]days?\b/gi, 2],
  [/\bevery[ -](?:other|second)[ -]week\b|\bbi-?weekly\b|\bfortnightly\b/gi, 14],
  [
    /\b(?:once[ -])?daily\b(?! (?:life|living|activit))|\b(?:once a|(?<!(?:for|within|of) )a|per|each|every) day\b|\/d(?:ay)?\b|\b(?:q\.?d|od)\b/gi,
    1,
  ],
  [
    /(?<!(?:\d|two|three|four|six)-)\b(?:once[ -])?weekly\b|\b(?:once a|per|each|every) week\b|\bqw\b|\/w(?:ee)?k\b/gi,
    7,
  ],
  [/\b(?:once[ -])?monthly\b|\b(?:once a|per|each|every) month\b/gi, 365.25 / 12],
  [/\b(?:annually|yearly|annual|every year|once a year)\b/gi, 365.25],
];

/** `q3w`, `q12h` and `3-weekly`. */
const SHORT_INTERVAL = /\bq ?(\d+) ?(h|d|w)(?:ours?|ays?|ks?|eeks?)?\b|\b(\d|two|three|four|six)-(w)eekly\b/gi;
const DAYS_IN = { h: 1 / 24, d: 1, w: 7 };
const EVERY = /\b(?:once )?every[ -]$/i;

const BARE: Unit = { unit: "", kind: "number", factor: 1 };
const INTERVAL: Unit = { unit: "interval", kind: "schedule", factor: 1 };
const EXACT = { bound: null, rough: false, spelt: false };

/** Enough for the longest unit or bound beside a number. */
const REACH = 60;

function numberOf(written: string): number {
  const word = written.toLowerCase();
  if (/\d/.test(word)) return Number(word.replaceAll(",", ""));
  if (ROMAN.includes(word)) return ROMAN.indexOf(word) + 1;
  if (word === "a" || word === "an") return 1;
  return word.split(/[- ]/).reduce((total, part) => {
    if (part === "hundred" || part === "thousand") return total * (part === "hundred" ? 100 : 1000);
    return total + speltValue(part);
  }, 0);
}

function intervalsIn(text: string): Quantity[] {
  const found: Quantity[] = [];
  const add = ({ 0: words, index: start }: RegExpExecArray, value: number): void => {
    const end = start + words.length;
    if (found.some((other) => other.start < end && start < other.end)) return;
    found.push({ ...INTERVAL, ...EXACT, start, end, value, written: value });
  };
  for (const match of text.matchAll(SHORT_INTERVAL)) {
    const unit = (match[2] ?? match[4] ?? "").toLowerCase() as keyof typeof DAYS_IN;
    add(match, numberOf(match[1] ?? match[3] ?? "") * DAYS_IN[unit]);
  }
  for (const [pattern, days] of INTERVALS) for (const match of text.matchAll(pattern)) add(match, days);
  return found;
}

function boundOf(before: string, after: string): Quantity["bound"] {
  if (wording("at-most-before").test(before) || wording("at-most-after").test(after)) return "below";
  return wording("at-least-before").test(before) || wording("at-least-after").test(after) ? "above" : null;
}

function readNumber(text: string, match: RegExpExecArray, floor: number): Quantity & { leads: boolean } {
  const written = numberOf(match[0]);
  const numberEnd = match.index + match[0].length;
  const before = text.slice(Math.max(floor, match.index - REACH), match.index);
  const after = text.slice(numberEnd, numberEnd + REACH);
  const bounded = /^ or (?:more|fewer|less)\b/.exec(after)?.[0].length ?? 0;
  const trailing = unitAfter(after.slice(bounded));
  const leading = trailing ? null : unitBefore(before.replace(/(?<=grades? )[≥≤<>]=? ?$/i, ""));
  const isRatio = leading?.[0].unit === "ratio";
  const lead = isRatio && !match[0].includes(".") ? null : leading;
  const cycles = COUNTS_CYCLES.test(after) ? unitAfter("cycles")?.[0] : undefined;
  const unit = trailing?.[0] ?? lead?.[0] ?? cycles ?? BARE;
  const end = numberEnd + (trailing ? bounded + trailing[1] : 0);
  return {
    ...unit,
    // The words of `HR for death, 0.78` stay to be read as words.
    start: match.index - (lead && !isRatio ? lead[1] : 0),
    end,
    written,
    value: written * unit.factor,
    bound: boundOf(before, bounded ? after : text.slice(end, end + REACH)),
    rough: wording("roughly").test(before),
    spelt: !/\d/.test(match[0]),
    leads: lead !== null,
  };
}

/** Every number of a folded text with its unit, and every word that says how often, in text order. */
export function quantitiesIn(text: string): Quantity[] {
  const intervals = intervalsIn(text);
  const rest = masked(text, intervals);
  const numbers: ReturnType<typeof readNumber>[] = [];
  for (const match of rest.matchAll(NUMBER)) {
    const floor = numbers.at(-1)?.end ?? 0;
    // The digit of `5-HT3` is part of a name.
    const isName = /^-[A-Z]{2}/.test(rest.slice(match.index + match[0].length).slice(0, 4)) && match[0].length === 1;
    if (match.index >= floor && !isName) numbers.push(readNumber(rest, match, floor));
  }
  const share = (bare: Quantity, { unit, kind, factor }: Unit) =>
    Object.assign(bare, { unit, kind, factor, value: bare.written * factor });
  const gap = (first: Span, second: Span) => rest.slice(first.end, second.start);
  for (const [index, number] of numbers.entries()) {
    const previous = numbers[index - 1];
    if (!number.unit && previous?.leads && previous.kind !== "statistic" && SHARING.test(gap(previous, number))) {
      Object.assign(share(number, previous), { leads: true });
    }
  }
  for (const [index, number] of [...numbers.entries()].reverse()) {
    const next = numbers[index + 1];
    const between = next ? gap(number, next) : "";
    // A comma also parts a year or a count from a figure, and a slash a count from its total.
    if (!number.unit && next && !next.leads && between !== ", " && SHARING.test(between)) share(number, next);
  }
  for (const [index, number] of numbers.entries()) {
    const previous = numbers[index - 1];
    const goesOn = previous?.unit === INTERVAL.unit && SHARING.test(gap(previous, number));
    const isEvery = EVERY.test(rest.slice(Math.max(0, number.start - REACH), number.start));
    if (number.kind === "time" && (isEvery || goesOn)) Object.assign(number, { unit: INTERVAL.unit, kind: "schedule" });
  }
  return [...intervals, ...numbers.map(({ leads, ...quantity }) => quantity)].sort((a, b) => a.start - b.start);
}
