import type { Note } from "../note/note.js";
import { findAll, overlapping, type Span, words } from "../note/wording.js";

/** What an earlier denial makes of an entry in a list. */
export type Listing = "denied" | "in doubt" | "after its end" | undefined;

const DENIAL = words(
  "no|without|w/o|nil|den(?:ies|ied)|negative for|free (?:of|from)|pertinent negatives(?: include|:)|absence of|neither|never (?:had|been diagnosed with)|sin|niega",
  "(?:do|does|did|has|have|is)(?:n'?t| not) (?:known to )?(?:have|had|report|show|reveal|indicate|exhibit|mention|experienced?|suffer(?:ed)? from|been diagnosed with)",
);
/** "known personal history of", between a denial and its list. */
const OF_A_HISTORY =
  /^(?: [a-z]{1,12}){0,4}? (?:(?:history|hx|pmhx?|records?|diagnos[ie]s|evidence) of|h\/o|antecedentes de)(?= )/;
const SEPARATOR = /,? (?:(?<or>n?or|and\/or|ni|o)|(?<and>and|y|&))(?= )|,/;
const END_OF_CLAUSE = /[;:]| - |\.?\s?$/;

/** Words that make an entry a statement of its own: "fever to 39", "now confused", "CHF on furosemide". */
const STATES = words(
  "but|however|except|apart|besides|only|just|though|although|now|today|currently|new|known|positive|since|for|on|(?<!(?:mild|moderate)[ -])to|at|in|with(?! (?:end|organ|complic|metast))|w/|s/p|pero|con",
  "s?he|they|i|his|her|patient|pt|who|which|is|are|was|were|has|have|had|does|takes|reports?|presents?|presented|no|not|diabetic(?! [a-z])|hypertensive|febrile|feverish|confused|neutropa?enic|weak|unable",
  "(?<!(?:type|stage|grade|ckd|dm) )\\d{1,4}",
);
/** Where no word closes a list, a grade starts a new statement: "no diabetes, mild COPD". */
const GRADED = words(
  "mild|moderate|severe|stable|(?:un)?controlled|(?:un)?treated|active|prior|previous|old|stage|nyha|metastatic",
);
const LONGEST_ENTRY = 7;

interface Entry extends Span {
  /** The word that joins it to the entry before. */
  joint: "or" | "and" | ", and" | ",";
  text: string;
}

interface DeniedList {
  denial: Span;
  /** The denial is of a history, or has a verb: "no history of", "does not have". */
  isSpeltOut: boolean;
  entries: Entry[];
}

/** How the lists of a note bear on a condition. `diseases` are the spans that name one. */
export function listingsIn(note: Note, diseases: readonly Span[]): (span: Span, isDisease: boolean) => Listing {
  const isNamed = new Uint8Array(note.folded.length);
  for (const { start, end } of diseases) isNamed.fill(1, start, end);
  const namesDisease = ({ start, end }: Span) => isNamed.subarray(start, end).includes(1);
  return (span, isDisease) => {
    const list = listBefore(note, span);
    const [first, ...later] = list?.entries ?? [];
    if (!list || !first) return undefined;
    if (span.start < first.end) return isDisease && list.isSpeltOut ? "denied" : undefined;
    const closing = later.at(-1)?.joint ?? ",";
    if (overlapping(later, span).length === 0) return isDisease && closing !== "," ? "after its end" : undefined;
    const isLong = later.length > 1;
    // A symptom after a bare "no" is left to the stricter cues, since a wrong denial would hide an emergency.
    if (!isDisease) return list.isSpeltOut && isLong && ["or", ", and"].includes(closing) ? "denied" : undefined;
    if (closing === "or") return "denied";
    if (!list.isSpeltOut && !namesDisease(first)) return undefined;
    if (closing !== "," && (list.isSpeltOut || isLong)) return "denied";
    if (later.some(({ text, start }) => start <= span.start && GRADED.test(text))) return undefined;
    // In "PMH: HTN, no DM, CHF, COPD" the denial may be one entry among diseases that the patient has.
    const previous = { start: list.denial.start - 3, end: list.denial.start - 2 };
    const isMidList = previous.start >= note.sentenceOf(span).start && namesDisease(previous);
    const isInHistory = isMidList && note.context.has(previous, "history");
    return isLong && namesDisease(first) && !isInHistory ? "denied" : "in doubt";
  };
}

/** The list that the last denial before a span opens, in its sentence. */
function listBefore(note: Note, span: Span): DeniedList | undefined {
  const sentence = note.sentenceOf(span);
  const found = findAll(DENIAL, note.folded.slice(sentence.start, span.start)).at(-1);
  if (!found) return undefined;
  const denial = { start: sentence.start + found.start, end: sentence.start + found.end };
  const history = OF_A_HISTORY.exec(note.folded.slice(denial.end, span.start))?.[0] ?? "";
  const entries = entriesOf(note, { start: denial.end + history.length, end: sentence.end });
  return { denial, isSpeltOut: history !== "" || found.text.includes(" "), entries: namesOf(entries, span) };
}

function entriesOf(note: Note, range: Span): Entry[] {
  const plain = note.slice(range).replace(/\([^()]{0,60}\)|\n/g, (aside) => " ".repeat(aside.length));
  const clause = plain.slice(0, plain.search(END_OF_CLAUSE));
  const separators = findAll(SEPARATOR, clause);
  return [undefined, ...separators].map((separator, index) => {
    const [start, end] = [separator?.end ?? 0, separators[index]?.start ?? clause.length];
    const { or, and } = separator?.groups ?? {};
    const conjunction = separator?.text.startsWith(",") ? ", and" : "and";
    const joint = or ? "or" : and ? conjunction : ",";
    return { start: range.start + start, end: range.start + end, joint, text: clause.slice(start, end) };
  });
}

function isName(text: string): boolean {
  return !STATES.test(text) && text.trim().split(/ +/).length <= LONGEST_ENTRY;
}

/** The bare names, as far as the first conjunction from the span on. After "or" the sentence may go on: "or PVD is recorded". */
function namesOf(entries: readonly Entry[], span: Span): Entry[] {
  const list: Entry[] = [];
  for (const entry of entries) {
    const isPastClosing = entry.joint === "," && (list.at(-1)?.joint ?? ",") !== ",";
    if (isPastClosing && !entries.some(({ joint, start }) => joint === "or" && start > entry.start)) break;
    if (!isName(entry.text)) {
      const lead = entry.text.slice(0, Math.max(0, span.start - entry.start));
      return entry.joint === "or" && isName(lead) ? [...list, entry] : list;
    }
    if (entry.joint.endsWith("and") && list.at(-1)?.joint === "or") break;
    list.push(entry);
    if (entry.joint !== "," && entry.end >= span.end) break;
  }
  return list;
}
