import { z } from "zod";
import type { Biomarker } from "../../domain/case/case-facts.js";
import type { Concept } from "../../domain/library/vocabulary.js";
import { readCaseBiomarkers } from "../biomarkers/biomarkers.js";
import { findMarkerNames } from "../biomarkers/marker-names.js";
import type { Note } from "../note/note.js";
import { patterns, ruleFields, ruleFile } from "../note/rules.js";
import { closing, opening, type Span, words } from "../note/wording.js";

const phrases = patterns.transform((sources) => words(...sources));

const definingFinding = z.strictObject({
  ...ruleFields,
  from: z.array(z.string()).min(1),
  to: z.string(),
  phrases: phrases.optional(),
  beside: phrases.optional(),
  confirms: z.boolean().default(false),
  examples: z.array(z.string()).min(1),
  nearMisses: z.array(z.string()).min(1),
});

export const loadDefiningFindings = ruleFile("case-defining-findings.yaml", definingFinding);

interface Redefinition {
  cancer: Concept;
  finding: Span;
  confirms: boolean;
}

/** The cancer that a finding makes of the named one: AML with PML::RARA is acute promyelocytic leukemia. */
export function redefine(note: Note, named: Concept, told: readonly Biomarker[]): Redefinition | null {
  for (const { from, to, phrases, beside, confirms } of loadDefiningFindings()) {
    const cancer = note.vocabulary.get(to);
    if (!cancer || !from.includes(named.id) || (beside && !findResult(note, beside))) continue;
    const finding = phrases ? findResult(note, phrases) : findDefiningMarker(note, cancer, told);
    if (finding) return { cancer, finding, confirms };
  }
  return null;
}

/** A finding may have made the known cancer out of this one, whose name a later turn may go on using. */
export function isFormerName(named: Concept, known: Concept): boolean {
  return loadDefiningFindings().some(({ from, to }) => to === known.id && from.includes(named.id));
}

/** Where this turn finds a marker that the cancer presupposes, by its name or as an awaited result. */
export function findDefiningMarker(note: Note, cancer: Concept, told: readonly Biomarker[]): Span | undefined {
  const isDefining = ({ name, status }: Biomarker) =>
    status === "positive" && cancer.targets.includes(name.toLowerCase());
  if (cancer.targets.length === 0) return undefined;
  const marker = readCaseBiomarkers(note, told).find(isDefining);
  if (!marker) return undefined;
  const names = findMarkerNames(note).filter(({ name }) => name === marker.name);
  if (names.length > 0) return names.find((name) => isAResult(note, name));
  return told.some(isDefining) ? undefined : note.sentences[0];
}

const BEFORE_NO_RESULT = closing("(?:if|awaiting|sent|ordered|check(?:ing)?|test(?:ing)?)(?: fish| pcr)?(?: for)? ");
const AFTER_NO_RESULT = opening(
  "(?: fish| pcr)?[ :-]{1,2}(?:is |was )?(?:neg(?:ative)?|not (?:detected|back)|pending|sent|ordered|awaited)",
);

function isAResult(note: Note, span: Span): boolean {
  if (!note.affirms(span) || note.context.has(span, "suspected")) return false;
  return !BEFORE_NO_RESULT.test(note.before(span, 24)) && !AFTER_NO_RESULT.test(note.after(span, 28));
}

function findResult(note: Note, pattern: RegExp): Span | undefined {
  return note.find(pattern).find((span) => isAResult(note, span));
}
