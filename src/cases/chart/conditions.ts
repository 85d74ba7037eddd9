import { readdirSync } from "node:fs";
import type { Chart, Stated } from "../../domain/case/chart.js";
import { once } from "../../domain/once.js";
import { resourcePath } from "../../domain/resources.js";
import { type PatternRule, readPatternRules } from "../../domain/rules.js";
import type { Note } from "../note/note.js";
import { findAll, type Match, opening, overlapping, type Span, words } from "../note/wording.js";
import { findAsking } from "../question/question.js";
import { isCued } from "./condition-cues.js";
import { type Listing, listingsIn } from "./denied-lists.js";

const WRITER_IS_PATIENT = words(
  "i(?: am|'?m) (?:on|having|getting|being treated)|i (?:have|had) (?:\\w{2,12} ){0,3}(?:cancer|chemo\\w{0,7}|\\w{3,12}oma|leuka?emia)|my (?:chemo\\w{0,7}|cancer)",
);
/** "Dad had chemo last week" tells of the patient, and not of the patient's father. */
const PARENT_IS_PATIENT = opening("mum|mom|dad");
/** In "no fever, can't pee" the second is a complaint, and no item of a denied list. */
const INABILITY = opening("can'?t|cannot|unable|not");

interface ConditionRule extends PatternRule {
  /** One of a medical history, as against a symptom or a finding. */
  isDisease: boolean;
}

/** The subject of a general question. */
export const PEOPLE = "(?:patients|people|adults|children)";
/** "In neutropenic patients with fever, which antibiotic?" asks from its first word. */
const OF_PEOPLE = opening(` ?(?:in|for|among) (?:[\\w-]{2,16} ){0,2}${PEOPLE}`);

/** The rules of every `chart-*.yaml`, as whole words of folded text. A group named `absent` is a denial: "afebrile". */
export const loadConditionRules = once((): readonly ConditionRule[] =>
  readdirSync(resourcePath("rules"))
    .filter((file) => /^chart-.+\.yaml$/.test(file))
    .flatMap((file) => readPatternRules(file).map((rule) => ({ ...rule, isDisease: file === "chart-diseases.yaml" })))
    .map((rule) => ({ ...rule, pattern: words(...rule.patterns) })),
);

/** What a turn says of each symptom, sign and other disease of this patient. */
export function readConditions(note: Note, turn: number): Chart["conditions"] {
  const asking = findAsking(note);
  const isAnothers = othersIn(note);
  // A line break inside a sentence is an editor's wrap, which may fall between "leg" and "weakness".
  const unwrapped = note.sentences.map((sentence) => note.slice(sentence).replace(/\n(?!$)/g, " ")).join("");
  const found = loadConditionRules().map((rule) => ({ ...rule, matches: findAll(rule.pattern, unwrapped) }));
  const listingOf = listingsIn(
    note,
    found.flatMap(({ isDisease, matches }) => (isDisease ? matches : [])),
  );
  const conditions: Chart["conditions"] = {};
  for (const { id, isDisease, matches } of found) {
    for (const match of matches) {
      if (turn === 1 && isSearchedFor(note, match)) continue;
      const supposed = isCued(note, match, "supposed-before");
      const isOwn = isDisease && isCued(note, match, "possessed-before") && !isCued(note, match, "unreal-after");
      if (isAnothers(match) || (!supposed && !isOwn && isOfNobody(note, match, asking))) continue;
      const state = (isDisease ? stateOfDisease : stateOf)(note, match, listingOf(match, isDisease));
      if (!state) continue;
      const words = note.text.slice(match.start, match.end);
      const stated: Stated = { state, turn, words, ...(supposed && { supposed }) };
      const known = conditions[id];
      const outweighs = !known || weightOf(stated, isDisease) > weightOf(known, isDisease);
      if (outweighs || isCued(note, match, "ended-after")) conditions[id] = stated;
    }
  }
  return conditions;
}

/**
 * Of one turn's mentions the weightiest stands: "no fever yesterday, fever today" is a fever.
 * A stroke in the past counts though another is suspected, while a past symptom gives way to a suspected one.
 */
function weightOf({ state, supposed }: Stated, isDisease: boolean): number {
  return supposed ? 4 : { denied: 0, past: isDisease ? 3 : 1, suspected: 2, present: 5 }[state];
}

function othersIn(note: Note): (span: Span) => boolean {
  const isWriters = WRITER_IS_PATIENT.test(note.folded);
  const isParents = !isWriters && PARENT_IS_PATIENT.test(note.folded);
  return (span) =>
    (!isParents && !note.concernsCase(span)) ||
    isCued(note, span, "other-person-before") ||
    (isWriters && isCued(note, span, "writers-relative-before"));
}

function isSearchedFor(note: Note, match: Match): boolean {
  return note.sentences.length === 1 && isCued(note, match, "topic-before") && isCued(note, match, "topic-after");
}

/** A warning, a risk, or the subject of a general question. */
function isOfNobody(note: Note, match: Match, asking: readonly Span[]): boolean {
  if (isCued(note, match, "unreal-before", "unreal-after")) return true;
  const isOfPeople = OF_PEOPLE.test(note.slice(note.sentenceOf(match)));
  if (overlapping(asking, isOfPeople ? note.sentenceOf(match) : match).length === 0) return false;
  if (isCued(note, match, "own-before", "own-after", "wondered-before")) return false;
  return isOfPeople || isCued(note, match, "asked-before", "asked-after");
}

/** Undefined where a denial says nothing of the disease itself. */
function stateOfDisease(note: Note, match: Match, listing: Listing): Stated["state"] | undefined {
  const isExcluded = isCued(note, match, "excluded-after") && isCued(note, match, "excluded-before");
  const state = isExcluded || isCued(note, match, "unsuggested-before") ? "denied" : stateOf(note, match, listing);
  if (state !== "denied") return state;
  const isUnsure = listing === "in doubt" || listing === "after its end";
  if (isUnsure && !isCued(note, match, "denied-before", "denied-after")) return "suspected";
  if (isCued(note, match, "implied-before", "implied-after", "possessed-before")) return "past";
  return isCued(note, match, "narrowed-before", "narrowed-after") ? undefined : state;
}

function stateOf(note: Note, match: Match, listing: Listing): Stated["state"] {
  if (isCued(note, match, "ended-after")) return "past";
  if (listing === "denied" || isDenied(note, match)) return "denied";
  if (listing === "in doubt") return "suspected";
  if (isPast(note, match)) return "past";
  return note.context.has(match, "suspected") || isCued(note, match, "wondered-before") ? "suspected" : "present";
}

function isDenied(note: Note, match: Match): boolean {
  if (match.groups.absent !== undefined || isCued(note, match, "denied-before", "denied-after")) return true;
  if (INABILITY.test(match.text) && note.before(match, 2) === ", ") return false;
  // A cue among the condition's own words is none: "not able to walk" denies nothing.
  const { start, end } = note.context.withCue(match, "negated");
  return end > match.end || (start < match.start && !isCued(note, match, "undenied-before"));
}

function isPast(note: Note, span: Span): boolean {
  // A cue of history that comes later is left out: in "fever, lymphoma diagnosed in 2019" it dates the cancer.
  const followsHistory = note.context.withCue(span, "history").start < span.start;
  if (followsHistory && !isCued(note, span, "lasting-before")) return true;
  if (isCued(note, span, "had-before") && isCued(note, span, "occasion-after")) return true;
  return isCued(note, span, "past-before", "past-after");
}
