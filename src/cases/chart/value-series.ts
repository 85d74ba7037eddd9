import { closing, EDGE, opening, type Span, words } from "../note/wording.js";
import { type Amount, amountAt, unitAt } from "./amounts.js";

/** An amount at its place in a note. */
export interface Figure extends Span, Pick<Amount, "number" | "unit"> {
  /** The words between it and the name or the figure before it. */
  link: string;
  /** Those of them that are no linking words. */
  unlisted?: Span[];
}

const BELOW = "<|less than|below|under|menor (?:de|a)|低于|小于";
const ABOVE = ">|(?:more|greater|higher) than|above|over|mayor (?:de|a)|高于|大于|超过";
/** "ANC <", before a number. */
export const BOUND = new RegExp(`${EDGE}(?:(?<below>${BELOW})|${ABOVE}|[≤≥]|[<>]=)(?<!->|=>) ?$`);

/** What may stand between a name and its value without limit. Any other word may be the name of something else. */
const LINKING = [
  "levels?|counts?|concentrations?|values?|results?|readings?|measurements?|total|serum|plasma|blood|absolute|percentage|rate|range|limits?",
  "'s|is|was|were|are|be|been|being|has|had|have|of|at|to|as|on|in|with|an?|the|it|its|this|that|which|her|his|and|but|what|if|from|after|fluids|hydration",
  "(?:measur|record|not|report|estimat|calculat|show|reveal|remain|reach|peak|elevat|rais|increas|decreas|reduc|improv|worsen|dropp|climb|jump|declin|recover|prolong|trend|spik|check|recheck|normali[sz])(?:e|ed|es|s|ing)?",
  "found|crept|doubled|tripled|halved|by cockcroft[ -]gault|overnight|transfused|(?:mon|tues|wednes|thurs|fri|satur|sun)day|came|comes|coming|back|went|goes|gone|rose|risen|rises|rising|fell|fallen|falls|falling|drops?|up|down|high|low|normal|stable|within|regular|irregular",
  "(?!daily|weekly)[a-z]{3,14}ly|marked|mild|severe|current|previous|initial|usual|about|around|approx|only|just|still|also|again|very",
  "now|today|tonight|yesterday|morning|am|then|later|repeat|latest|baseline|nadir|peak|max(?:imum)?|last|ago|prior|cycle|night|weeks?|months?|years?|admission|presentation|arrival|diagnosis|home|clinic|room air|oral|axillary|rectal",
  "de|del|es|era|fue|en|con|hasta|hoy|ahora|actual|basal|seric[oa]|subio|bajo",
  BELOW,
  ABOVE,
].join("|");
const LINKING_CHINESE = "计数|总数|水平|最高|最低|[升降][高低]?[至到]|目前|今[日天]|现在?|复查|基线|[为是约达值至从由]";
/** "(WBC)", "(normal 0.6-1.2)" and "[DATE]". A bracket that opens with a lone number holds the value. */
const ASIDE = "[([](?![<>]?[\\d.,]{1,9}(?![\\d.,]| ?(?:-|to ) ?\\d)|now|today)[^()[\\]\\n]{1,60}[)\\]]";
const TIME_WITH_NUMBER = [
  "(?:on )?day \\d{1,2}|\\d{1,2} (?:days?|weeks?|months?|years?) (?:ago|later)",
  "(?:(?:after|before|in|on|at|for) cycle |c)\\d{1,2}(?: ?d\\d{1,2})?(?![.,]?\\d)|\\d{1,2}(?::\\d\\d)? ?[ap]m(?= (?:was|is))",
].join("|");
const LINK_STEP = new RegExp(
  `^(?:${ASIDE}|(?:${TIME_WITH_NUMBER}|${LINKING})(?![a-z])|${LINKING_CHINESE}|\\.(?!\\d)|[ ,;:=~≈|*#"()?≤≥↑↓→，-])`,
);
const OPENS_WITH_TIME = opening(TIME_WITH_NUMBER);
/** A unit before its number: "WBC, 10^9/L: 4.2", "Neutrophils % 20". */
const OPENS_WITH_UNIT = /^(?:[a-zμ]{1,4}\/|[x×]?10[^/]{1,3}\/l|°|%)/;
const LONGEST_LINK = 100;
const ANY_WORD = /^(?:[a-z][a-z']{0,19}(?![a-z\d'])|\p{Script=Han})/u;
const MOST_UNLISTED = 4;
/** Between two figures, a word that is no verb of change is a new subject: "Cr 1.1, pain down to 3". */
const MOVES =
  /^(?:(?!titrat|escalat|switch|chang|mov|delay|dos|start|round|cap|push|taper)[a-z']{2,12}(?:ed|ing|'d)|shot|sank|slid|leapt|since|way|wks?)$/;

