import type { Biomarker } from "../../domain/case/case-facts.js";
import { biomarkerValue } from "../../domain/case/case-sources.js";
import type { Note } from "../note/note.js";
import { cover, words } from "../note/wording.js";
import { findMarkerNames } from "./marker-names.js";

/** A bare "she" may still be the relative. */
const OWN_RESULT = words(
  "(?:patient|pt|but s?he|she herself|he himself)(?: herself| himself)?(?: has| also| was)? (?:tested|tests) (?:(?<negative>neg(?:ative)?)|pos(?:itive)?)(?! for (?!it\\b|the same|the famil))",
);
/** In characters, from the gene to the patient's result. */
const FARTHEST = 60;

/** "Her sister is BRCA2+ but the patient tested negative" gives a result for the relative's gene. */
export function readFamilyVariantResult(note: Note): Biomarker[] {
  const [result] = note.find(OWN_RESULT);
  const gene = result && findMarkerNames(note).findLast(({ end }) => end <= result.start);
  if (!result || !gene || result.start - gene.end > FARTHEST || !note.context.has(gene, "family")) return [];
  const marker: Biomarker = { name: gene.name, status: result.groups.negative ? "negative" : "positive" };
  note.trail.cite(`biomarker ${biomarkerValue(marker)}`, cover(gene, result));
  return [marker];
}
