import type { CaseFacts } from "../domain/case-facts.js";
import type { RedactedText } from "../domain/redacted-text.js";
import type { Terminology } from "../domain/terminology.js";
import { readCase } from "./read-case.js";

/**
 * Reads a case by the core vocabulary, and turns to the imported ones only for a cancer that it lacks. Their long names,
 * such as "Stage IV Lung Adenocarcinoma", would hide the stage and the markers from the rules that read those.
 */
export async function readWithTerminology(
  text: RedactedText,
  earlier: CaseFacts | null,
  terminology: Terminology,
): Promise<CaseFacts> {
  const { core } = terminology;
  const facts = readCase(text, earlier, core);
  const vocabulary = facts.cancer ? core : await terminology.vocabularyFor([text]);
  if (vocabulary === core) return facts;
  const wider = readCase(text, earlier, vocabulary);
  if (!wider.cancer) return facts;
  // Whom a passage is about is told in core concepts, so the nearest of those stands for it under its own name.
  const id = vocabulary.lineage(wider.cancer.id).find((ancestor) => core.get(ancestor)?.kind === "cancer");
  return { ...wider, cancer: { ...wider.cancer, id: id ?? wider.cancer.id } };
}
