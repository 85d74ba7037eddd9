import type { Biomarker } from "../../domain/case/case-facts.js";
import { biomarkerValue } from "../../domain/case/case-sources.js";
import type { Vocabulary } from "../../domain/library/vocabulary.js";
import { isCorrection } from "../note/correction.js";
import { Note } from "../note/note.js";
import { closing, type Span, words } from "../note/wording.js";
import { readAwaitedResults } from "./awaited-results.js";
import { readFamilyVariantResult } from "./family-variant.js";
import { findMarkerNames, type MarkerName } from "./marker-names.js";
import { type MarkerResult, readResult } from "./marker-result.js";
import { mergeBiomarkers, withFamilyMembers } from "./marker-updates.js";
import { withStrayVariants } from "./stray-variants.js";
import { withSwappedMarker } from "./swapped-markers.js";
import { readVariant } from "./variants.js";

type Status = NonNullable<MarkerResult["status"]>;

/** What the words before a marker say of it. `listed` is a finding only where nothing else speaks. */
type Lead = Status | "listed" | "tested";

/** Words that may stand between a lead and its marker: "no [known activating] EGFR mutation". */
const BETWEEN =
  "(?:(?:an?|any|the|known|detectable|activating|sensiti[sz]ing|actionable|targetable|germline|somatic|pathogenic|deleterious|classic(?:al)?|common|uncommon|either|both|evidence of|(?:mutations?|variants?|alterations?) (?:in|of)|(?:mutacion|fusion|alteracion)(?:es)? (?:en|de)|(?:reordenamiento|translocacion|amplificacion|sobreexpresion) de|\\w{0,4}[a-z]\\d{2,4}[a-z]|exon \\d\\d \\w{3,9}(?: in| of)?) ){0,4}";

function leading(...phrases: string[]): RegExp {
  return closing(`(?:${phrases.join("|")})[ :(-]{0,3}${BETWEEN}`);
}

const LEADS: [Lead, RegExp][] = [
  [
    "unknown",
    leading(
      "with (?:or|and) without|regardless of|irrespective of|test(?:ing)? for|check(?:ing)?(?: for)?|look(?:ing)? for|hoping for|unknown|(?<!what |about |and )if",
    ),
  ],
  ["tested", leading("tested for")],
  ["pending", leading("awaiting|waiting (?:for|on)|sent(?: for)?|ordered|pendiente(?: de)?|(?<=^|[,;] )pending")],
  [
    "negative",
    leading(
      "no|not|non|nor|neither|without|w/o|(?:neg|negative|wild[ -]?type|wt) for|(?:absence|lack) of|lack(?:s|ing)?",
      "(?:not|n't) (?:have|harbou?r|carry|express|show)|(?<=^|[,;(] ?|with |have |and |or )(?:wild[ -]?type|unmutated)|sin|ni|negativo para|ausencia de|no (?:se (?:detect|identific|observ)\\w{1,4}|presenta|tiene|hay)",
      "无|不是|不伴|没有|(?:未|没有?)(?:见|检出|检测到|检测出|发现|查到|查出)",
    ),
  ],
  [
    "positive",
    leading(
      "(?:pos|positive) for|harbou?r(?:s|ing)?|carr(?:ies|ying|ier of)|(?:mutations?|variants?|alterations?|fusions?|rearrangements?|translocations?|deletions?|insertions?|amplification|overexpression) (?:in|of|involving)",
      "(?<=^|[,;(] ?|with |has |an? )(?:mutated|mutant|amplified|germline|somatic)|(?:mutacion(?:es)?|(?:delecion|insercion) (?:del|en el) exon \\d\\d|reordenamiento|amplificacion|sobreexpresion|fusion|translocacion) (?:en|de)|positiv[oa] para|portadora? de|expressing|express",
    ),
  ],
  ["listed", leading("with|w/|shows?|showed|showing|revealed|reveals|found|has|ngs|ctdna|mutations|molecular|con")],
];

