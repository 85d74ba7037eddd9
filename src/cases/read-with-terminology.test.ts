import { expect, it } from "vitest";
import { factsOf, terminology, vocabulary } from "../../test/support/cases.js";
import type { CaseFacts } from "../domain/case/case-facts.js";
import type { RedactedText } from "../domain/case/redacted-text.js";
import type { Concept, ConceptKind, Vocabulary } from "../domain/library/vocabulary.js";
import { readWithTerminology } from "./read-with-terminology.js";

function imported(id: string, name: string, kind: ConceptKind, parents: string[] = []): Concept {
  return { id, name, kind, code: id, parents, parts: [], targets: [], axis: null, rare: false };
}

const IMPORTED = [
  imported("DOID:1", "glomangiosarcoma", "cancer", ["soft-tissue-sarcoma"]),
  imported("DOID:2", "ameloblastoma", "cancer"),
  imported("NCIT:C1", "zorbatinib", "drug"),
  imported("UMLS:C1", "stage III", "other"),
  imported("UMLS:C2", "BRAF V600E", "finding"),
  imported("UMLS:C3", "liver mets", "finding"),
];

/** As after an import: its names hide the core names inside them. */
function vocabularyFor(texts: readonly string[]): Vocabulary {
  const held = IMPORTED.filter(({ name }) => texts.some((text) => text.includes(name)));
  const get = (id: string) => held.find((concept) => concept.id === id);
  const lineage = (id: string) =>
    get(id) ? [id, ...(get(id)?.parents.flatMap(vocabulary.lineage) ?? [])] : vocabulary.lineage(id);
  const find = (text: string) => {
    const own = held
      .map((concept) => ({
        concept,
        start: text.indexOf(concept.name),
        end: text.indexOf(concept.name) + concept.name.length,
      }))
      .filter(({ start }) => start >= 0);
    const core = vocabulary
      .find(text)
      .filter((name) => own.every(({ start, end }) => name.end <= start || name.start >= end));
    return [...own, ...core].sort((first, second) => first.start - second.start);
  };
  return {
    version: "imported",
    find,
    lineage,
    get: (id) => get(id) ?? vocabulary.get(id),
    isA: (id, ancestor) => lineage(id).includes(ancestor),
  };
}

async function read(...turns: string[]): Promise<CaseFacts | null> {
  const wider = { ...terminology, vocabularyFor: async (texts: readonly string[]) => vocabularyFor(texts) };
  let facts: CaseFacts | null = null;
  for (const turn of turns) facts = await readWithTerminology(turn as RedactedText, facts, wider);
  return facts;
}

it("reads a cancer of the core vocabulary as it would without an import", async () => {
  const text = "stage III melanoma, BRAF V600E, now liver mets";
  expect(await read(text)).toEqual(factsOf(text));
});

it("reads an imported cancer under its nearest core one, and imported findings hide no fact", async () => {
  const facts = await read("glomangiosarcoma with liver mets, BRAF V600E", "and second line?");
  expect(facts).toMatchObject({
    cancer: { id: "soft-tissue-sarcoma", name: "glomangiosarcoma", code: "DOID:1" },
    stage: "IV",
    biomarkers: [{ name: "BRAF", variant: "V600E" }],
    qualifiers: ["liver-metastases"],
  });
  expect(facts?.sources).toContainEqual(
    expect.objectContaining({ value: "soft-tissue-sarcoma", words: "glomangiosarcoma" }),
  );
});

it("keeps an imported cancer that has no core ancestor, through turns that do not name it", async () => {
  const facts = await read("stage III ameloblastoma", "now progressing on cisplatin");
  expect(facts).toMatchObject({ cancer: { id: "DOID:2" }, stage: "III", priorTherapy: true });
});

it("lets a later turn correct the cancer to an imported one", async () => {
  expect((await read("60F, melanoma", "Sorry, it is an ameloblastoma"))?.cancer?.id).toBe("DOID:2");
});

it("does not take an imported cancer of the past for the present one", async () => {
  expect((await read("60F, melanoma", "History of ameloblastoma"))?.cancer?.id).toBe("melanoma");
});
