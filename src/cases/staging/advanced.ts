import type { Claim } from "../note/claim.js";
import type { Note } from "../note/note.js";
import { opening, words } from "../note/wording.js";

export const CALLED_ADVANCED = "called-advanced";

const ADVANCED = words(
  "(?<!(?:locally|regionally|loc)[ -])advanced(?![ -](?:age|directive|care|practice))|(?<!localmente )avanzad[oa]|(?<!局部)晚期",
);
const OF_THE_DISEASE = opening("[ -](?:stage|disease)");

/** "Advanced ovarian cancer", "cáncer de ovario avanzado", and not "advanced dementia". */
export function findAdvanced(note: Note): Claim[] {
  const cancers = note.mentionsOf("cancer").filter((mention) => note.concernsCase(mention));
  const span = note.findAffirmed(ADVANCED).find((word) => {
    const isBeside = cancers.some(({ start, end }) =>
      word.text === "advanced"
        ? start >= word.end && /^ (?:[\w+-]+ )?$/.test(note.slice({ start: word.end, end: start }))
        : Math.abs(start - word.end) <= 1 || Math.abs(word.start - end) <= 1,
    );
    return isBeside || OF_THE_DISEASE.test(note.after(word, 12));
  });
  return span ? [{ id: CALLED_ADVANCED, spans: [span] }] : [];
}
