import type { Note } from "../note/note.js";
import { type Span, words } from "../note/wording.js";

const MONTH =
  "jan(?:uary)?|feb(?:ruary)?|march|apr(?:il)?|june?|july?|aug(?:ust)?|sept?(?:ember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?";
/** Within its phrase: "cisplatin on Monday", "C1D1 irinotecan". */
const IS_AT_HAND = words(
  "today|tonight|tomorrow|tmrw?|tmr|next (?:week|wk|month)|(?<!last )(?:mon|tues|wednes|thurs|fri|satur|sun)day|due|c1 ?d1|manana|明[天日]",
);
const IS_DATED = words(
  `(?:19|20)\\d\\d(?! ?mg)|\\d{1,2}/\\d{2}(?! ?mg)|\\[date\\w{0,4}\\]|${MONTH}|\\d{1,2} cycles|ago|until|complete`,
);
/** Told after a treatment, these put it in the past: "1L carboplatin, PD." */
const OUTCOME = words(
  "(?<!(?:for|no|in|of) (?:his |her )?)(?:progress\\w{0,3}|pd(?![ -]?l?1)|pod|relaps\\w{1,3}|recurr\\w{2,4}|refractory|ned|pcr(?! ?[\\d+-])|progresion|recaida|recidiva|进展|复发)",
);
const UNDER_A_HISTORY = /(?:(?:prior|previous|past)(?: \w{2,12}){0,2}|history|hx|course) ?:|既往/;
/** "Has had THP, then Enhertu", and both drugs of "imatinib for 2 years, then dasatinib". */
const SEQUEL = words(
  "(?:had|s/p|received|got|x ?\\d{1,2}|for \\d{1,2} (?:years?|months?))[^.;]{0,70} (?:then|followed by|->|→)",
);
/** "FOLFOX x12, bevacizumab" */
const AFTER_CYCLES = /x ?\d{1,2}, $/;
/** "Post-op capecitabine" says when it is given, and not that it was. */
const AFTER_SURGERY = /(?<!(?:had|got|received|s\/p|after) )(?:post[ -]?op(?:erative)?|after (?:surgery|resection)) $/;
/** What a treatment leaves behind: "cisplatin neuropathy". */
const LATE_EFFECT = words("neuropathy|hearing loss|ototoxicity|cardiomyopathy");
/** "Ibrutinib since 2021", "imatinib x 3 years, ongoing". */
const GOES_ON = /^[^,;]{0,24}(?: since |, (?:ongoing|continues|still on it)(?! [a-z]))/;
const HOW_OFTEN = words("daily|nightly|bid|bd|od|qd|maintenance");
const PHRASE_BEFORE = /[^,;]*$/;
const PHRASE_AFTER = /^[^,;]*/;
/** In characters. */
const REACH = 80;
const REACH_OF_AN_OUTCOME = 600;

/** Whether a treatment of cancer that no cue governs is of the past or ruled out. Otherwise it counts as proposed. */
export function timeOfTreatment(note: Note, drug: Span): "past" | "present" | "planned" | "untold" {
  const [before, after] = [note.before(drug, REACH), note.after(drug, REACH)];
  const phrase = `${PHRASE_BEFORE.exec(before)?.[0]} ${PHRASE_AFTER.exec(after)?.[0]}`;
  const mark = note.context.nearest(drug, "negated", "progressed", "planned", "received");
  if (mark !== "negated" && mark !== "progressed" && GOES_ON.test(after)) return "present";
  if (mark && !AFTER_SURGERY.test(before)) return mark === "planned" ? mark : "past";
  if (IS_AT_HAND.test(phrase)) return "planned";
  const ahead = note.folded.slice(drug.end, drug.end + REACH_OF_AN_OUTCOME);
  if (IS_DATED.test(phrase) || UNDER_A_HISTORY.test(before) || AFTER_CYCLES.test(before) || SEQUEL.test(before + after))
    return "past";
  return (OUTCOME.test(ahead) || LATE_EFFECT.test(phrase)) && !HOW_OFTEN.test(phrase) ? "past" : "untold";
}
