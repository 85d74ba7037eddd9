import type { CaseFacts } from "../domain/case/case-facts.js";
import type { RedactedText } from "../domain/case/redacted-text.js";
import type { Terminology } from "../domain/library/terminology.js";
import type { Vocabulary } from "../domain/library/vocabulary.js";
import { overlapping } from "./note/wording.js";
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
  const namesCancer = facts.sources.some(({ fact, turn }) => fact === "cancer" && turn === facts.turn);
  const vocabulary = namesCancer && facts.confirmed ? core : await terminology.vocabularyFor([text]);
  if (vocabulary === core) return facts;
  const wider = readCase(text, earlier, withImportedCancers(core, vocabulary));
  return wider.cancer && !core.get(wider.cancer.id) ? underCoreCancer(wider, core, vocabulary) : wider;
}

/** Imported names of anything else are left out, and so is one that holds a core name for a cancer. */
function withImportedCancers(core: Vocabulary, wider: Vocabulary): Vocabulary {
  const find = (text: string) => {
    const own = core.find(text);
    const cancers = wider
      .find(text)
      .filter(({ concept }) => concept.kind === "cancer")
      .filter((mention) => overlapping(own, mention).every(({ concept }) => concept.kind !== "cancer"));
    const others = own.filter((mention) => overlapping(cancers, mention).length === 0);
    return [...cancers, ...others].sort((first, second) => first.start - second.start);
  };
  return {
    version: wider.version,
    find,
    get: (id) => core.get(id) ?? wider.get(id),
    lineage: (id) => wider.lineage(id),
    isA: (id, ancestor) => wider.isA(id, ancestor),
  };
}

/** Whom a passage is about is told in core concepts, so the nearest of those stands for the cancer under its own name. */
function underCoreCancer(facts: CaseFacts, core: Vocabulary, wider: Vocabulary): CaseFacts {
  const { cancer } = facts;
  const id = cancer && wider.lineage(cancer.id).find((ancestor) => core.get(ancestor)?.kind === "cancer");
  if (!cancer || !id) return facts;
  const sources = facts.sources.map((source) => (source.value === cancer.id ? { ...source, value: id } : source));
  return { ...facts, cancer: { ...cancer, id }, sources };
}
