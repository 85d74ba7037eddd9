import type { Chart, Measured } from "../../domain/case/chart.js";
import { isInRange, QUANTITIES, type QuantityName } from "../../domain/case/quantities.js";
import type { Said } from "../../domain/case/said.js";
import type { Note } from "../note/note.js";
import { opening } from "../note/wording.js";
import { converted } from "./amounts.js";
import { isOfPatient } from "./value-context.js";
import { findNamedFigures, type NamedFigure } from "./value-names.js";
import { BOUND } from "./value-series.js";
import { dayOf, TIMES, type Time, timeOf } from "./value-time.js";

/** What shows a bare number to be something else: a dose, a multiple, a span of time, a count, or a mutation's exon. */
const OTHER_UNIT = opening(
  "[ -]?(?:m?c?g|gm|grams?|meq|m[lm]|i?u|units?|tab(?:let)?s?)",
  " ?(?:[x×*](?! ?\\d{1,2} ?d)|[x×*] ?10\\d?|times|-?fold|uln)",
  "[ -]?(?:hrs?|hours?|days?|wks?|weeks?|mos?|mths?|months?|y/?o|yrs?|years?|cycles|doses|[ap]m)(?! ?\\d)|[hdy]|st|nd|rd|th|s",
  " ?(?:dias?|semanas?|meses|anos|天|周|年|个月|小时)",
  " (?:nodes?|point|of \\d+|or \\d)| ?/ ?\\w{1,9}|\\+|:\\d\\d|e[+-]?\\d+",
  "[ -]?(?:del(?:etion)?|ins(?:ertion)?|mut\\w{0,6}|[a-z]\\d{3}[a-z])",
);
/** "1 dose" is a count, while "Cr 1.4 dose?" asks for one. */
const ONE_OF = opening("1[ -]?(?:dose|cycle)(?! ?[\\d?])");
/** An AUC is followed by its schedule and its partner, "x 6" or "/paclitaxel". Only a second AUC puts it in doubt. */
const SECOND_AUC = /^(?: or | to | ?\/ ?)\d(?!\d)/;
/** In characters. Values this far apart are of an account of a whole illness, whose other values may be of any day. */
const ONE_OCCASION = 600;
/** "ANC <0.5" is kept as 0.49, so that it falls on the stated side of a threshold. */
export const INSIDE_BOUND = 0.01;

const CHANGED_TO = /\bto $|[至到]$/;

interface Candidate {
  quantity: QuantityName;
  time: Time;
  day: number | null;
  keepsHighest: boolean;
  isNamed: boolean;
  /** "rose to 2.4" follows whatever was given before it. */
  isChange: boolean;
  start: number;
  measured: Measured;
}

/** The most current value of each quantity that a turn gives, among those that stand. */
export function readValues(note: Note, turn: number, stands = (_said: Said): boolean => true): Chart["values"] {
  const chosen = new Map<QuantityName, Candidate>();
  for (const named of findNamedFigures(note)) {
    const candidate = candidateOf(note, named, turn);
    if (!candidate || !stands(candidate.measured)) continue;
    const rival = chosen.get(candidate.quantity);
    const winner = !rival || prevails(candidate, rival) ? candidate : rival;
    if (rival && onlyOrderDecides(candidate, rival)) winner.measured.oneOfSeveral = true;
    chosen.set(candidate.quantity, winner);
  }
  return Object.fromEntries(Array.from(chosen, ([quantity, { measured }]) => [quantity, measured]));
}

/** Whether the case gives only a bound, as in "eGFR >60", which no formula can use. */
export function isBound({ words }: Measured): boolean {
  return BOUND.test(words.toLowerCase().replace(/ ?\d[^<>]{0,24}$/, ""));
}

/** A value that is restated in another unit differs by its rounding. */
function onlyOrderDecides(later: Candidate, rival: Candidate): boolean {
  const differs = Math.abs(later.measured.value - rival.measured.value) > rival.measured.value * 0.02;
  const isOrdered = later.time !== rival.time || (later.day !== null && rival.day !== null && later.day !== rival.day);
  const follows = later.isChange && later.start - rival.start < ONE_OCCASION;
  return (differs || rival.measured.oneOfSeveral === true) && !isOrdered && !follows && !later.keepsHighest;
}

function prevails(later: Candidate, rival: Candidate): boolean {
  const isSupposed = later.time === "supposed" || rival.time === "supposed";
  if (later.day !== null && rival.day !== null && later.day !== rival.day && !isSupposed && later.time !== "now") {
    return later.day > rival.day && rival.time !== "now";
  }
  const arePresent = [later, rival].every(({ time }) => time === "unstated" || time === "now");
  if (later.keepsHighest && arePresent) return later.measured.value > rival.measured.value;
  if (later.time !== rival.time) return TIMES.indexOf(later.time) > TIMES.indexOf(rival.time);
  return later.isNamed || !rival.isNamed;
}

function candidateOf(note: Note, named: NamedFigure, turn: number): Candidate | null {
  const { rule, name, figure } = named;
  const { quantity } = rule;
  const unit = figure.unit === null || figure.unit === rule.slip ? impliedUnit(note, named) : figure.unit;
  if (!quantity || unit === null) return null;
  const exact = converted(QUANTITIES[quantity], figure.number * (unit.includes("g/") ? rule.massFactor : 1), unit);
  if (exact === null || !isInRange(exact, QUANTITIES[quantity].range) || !isOfPatient(note, named)) return null;
  const bound = BOUND.exec(figure.link);
  const step = bound && !/[≤≥=]/.test(bound[0]) ? INSIDE_BOUND : 0;
  const value = Number((bound?.groups?.below ? exact - step : exact + step).toPrecision(6));
  const time = timeOf(note, named);
  const measured: Measured = {
    value,
    turn,
    words: note.text.slice(name.start, figure.end).replace(/\s+/g, " "),
    ...(time === "past" && { past: true }),
    ...(time === "supposed" && { supposed: true }),
  };
  return {
    quantity,
    time,
    day: dayOf(note, named),
    keepsHighest: rule.keepsHighest,
    isChange: !named.isFirst || CHANGED_TO.test(figure.link),
    start: figure.start,
    isNamed: name.end > name.start,
    measured,
  };
}

/** The one unit in which a bare number is plausible. Where two are, a decimal point rules out the smaller unit. */
function impliedUnit(note: Note, { rule, figure, isListed, limit }: NamedFigure): string | null {
  const after = note.after(figure, Math.min(20, limit - figure.end));
  const isOther = rule.quantity === "targetAuc" ? SECOND_AUC.test(after) : OTHER_UNIT.test(after);
  if (!isListed && (isOther || ONE_OF.test(note.slice(figure) + after))) return null;
  const fitting = Object.entries(rule.unitless).filter(([, range]) => isInRange(figure.number, range));
  const hasDecimals = /[.,]\d\d?$/.test(note.slice(figure));
  return (fitting.length === 1 || hasDecimals ? fitting[0]?.[0] : null) ?? null;
}
