import type { Concept } from "../../domain/library/vocabulary.js";
import type { Note } from "../note/note.js";
import { type Span, words } from "../note/wording.js";

const SMALL_CELL_CHANGE = {
  disease: "small-cell-lung-cancer",
  sign: words("(?<!non[ -])small[ -]cell transformation|transform\\w{2,5} (?:in)?to small[ -]cell"),
};

/** Each precursor, with the disease that it leads to, and the words that show it has. */
const PRECURSORS = new Map([
  ["non-small-cell-lung-cancer", SMALL_CELL_CHANGE],
  ["lung-adenocarcinoma", SMALL_CELL_CHANGE],
  [
    "ductal-carcinoma-in-situ",
    { disease: "breast-cancer", sign: words("(?<!minimally |pre-?)invasive|infiltrating|idc|ilc|infiltrante|浸润性") },
  ],
  [
    "smoldering-multiple-myeloma",
    { disease: "multiple-myeloma", sign: words("crab|(?:active|symptomatic) (?:multiple )?myeloma") },
  ],
]);

/** "Invasive carcinoma with DCIS" is breast cancer, and is not treated as DCIS. */
export function pastItsPrecursor(note: Note, cancer: Concept): Concept {
  const precursor = PRECURSORS.get(cancer.id);
  if (!precursor) return cancer;
  const isFact = (span: Span) =>
    !note.context.has(span, "suspected", "hypothetical") && !LOOKS_AHEAD.test(note.slice(note.around(span, 30)));
  const sign = note.findAffirmed(precursor.sign).find(isFact);
  note.trail.cite("cancer", sign);
  return (sign && note.vocabulary.get(precursor.disease)) || cancer;
}

/** "to prevent invasive recurrence", "CRAB negative" */
const LOOKS_AHEAD = words(
  "prevent\\w{0,3}|risk|reduc\\w{1,4}|delay\\w{0,3}|before|until|crab(?: criteria)?:? (?:neg\\w{0,5}|none|absent)",
);
