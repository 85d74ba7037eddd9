import type { Concept } from "../../domain/library/vocabulary.js";
import type { Note } from "../note/note.js";
import { closing, opening, type Span, words } from "../note/wording.js";

/** A place where the note names a cancer, with the weight of the evidence that it is the one in question. */
export interface Candidate extends Span {
  concept: Concept;
  weight: number;
  isPast: boolean;
  isSuspected: boolean;
  /** The organ, where the span holds only a histology. */
  organ?: Span;
}

/** The order of these matters more than their size: tissue outranks a label, and a label outranks a guess. */
export const WEIGHTS = {
  named: 4,
  pieced: 3,
  looseWord: -3,
  siteOfSpread: -2,
  past: -4,
  suspected: -3,
  label: -2,
  pathology: 2,
  origin: 5,
  current: 1.5,
  /** Between equals, the first named leads a note. */
  first: 0.5,
} as const;

/** The weight of a name that nothing marks as new, staged or proven. */
export const PLAINLY_NAMED = WEIGHTS.named;

/** "biopsy", "signed out as", but not a scan that was "read as". */
export const PATHOLOGY = words(
  "biops(?:y|ies|ied|ia)|bx|path(?:ology)?|histology|core|fna|ebus|cytology|proven|confirm\\w{0,3}|病理|活检",
  "aspirate|specimen|pathologist|ihc|flow cytometry|signed out as|(?<!(?:ct|mri|pet|scan|imaging|ultrasound|mammogram|outside)[^.]{0,40})(?:read|reported) as",
);
/** "stage", "newly", "cT2N0". */
const CURRENT = words(
  "stage|estadio|metastatic|new(?:ly)?|now|recurrent|relapsed|diagnosis|dx|[cp]?t[1-4][a-d]? ?n[0-3x]\\w{0,4}|期",
);
/** "metastases from her known", "transformed into", "turned out to be". */
const BEFORE_AN_ORIGIN = closing(
  "(?:(?:metasta\\w{2,4}|mets?|spread|arising|recurrence) (?:from|of)|matching|identical to|(?:transform\\w{2,5}|evolved) (?:in)?to|actually|i meant|turned out to be|reclassified as|revised to|primary is) (?:(?:the|his|her|an?|known|prior|previous|original|\\w{4,10}) ){0,3}",
);
const AFTER_AN_ORIGIN = opening(" (?:primary|origin)");

export function isNamedAsOrigin(note: Note, span: Span): boolean {
  return BEFORE_AN_ORIGIN.test(note.before(span, 60)) || AFTER_AN_ORIGIN.test(note.after(span, 10));
}

/** "Treatment for the lung cancer?" */
const BEFORE_THE_SUBJECT = closing("(?:treatment|therapy|options|line|plan|do) (?:for|about|of) (?:the|his|her) ");
/** "also has low-risk" */
const BEFORE_A_SECOND_CANCER = closing("(?:also (?:has|with)|concurrent|coexisting|unrelated) (?:[\\w-]{1,14} ){0,4}");
const AFTER_A_SECOND_CANCER = opening(",? \\(?(?:on|under) (?:active )?(?:surveillance|observation|watch)");

/** A second cancer that is mentioned in passing counts as little as a past one. */
function isBesideThePoint(note: Note, span: Span): boolean {
  return BEFORE_A_SECOND_CANCER.test(note.before(span, 60)) || AFTER_A_SECOND_CANCER.test(note.after(span, 32));
}

/** "referred to us as", "the chart says", "was told". */
const BEFORE_A_LABEL = closing(
  "(?:(?:referred|sent|sent over|admitted|transferred|label?led|booked|billed|treated|came|remitid[oa]|derivad[oa])(?: (?:in|to|into|from|by)(?: [\\w-]{1,12}){0,3})? (?:as|como)|(?:chart|referral|letter|outside \\w{4,9}) (?:says|said)|was told|外院(?:诊断|考虑)为?)[ :]{0,2}[\"“']?(?:[\\w-]{1,12} ){0,3}",
);

/** 'Referred as "rectal cancer"' is somebody else's word, which the note may go on to overturn. */
function isALabel(note: Note, span: Span): boolean {
  const before = note.before(span, 60);
  return BEFORE_A_LABEL.test(before) || /^["”]/.test(note.after(span, 1));
}

export function weigh(note: Note, span: Span, concept: Concept, base: number): Candidate {
  const isOrigin = isNamedAsOrigin(note, span);
  const isPast = !isOrigin && (note.context.has(span, "history") || isBesideThePoint(note, span));
  const isSuspected = note.context.has(span, "suspected");
  let weight = base;
  if (isOrigin || BEFORE_THE_SUBJECT.test(note.before(span, 40))) weight += WEIGHTS.origin;
  if (isPast) weight += WEIGHTS.past;
  if (isSuspected) weight += WEIGHTS.suspected;
  if (!isOrigin && isALabel(note, span)) weight += WEIGHTS.label;
  if (!isPast && PATHOLOGY.test(note.before(span, 80))) weight += WEIGHTS.pathology;
  if (!isPast && CURRENT.test(note.slice(note.around(span, 30)))) weight += WEIGHTS.current;
  return { start: span.start, end: span.end, concept, weight, isPast, isSuspected };
}