/** What joins two markers of a list: "ALK, ROS1 and RET", "ER/PR", "EGFR- or ALK-positive", "(HER2)". */
const LINK = /^ ?(?<comma>,)? ?(?<word>and\/or|and|or|nor|y|e|o|ni|[&+/(]|和|及|与|或)? ?$/;

/** "EGFR- or ALK-positive": the hyphen waits for the next marker's status, and is no minus. */
const SUSPENDED_HYPHEN = /^-,? (?:or|and) $/;

/** After a marker with no result of its own, a noun shows that it only describes: "no PR bleeding". */
const ENDS_ITS_PHRASE =
  /^ ?(?:$|[,.;:)/?\n&]|(?:and|or|nor|but|in|on|by|who|y|ni|tumou?rs?|cancers?|disease)\b|[^ -~])/;

const DENIAL = closing("(?:not|non|no|without)[ -]");

const LONGEST_RESULT = 90;
const LONGEST_LEAD = 70;

interface Reading {
  marker: MarkerName;
  result: MarkerResult;
  lead: Lead | null;
  /** Where the lead starts, or else the name. */
  start: number;
  /** How the next marker is joined to this one, if it is. */
  link: "comma" | "conjunction" | null;
  describesANoun: boolean;
  /** "not" stands straight before the name. */
  isDenied: boolean;
  status: Status | null;
}

/** The biomarkers that a text gives a status. It suits a guideline's heading as well as a case. */
export function readBiomarkers(text: string, vocabulary: Vocabulary): Biomarker[] {
  // Guidelines set genes in italics, which Markdown writes as "*BRAF* V600E".
  return biomarkersOf(new Note(text.replaceAll("*", ""), vocabulary));
}

const AS_WELL = words("also|too|as well|in addition|now|acquired|tambien");

/** A turn's results, joined with those of earlier turns. */
export function readCaseBiomarkers(note: Note, told: readonly Biomarker[]): Biomarker[] {
  const named = [...readFamilyVariantResult(note), ...biomarkersOf(note)];
  const earlier = withSwappedMarker(note, told, named);
  const later = named.length > 0 ? withFamilyMembers(named, note.trail) : readAwaitedResults(note, earlier);
  // A corrected variant takes the place of the earlier one, where a new one would join it.
  const isReplaced = ({ name }: Biomarker) => later.some((marker) => marker.name === name && marker.variant);
  const replaces = isCorrection(note) && !AS_WELL.test(note.folded);
  const merged = mergeBiomarkers(replaces ? earlier.filter((marker) => !isReplaced(marker)) : earlier, later);
  return withStrayVariants(note, merged);
}

function biomarkersOf(note: Note): Biomarker[] {
  const markers = findMarkerNames(note);
  const readings = markers.map((marker, index) => readMarker(note, marker, markers.slice(index + 1, index + 4)));
  carryLeadsForward(readings);
  for (const [index, reading] of [...readings.entries()].reverse())
    reading.status = decide(reading, readings[index + 1]);
  const found = readings.flatMap((reading, index) => {
    const reported = note.concernsCase(reading.marker) ? report(note, reading) : [];
    for (const marker of reported) note.trail.cite(`biomarker ${biomarkerValue(marker)}`, wordsOf(readings, index));
    return reported;
  });
  return mergeBiomarkers([], found);
}

/** How many markers of a list are quoted on the way to the status that they share. */
const LONGEST_LIST = 12;

/** A marker with its result, or with the words before or after its list that give one. */
function wordsOf(readings: readonly Reading[], index: number): Span | undefined {
  const [reading, ...rest] = readings.slice(index, index + LONGEST_LIST);
  if (!reading) return undefined;
  const hasOwn = ({ result, lead, marker, link }: Reading) => result.length > 0 || lead || marker.implied || !link;
  const last = [reading, ...rest].find(hasOwn) ?? reading;
  return { start: reading.start, end: last.marker.end + last.result.length };
}

