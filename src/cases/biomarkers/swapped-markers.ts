import type { Biomarker } from "../../domain/case/case-facts.js";
import { biomarkerValue } from "../../domain/case/case-sources.js";
import { isCorrection } from "../note/correction.js";
import type { Note } from "../note/note.js";
import { closing, cover } from "../note/wording.js";
import { findMarkerNames, type MarkerName } from "./marker-names.js";

/** "EGFR, [not] ALK" */
const BEFORE_THE_WRONG_NAME = closing("(?:not|no|instead of|rather than|en (?:vez|lugar) de) (?:an? )?|不是|而非");
/** "[it was] EGFR", "not ALK [but] EGFR" */
const BEFORE_THE_RIGHT_NAME = closing("(?:it(?: was| is|'s)|i meant?|but|era|es|sino|quise decir) (?:an? )?|是");
const I_MEANT = closing("(?:i meant|quise decir) ");
const STANDS_ALONE = /^ ?(?:$|[,.;(。-]|(?:and )?(?:not|no|instead|rather|en)\b|而非|不是)/;

/**
 * In "it was EGFR, not ALK", the marker that was meant takes the other's result, but not its variant.
 * Gives the earlier results with that change, beside which the turn's own `stated` results are read as usual.
 */
export function withSwappedMarker(
  note: Note,
  earlier: readonly Biomarker[],
  stated: readonly Biomarker[],
): Biomarker[] {
  const names = earlier.length > 0 ? findMarkerNames(note).filter((name) => note.concernsCase(name)) : [];
  const denied = names.find((name) => name.end > name.start && BEFORE_THE_WRONG_NAME.test(note.before(name, 20)));
  const hasResult = ({ name }: MarkerName) => stated.some((marker) => marker.name === name);
  const meant = names.find(
    (name) =>
      name.name !== denied?.name &&
      (hasResult(name) || STANDS_ALONE.test(note.after(name, 16))) &&
      (isCorrection(note) || BEFORE_THE_RIGHT_NAME.test(note.before(name, 20))) &&
      !note.slice(note.sentenceOf(name)).endsWith("?"),
  );
  if (!meant) return [...earlier];
  const positive = earlier.filter(({ name, status }) => status === "positive" && name !== meant.name);
  const isTheOnlyOne = !hasResult(meant) && positive.length === 1 && I_MEANT.test(note.before(meant, 20));
  const wrong = denied ? earlier.find(({ name }) => name === denied.name) : isTheOnlyOne && positive[0];
  if (!wrong) return [...earlier];
  const kept = earlier.filter(({ name }) => name !== wrong.name);
  if (hasResult(meant) || kept.some(({ name, status }) => name === meant.name && status === wrong.status)) return kept;
  const swapped = { name: meant.name, status: wrong.status };
  note.trail.cite(`biomarker ${biomarkerValue(swapped)}`, cover(meant, denied ?? meant));
  return [...kept.filter(({ name }) => name !== meant.name), swapped];
}