/** What leads on from an earlier value to a later one. */
const ONWARD = words(
  "now|today|tonight|currently|this (?:morning|am)|repeat|recheck(?:ed)?|then|to|what if|hoy|ahora|a(?= $)|->|=>|→|至|到|现|目前|今[日天]|复查",
);
const ENDS_NOW = /^ (?:now|today|this morning)/;
const LOOKS_BACK = /from|baseline|prior/;
/** In a table, a flag, a rule or the reference range may stand between a value and its unit. */
const BEFORE_UNIT =
  /^[ |,;"]{0,20}(?:(?:\(?(?:hh?|ll?|high|low)\)?|[*↑↓])[ |,;"]{1,20})?(?:\(?[\d.]{1,6} ?- ?[\d.]{1,6}\)?[ |,;"]{1,20})?\(?(?=[^ ]{0,9}\/)/;
const SEPARATOR = /^(?: {0,20}[,;/|] {0,20}(?:and )?| (?:and|y|over) | {1,20})/;
const OF_A_CHANGE = closing(
  "(?:down|up|fell|rose|(?:dropp|jump|climb|bump|dipp|drift|slipp|improv|worsen)ed|crept|risen|fallen|(?:in|de)creased) ",
);

/** The mark that closes a quoted cell is no sign for inches. "0.00" is as long as "zero", which keeps the offsets. */
function amountIn(text: string, isQuoted: boolean): Amount | null {
  return amountAt((isQuoted ? text.replace('"', "\n") : text).replace(/^zero\b/, "0.00"));
}

/** The next figure before `end`, where linking words, a few others and perhaps its unit lead to it. */
export function figureAfter(folded: string, from: number, end: number): Figure | null {
  let heading: string | null = null;
  const unlisted: Span[] = [];
  for (let start = from; start < Math.min(end, from + LONGEST_LINK); ) {
    const rest = folded.slice(start, end);
    // "Creatinine (mg/dL) 1.4"
    const opens = /^[([]/.test(rest) ? 1 : 0;
    const unit = opens || OPENS_WITH_UNIT.test(rest) ? unitAt(rest.slice(opens)) : null;
    const amount = unit || OPENS_WITH_TIME.test(rest) ? null : amountIn(rest, folded[start - 1] === '"');
    if (amount) {
      const link = folded.slice(from, start);
      const trailing = BEFORE_UNIT.exec(rest.slice(amount.length))?.[0];
      const inColumn = trailing === undefined ? null : unitAt(rest.slice(amount.length + trailing.length))?.unit;
      const figure = { number: amount.number, unit: amount.unit ?? heading ?? inColumn ?? null };
      return OF_A_CHANGE.test(link) ? null : { ...figure, start, end: start + amount.length, link, unlisted };
    }
    heading = unit?.unit ?? heading;
    const step = (opens || !unit ? LINK_STEP.exec(rest)?.[0].length : unit.length) ?? 0;
    const word = step === 0 ? (ANY_WORD.exec(rest)?.[0].length ?? 0) : 0;
    if (word > 0) unlisted.push({ start, end: start + word });
    if (step + word === 0 || unlisted.length > MOST_UNLISTED) return null;
    start += step + word;
  }
  return null;
}

/** In "2.4 today, was 0.9" the "today" belongs to the first figure. */
function leadsOn(folded: string, { link, end, unlisted = [] }: Figure): boolean {
  if (!unlisted.every((word) => MOVES.test(folded.slice(word.start, word.end)))) return false;
  const lead = link.split(/[,;.(] ?(?=[^ ])/).at(-1) ?? "";
  const isOnward = ONWARD.test(lead) || /(?:now|today), $/.test(link) || ENDS_NOW.test(folded.slice(end, end + 20));
  return isOnward && !LOOKS_BACK.test(lead.split(ONWARD).at(-1) ?? "");
}

/** A first figure with those that follow it in time: "0.9 at baseline, now 2.4", "from 0.9 to 2.4". */
export function seriesFrom(folded: string, first: Figure, end: number): Figure[] {
  const found = figureAfter(folded, first.end, end);
  // Between two figures, ">" is an arrow.
  const next = found?.link.trim() === ">" ? { ...found, link: "->" } : found;
  if (!next || !leadsOn(folded, next)) return [first];
  const later = seriesFrom(folded, { ...next, unit: next.unit ?? first.unit }, end);
  return [{ ...first, unit: first.unit ?? next.unit }, ...later];
}

/** A first figure with those that are listed beside it: "120/80", "160 cm and 50 kg", a table's row. */
export function rowFrom(folded: string, first: Figure, end: number): Figure[] {
  const row = [first];
  for (let last = first; ; ) {
    const link = SEPARATOR.exec(folded.slice(last.end, end))?.[0] ?? "";
    const start = last.end + link.length;
    const amount = link === "" ? null : amountAt(folded.slice(start, end));
    if (!amount) return row;
    last = { number: amount.number, unit: amount.unit, start, end: start + amount.length, link };
    row.push(last);
  }
}