function readMarker(note: Note, marker: MarkerName, following: readonly MarkerName[]): Reading {
  const next = following.find(({ end }) => end > marker.end);
  const ahead = note.after(marker, LONGEST_RESULT);
  const reachesNext = next !== undefined && next.start - marker.end <= ahead.length;
  const tail = reachesNext ? ahead.slice(0, next.start - marker.end) : ahead;
  const isSuspended = reachesNext && SUSPENDED_HYPHEN.test(tail) && /^-[a-z]{3}/.test(note.after(next, 4));
  const isJoinedByPlus = reachesNext && tail === " + ";
  const result = readResult(marker.name, isSuspended || isJoinedByPlus ? "" : tail);
  const rest = tail.slice(isSuspended ? 1 : result.length).replace(/^\)/, "");
  const link = reachesNext ? LINK.exec(rest)?.groups : undefined;
  const before = note.before(marker, LONGEST_LEAD);
  const [lead = null, leadPattern] = LEADS.find(([, pattern]) => pattern.test(before)) ?? [];
  const leadWords = lead === "listed" || result.status ? "" : (leadPattern?.exec(before)?.[0] ?? "");
  return {
    marker,
    result,
    lead,
    start: marker.start - leadWords.length,
    link: link ? (link.word ? "conjunction" : "comma") : null,
    describesANoun: result.length === 0 && !link && !ENDS_ITS_PHRASE.test(tail),
    isDenied: DENIAL.test(before),
    status: null,
  };
}

/** "negative for EGFR, ALK and ROS1", but not the KRAS of "no EGFR mutation, KRAS G12C". */
function carryLeadsForward(readings: readonly Reading[]): void {
  for (const [index, reading] of readings.entries()) {
    const next = readings[index + 1];
    if (!next || next.lead || !reading.link || reading.result.status) continue;
    const goesOn = reading.link === "conjunction" || !next.result.altered || next.link === "conjunction";
    if (!goesOn) continue;
    next.lead = reading.lead;
    if (reading.lead && reading.lead !== "listed" && !next.result.status)
      next.start = Math.max(reading.start, next.start - LONGEST_LEAD * 2);
  }
}

function decide(
  { marker, result, lead, link, describesANoun, isDenied }: Reading,
  next: Reading | undefined,
): Status | null {
  if (lead === "unknown" && result.status !== "pending") return lead;
  if (lead === "tested") return result.status ?? "unknown";
  // "not MSI-high", "non-HER2-positive"
  if (result.status === "positive" && isDenied) return "negative";
  if (result.status) return result.status;
  if (describesANoun && !marker.implied) return null;
  if (lead && lead !== "listed") return lead;
  if (marker.implied) return marker.implied;
  if (link && next?.status && takesStatusOf(result, lead, link, next)) return next.status;
  if (result.altered) return "positive";
  return lead === "listed" && !marker.isHomonym ? "positive" : null;
}

/** "EGFR/ALK wild type" and "EGFR mutation and ALK fusion negative" share a status; "KRAS mutant, BRAF wt" does not. */
function takesStatusOf(result: MarkerResult, lead: Lead | null, link: Reading["link"], next: Reading): boolean {
  if (result.altered)
    return !result.variant && link === "conjunction" && next.result.altered && !(next.result.variant && lead);
  const isOwnFinding = next.result.variant !== null && next.status === "positive";
  return !(link === "comma" && (isOwnFinding || next.marker.implied));
}

function report(note: Note, { marker, result, status }: Reading): Biomarker[] {
  if (!status || status === "unknown") return [];
  // "HR+" is reported as its usual member; "HR-" rules out both.
  if (marker.name === "HR") return (status === "negative" ? ["ER", "PR"] : ["ER"]).map((name) => ({ name, status }));
  const variant = result.variant ?? variantBefore(note, marker);
  return [{ name: marker.name, status, ...(variant ? { variant } : {}) }];
}

/** "L858R EGFR mutation", "an exon 19 deletion in EGFR". After a comma, the variant is another gene's. */
const VARIANT_BEFORE = closing(
  "(?<=^|[,;(] ?|with |an? |has )(?:[a-z]\\d{2,4}[a-z]|exon \\d\\d(?: \\w{3,10})?|(?:delecion|insercion) (?:del|en el) exon \\d\\d) (?:(?:mutations?|variants?) )?(?:in |of |de )?(?:the )?",
);

function variantBefore(note: Note, marker: MarkerName): string | null {
  const written = VARIANT_BEFORE.exec(note.before(marker, LONGEST_LEAD))?.[0];
  return (written && readVariant(written)?.variant) || null;
}
