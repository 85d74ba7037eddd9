import type { Note } from "../note/note.js";
import { type Span, words } from "../note/wording.js";
import { SALT_OR_FORM } from "./medicine-names.js";

/** "5 mg" and "10/325 mg", but not the "9 mg/dL" of a laboratory value. */
export const DOSE = words(
  "\\d{1,5}(?:[.,]\\d{1,3})?(?: ?[-/] ?\\d{1,4}(?:\\.\\d{1,3})?)? ?(?:mg|mcg|[uμ]g|micrograms?|g|units?|iu|meq|毫克)(?: ?/ ?(?:hr?|hour|m2|kg|day|d))?(?! ?/ ?(?:[dm]?l|\\d{1,2} ?ml))",
);

/** A dose, a route or how often. */
export const DOSING = words(
  DOSE.source,
  "(?:\\d{1,2}(?:-\\d{1,2})?|one|two|three|four|five|six) ?(?:times?|x|doses?|veces|tab(?:let)?s?)|x ?\\d{1,2}|(?:q|every |cada )(?:\\d{1,2}(?: ?(?:-|to) ?\\d{1,2})?) ?(?:h|hrs?|hours?|horas|d|days)|\\d{1,2}[ -]hourly",
  "once|twice|(?:a|per|each|every|al|/) ?(?:day|dia|night|morning)|daily|nightly|weekly|at (?:night|bedtime)|diario|[bt]\\.?i\\.?d|q\\.?i\\.?d|qd|od|bd|tds|qds|qhs|qam|nocte|mane",
  "prn|as (?:needed|required)|po|iv|im|injected|sc|sq|subcut|orally|by mouth|patch(?:es)?|transdermal|buccal|sublingual|(?:extended|immediate|modified|slow)[ -]release|每[日天][一二两三四\\d]次",
);

const PART = `(?:${DOSING.source}|${SALT_OR_FORM.source})`;
/** What says how many of the doses that are allowed are taken: ", using about 3 doses a day". */
const ASIDE =
  "(?:for (?:breakthrough )?pain|breakthrough|(?:using|uses|takes|taking|about|up to|max|plus|and|\\+)(?= ?(?:\\d|about)))";
const AFTER = new RegExp(`^(?:[ ,(]{0,3}(?:${PART}|${ASIDE})\\)?){1,16}`);
const BEFORE = new RegExp(`${DOSE.source} (?:of |de )?(?:${PART} ){0,2}$`);
const NEXT_DOSE = new RegExp(`(?:,| and|, and) ${DOSE.source}$`);

/** A medicine's name with its dose: "60 mg of morphine twice a day", "oxycodone 5 mg q4h prn". */
export function withDosing(note: Note, name: Span): Span {
  const following = note.after(name, 160);
  const after = AFTER.exec(following)?.[0] ?? "";
  // The "10 mg" of "morphine 30 mg bid, 10 mg of codeine" is the next medicine's.
  const own = /^ (?:of|de) /.test(following.slice(after.length)) ? after.replace(NEXT_DOSE, "") : after;
  const before = DOSE.test(own) ? "" : (BEFORE.exec(note.before(name, 50))?.[0] ?? "");
  return { start: name.start - before.length, end: name.end + own.length };
}
