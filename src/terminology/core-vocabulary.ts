import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Concept, ConceptKind, Vocabulary } from "../domain/library/vocabulary.js";
import { resourcePath } from "../domain/resources.js";
import { buildVocabulary, type VocabularySource } from "./build-vocabulary.js";
import { dataLines, parseConceptFile, withInheritedActions } from "./concept-file.js";

const CONCEPT_FILES: readonly [string, ConceptKind][] = [
  ["qualifiers.txt", "qualifier"],
  ["biomarkers.txt", "biomarker"],
  ["cancers.txt", "cancer"],
  ["drugs.txt", "drug"],
  ["supportive-drugs.txt", "drug"],
  ["regimens.txt", "regimen"],
  ["procedures.txt", "procedure"],
  ["findings.txt", "finding"],
  ["topics.txt", "other"],
];

function parseWordList(line: string): [string, string[]] {
  const [label = "", words = ""] = line.split(": ");
  return [label, words.split("; ")];
}

const contentOf = (fileName: string): string => readFileSync(resourcePath(`vocabulary/${fileName}`), "utf8");

/** The cancers alone, without the cost of a matcher. */
export function readCoreCancers(): Concept[] {
  return parseConceptFile(contentOf("cancers.txt"), "cancer", "cancers.txt").map(({ concept }) => concept);
}

/** Reads `resources/vocabulary/`. The version is a digest of the files, so that an index can tell when it is stale. */
export function readCoreSource(): VocabularySource {
  const digest = createHash("sha256");
  const read = (fileName: string) => {
    const content = contentOf(fileName);
    digest.update(content);
    return content;
  };
  const linesOf = (fileName: string) => dataLines(read(fileName)).map((line) => line.text);
  const stated = CONCEPT_FILES.flatMap(([fileName, kind]) => parseConceptFile(read(fileName), kind, fileName));
  const records = withInheritedActions(stated);
  const wordLists = new Map(linesOf("word-lists.txt").map(parseWordList));
  const lookAlikes = linesOf("look-alikes.txt");
  return { version: `core-${digest.digest("hex").slice(0, 12)}`, records, wordLists, lookAlikes };
}

/** The vocabulary that ships with the package. Each call reads the files, so load it once and pass it on. */
export function loadVocabulary(): Vocabulary {
  return buildVocabulary(readCoreSource());
}
