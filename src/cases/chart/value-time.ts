import type { Note } from "../note/note.js";
import { findAll, opening, words } from "../note/wording.js";
import { isCued } from "./condition-cues.js";
import type { NamedFigure } from "./value-names.js";

/** From the least to the most current. An `earlier` value gives way to another, but alone it may still hold. */
export const TIMES = ["past", "earlier", "unstated", "now", "supposed"] as const;
export type Time = (typeof TIMES)[number];

const REACH = 200;

const AGO =
  "(?:\\d{1,2}|an?|one|two|three|four|six|several|a few) (?:weeks?|wks?|months?|years?|yrs?) (?:ago|earlier|before)";
const LAST = "(?:last|previous|prior) (?:cycle|week|wk|month|year|visit|time|admission)";
/** "in 2019". The redactor leaves "in [DATE]" of "in March". */
const IN_A_MONTH = "(?<=\\bin )(?:(?:19|20)\\d\\d|\\[date[^\\]]{0,40}\\])";
const OCCASION = `${LAST}|${AGO}|${IN_A_MONTH}`;
const PAST = `${OCCASION}|baseline|previous(?:ly)?|prior(?! to)|usual(?:ly)?|normally|at diagnosis|pre-?(?:treatment|chemo|op)|basal|previ[oa]|ciclo anterior|基线|既往|上次|上周期?`;
const EARLIER = "nadir|initial(?:ly)?|on admission|yesterday|\\d days ago|ayer|昨[日天]";
const NOW =
  "now|today|tonight|current(?:ly)?|this (?:morning|am)|repeat|recheck(?:ed)?|latest|most recent|hoy|ahora|actual|目前|今[日天]|现在?|复查";
const TIME = `(?<past>${PAST})|(?<earlier>${EARLIER})|(?<now>${NOW})`;
const TIME_CUE = words(TIME);

/** "baseline serum Cr", "last cycle her nadir ANC". But in "chemo last week ANC 0.3" the time is the chemotherapy's. */
const OPENS_PHRASE = "(?:^|[,;:(.]|\\b(?:with|and|but)) ?(?:(?:at|on|in|during) )?(?:(?:her|his|the) )?";
const QUALIFIES_NAME = "(?=baseline|(?:previous|prior|usual) (?!cycle)|nadir|repeat|current|today|now|[^ -~])";
const TIME_BEFORE = new RegExp(
  `(?:${OPENS_PHRASE}|${QUALIFIES_NAME})(?:${TIME})(?:'s)?,?(?: (?:her|his|the|s?he|had|an?|serum|total|body|nadir))* ?血?清?$`,
);
/** "0.9 at baseline", but not "2.4, baseline 0.9" nor "0.9 now 2.4". */
const TIME_AFTER = opening(
  ` ?\\(?(?:(?:at|on|in|during|with) )?(?:the |her |his )?(?:${TIME})(?![a-z]|(?<=prior|previous|ly|usual) [a-z]|[ :]{0,2}(?:(?:of|was|is|it|up|down|to|at) ){0,2}[\\d~])`,
);
/** What governs the rest of its sentence: "Labs last month:", "Last cycle she had", "admitted in 2019 with", "now". */
const TIME_HEADING = words(
  `(?:labs?|bloods?|results?|tests?|counts?) (?:from |at |of )?(?:${PAST}|${EARLIER}|${NOW})`,
  `(?:${PAST}|${EARLIER}|${NOW})(?:'s)?(?: (?:labs?|bloods|results|counts)|(?<=^ ?[^,;]{1,30}):)`,
  `(?<=^ ?(?:in |during |after )?(?:the |her |his )?)(?:${OCCASION}),? s?he (?:had|was|developed)(?= [^,;]{0,40}(?:with|when|\\())`,
  `(?:admitted|hospitali[sz]ed) (?:in )?(?:${OCCASION}) (?:with|for)`,
  "now|today|presents|comes|returns|again|still",
);
/** "history of hypercalcaemia (Ca 14.5)" */
const IN_A_HISTORY = /(?:history of|h\/o|previous|prior) [a-z ]{3,30}\([^()]{0,30}$/;
/** "70 kg (was 82 kg)", "70 kg, down from 82 kg", before a figure without a name. */
const WAS = /(?:\d[^,;(]{0,16}[(,;] ?(?:(?:s?he|it) )?(?:was|prev\.?|used to be)|\bfrom) (?:about |~)?$/;
/** "doubled from 1.1" gives only the value that it has left. */
export const LEFT_BEHIND = /\bfrom (?:(?:an?|her|his|the|baseline|of|about) ){0,4}(?:\d[^ ]{0,8}(?: [^ ]{1,8})?)?$/;
const IF = /(?:^|[ (])(?:if |si |如果|若)[^,;]{0,60}$/;

const DATE = /\[date(?: (?<sign>[+-]) (?<count>[\d.]{1,6}) (?<unit>day|week|month|year)s?)?\]/;
const DATE_AFTER = new RegExp(`^ ?(?:on |\\()?${DATE.source}(?!:)`);
const DAYS: Partial<Record<string, number>> = { day: 1, week: 7, month: 30.44, year: 365.25 };

function timeIn(groups: Partial<Record<string, string>> | undefined): Time | undefined {
  return TIMES.find((time) => groups?.[time] !== undefined);
}

function timeAfter(note: Note, { figure, limit }: NamedFigure): Time | undefined {
  const cue = TIME_AFTER.exec(note.after(figure, 70));
  if (!cue) return undefined;
  // In "K 4.1 baseline Cr 0.9" the word goes with the next name.
  const touchesNextName = limit < note.sentenceOf(figure).end && limit <= figure.end + cue[0].length + 1;
  return touchesNextName && !/^ (?:at|on|in) /.test(cue[0]) ? undefined : timeIn(cue.groups);
}

/** When a figure held. */
export function timeOf(note: Note, named: NamedFigure): Time {
  const { name, figure, isFirst } = named;
  const before = note.before(name, REACH);
  if (isCued(note, figure, "supposed-before") || IF.test(before)) return "supposed";
  // What is said of the name holds for its first figure, and for both of "from 2.1 to 0.3".
  const isGoverned = isFirst || /from [\d.]/.test(note.slice({ start: name.end, end: figure.start }));
  const link = isFirst ? figure.link : (figure.link.split(/[,;.]|to |and |->|→/).at(-1) ?? "");
  const stated = [
    timeAfter(note, named),
    timeIn(findAll(TIME_CUE, link).at(-1)?.groups),
    isGoverned ? timeIn(TIME_BEFORE.exec(before.slice(-60))?.groups) : undefined,
  ];
  const isLeft = name.start === name.end ? WAS.test(before) : isFirst && LEFT_BEHIND.test(link);
  if (isLeft && !stated.includes("now")) return "past";
  const own = TIMES.find((time) => stated.includes(time));
  if (own || !isGoverned) return own ?? "unstated";
  if (IN_A_HISTORY.test(before)) return "past";
  return timeIn(TIME_CUE.exec(findAll(TIME_HEADING, before).at(-1)?.text ?? "")?.groups) ?? "unstated";
}

/** The day of a figure that its sentence dates, counted from the turn's first date. */
export function dayOf(note: Note, { figure }: NamedFigure): number | null {
  const date = DATE_AFTER.exec(note.after(figure, 40)) ?? findAll(DATE, note.before(figure, REACH)).at(-1);
  if (!date) return null;
  const { sign = "+", count = "0", unit = "day" } = date.groups ?? {};
  return Number(sign + count) * (DAYS[unit] ?? 1);
}
