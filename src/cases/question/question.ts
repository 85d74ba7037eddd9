import type { Note } from "../note/note.js";
import { findAll, opening, overlapping, type Span, words } from "../note/wording.js";

/** Words that open a question or a request, whether or not it ends in a question mark. */
const ASKS = [
  "what'?s?|which (?!was|is|were|showed|has|had)\\w{1,20}|how|should (?:i|we|s?he)|would you|can (?:i|we|you)|do (?:i|we|you)|is there|are there|does s?he|any (?:role|data|evidence|point|thoughts)",
  "please|pls|advise|tell me|give me|remind me|summari[sz]e|list|explain|compare|question|options|thoughts|next steps?|best (?!response|supportive)\\w{1,20}|wondering|(?:need|want|seeking) (?:advice|to know)|recommendations?",
  "que|cual|como",
];
const OPENS_A_QUESTION = opening(`[\\s*-]{0,4}(?:(?:and|so|but|ok),? )?(?:${ASKS.join("|")})`);
/** The subject comes before the asking word: "To lower her risk, which drug?" */
const LEADS_INTO_A_QUESTION = opening(
  " ?(?:(?:by|in|at|for) (?:how|what|which)|(?:for|to) (?:lower|reduc|prevent)\\w{0,3})",
);
const ASKS_WITHIN = new RegExp(
  `[,;:] (?:(?:and|so|but) )?(?:${ASKS[0]}|please|options|next steps?)(?![a-z])|¿|请问|如何|怎么|是否|什么|哪`,
);

/** The last words of a run-on case are its question: "67F, mCRC, FOLFOX x12, [next?]" */
const LAST_CLAUSE = /[,;]| - |: (?=dos)/;
const LEAST_CLAUSES_OF_A_RUN_ON = 2;

/** The parts of the text that ask something. */
export function findAsking(note: Note): Span[] {
  const asking = findQuestions(note);
  if (asking.length > 0 || note.text.length > SHORT_TURN) return asking;
  // A search phrase, "olaparib dose in ovarian cancer", or a case that trails off, "... FOLFOX x12. next line".
  const last = note.sentences.findLast((sentence) => note.slice(sentence).trim() !== "");
  if (!last) return [];
  const text = note.slice(last);
  const isPhrase = last.start === 0 && !LAST_CLAUSE.test(text) && !TELLS_OF_A_PATIENT.test(text);
  const start = last.start + (findAll(LAST_CLAUSE, text).at(-1)?.end ?? 0);
  return isPhrase || TRAILING_QUESTION.test(note.folded.slice(start, last.end)) ? [{ start, end: last.end }] : [];
}

const TELLS_OF_A_PATIENT = words(
  "s?he|his|her|pt|patient|s/p|had|has|now|\\d{1,3} ?(?:yo|[mf])|got|on|after|post|finished|completed|started|received",
);
const TRAILING_QUESTION = opening(
  " ?(?:next(?! week| month)|(?:first|second|third|1st|2nd|3rd)[ -]line\\W{0,2}$|[1-3]l\\W{0,2}$|(?:neo)?adjuvant\\W{0,2}$|plan\\W{0,2}$|(?:what )?dos(?:e|ing)|management|treatment\\W{0,2}$)",
);

function findQuestions(note: Note): Span[] {
  return note.sentences.flatMap((sentence) => {
    const text = note.slice(sentence);
    if (OPENS_A_QUESTION.test(text) || (text.endsWith("?") && LEADS_INTO_A_QUESTION.test(text))) return [sentence];
    const within = ASKS_WITHIN.exec(text);
    if (within && /^[,;:]/.test(within[0])) return [{ start: sentence.start + within.index, end: sentence.end }];
    if (!within && !text.endsWith("?")) return [];
    const breaks = findAll(LAST_CLAUSE, text.slice(0, within?.index));
    const isRunOn = breaks.length >= LEAST_CLAUSES_OF_A_RUN_ON && note.mentionsIn(sentence, "cancer").length > 0;
    return [{ start: sentence.start + (isRunOn ? (breaks.at(-1)?.end ?? 0) : 0), end: sentence.end }];
  });
}

/** Up to this many characters, a turn is its own question. */
const SHORT_TURN = 240;
const LONGEST_QUESTION = 1000;

export function questionText(note: Note, asking: readonly Span[]): string {
  if (note.text.length <= SHORT_TURN) return note.text.trim();
  const asked = note.sentences.filter((sentence) => overlapping(asking, sentence).length > 0);
  // A long note that asks nothing is about its diagnosis.
  const diagnosis = note.mentionsOf("cancer").find((mention) => note.affirms(mention));
  const chosen = asked.length > 0 ? asked : [note.sentenceOf(diagnosis ?? { start: 0, end: 1 })];
  const text = chosen.map(({ start, end }) => note.text.slice(start, end).trim()).join(" ");
  return text.slice(-LONGEST_QUESTION);
}
