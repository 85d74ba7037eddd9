import { describe, expect, it } from "vitest";
import type { RedactedText } from "../../domain/case/redacted-text.js";
import { loadVocabulary } from "../../terminology/core-vocabulary.js";
import { loadDefiningFindings } from "../diagnosis/defining-findings.js";
import { loadImplications } from "../implications.js";
import { loadTopicRules } from "../question/question-kind.js";
import { readCase } from "../read-case.js";
import { loadStagingRules } from "../staging/extent.js";
import { loadStageTables } from "../staging/stage-groups.js";
import { loadCues, type Mark } from "./cues.js";
import { Note } from "./note.js";
import { loadSenseRules } from "./senses.js";
import { cancerOfSite, findSites, loadSites } from "./sites.js";
import { fold } from "./wording.js";

const vocabulary = loadVocabulary();

function isMarked(example: string, mark: Mark): boolean {
  const span = { start: example.indexOf("«"), end: example.indexOf("»") - 1 };
  return new Note(example.replace(/[«»]/g, ""), vocabulary).context.has(span, mark);
}

describe.each(loadCues())("the cue $id", ({ mark, examples }) => {
  it.each(examples.marked)("marks %j", (example) => expect(isMarked(example, mark)).toBe(true));
  it.each(examples.unmarked)("spares %j", (example) => expect(isMarked(example, mark)).toBe(false));
});

describe.each(loadSenseRules())("the senses of $id", ({ senses, examples }) => {
  it("name known concepts", () => {
    const ids = senses.flatMap(({ concept, concepts = [] }) => (concept ? [concept, ...concepts] : concepts));
    expect(ids.filter((id) => !vocabulary.get(id))).toEqual([]);
  });
  it.each(Object.entries(examples))("read %j as %s", (example, id) => {
    const { mentions } = new Note(example.replace(/[«»]/g, ""), vocabulary);
    const start = example.indexOf("«");
    expect(mentions.find((mention) => mention.start <= start && mention.end > start)?.concept.id ?? null).toBe(id);
  });
});

describe.each(loadSites())("the site $id", (site) => {
  it.each(site.examples)("is found in %j", (example) => {
    expect(findSites(new Note(example, vocabulary)).map((mention) => mention.site.id)).toEqual([site.id]);
  });
  it("names a known cancer, or none", () => expect(cancerOfSite(site, vocabulary) === null).toBe(site.cancer === null));
});

describe.each(loadStagingRules())("the staging rule $id", ({ cancers, examples }) => {
  it.each(cancers)("names the known cancer %s", (id) => expect(vocabulary.get(id)?.kind).toBe("cancer"));
  it.each(examples)("stages $text", ({ text, ...extent }) => {
    expect(readCase(text as RedactedText, null, vocabulary)).toMatchObject(extent);
  });
});

describe.each(loadStageTables())("the stage table $id", ({ cancers, except, examples }) => {
  it.each([...cancers, ...except])("names the known cancer %s", (id) =>
    expect(vocabulary.get(id)?.kind).toBe("cancer"),
  );
  it.each(Object.entries(examples))("gives %j the stage %s", (text, stage) => {
    expect(readCase(text as RedactedText, null, vocabulary)).toMatchObject({ stage, stageStated: false });
  });
});

describe.each(loadImplications())("the implication $id", ({ qualifier, examples, nearMisses }) => {
  const qualifiersOf = (text: string) => readCase(text as RedactedText, null, vocabulary).qualifiers;
  it.each(examples)("holds of %j", (text) => expect(qualifiersOf(text)).toContain(qualifier));
  it.each(nearMisses)("spares %j", (text) => expect(qualifiersOf(text)).not.toContain(qualifier));
});

describe.each(loadTopicRules())("the topic rule $id", ({ pattern, examples, nearMisses }) => {
  it.each(examples)("matches %j", (example) => expect(fold(example)).toMatch(pattern));
  it.each(nearMisses)("spares %j", (example) => expect(fold(example)).not.toMatch(pattern));
});

describe.each(loadDefiningFindings())("the defining finding $id", ({ from, to, examples, nearMisses }) => {
  const cancerOf = (text: string) => readCase(text as RedactedText, null, vocabulary).cancer?.id;
  it("names known cancers", () => expect([...from, to].filter((id) => !vocabulary.get(id))).toEqual([]));
  it.each(examples)("renames %j", (example) => expect(cancerOf(example)).toBe(to));
  it.each(nearMisses)("spares %j", (example) => expect(cancerOf(example)).not.toBe(to));
});
