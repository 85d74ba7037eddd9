import { describe, expect, it } from "vitest";
import { buildVocabulary } from "./build-vocabulary.js";
import { parseConceptFile } from "./concept-file.js";

function build(content: string) {
  const records = parseConceptFile(content, "cancer", "sample.txt");
  return buildVocabulary({ version: "sample", records, wordLists: new Map(), lookAlikes: [] });
}

describe("buildVocabulary", () => {
  it.each([
    ["one | is: nothing", "one has an unknown parent nothing"],
    ["one | parts: nothing", "one has an unknown part nothing"],
    ["one | targets: two\ntwo", "one has an unknown target two"],
    ["one\ntwo | id: one", "The id one is used twice"],
    ["one | is: two\n  two", "its own ancestor"],
    ["one | en: Red Tumours\ntwo | en: red-cancer", "belongs to both one and two"],
    ["one | en: =AB\ntwo | en: =AB", "belongs to both one and two"],
    ["# A comment\none | colour: red", "sample.txt:2"],
    ["one | code: 3512", "sample.txt:1"],
    ["one | en: a | en: b", "given twice"],
    ["one\n    two", "sample.txt:2: the indent fits no parent"],
  ])("refuses %j", (content, message) => {
    expect(() => build(content)).toThrow(message);
  });

  it("lets abbreviations that differ in case have different owners", () => {
    const mentions = build("one | en: =AB\ntwo | en: =Ab").find("Ab AB ab");
    expect(mentions.map((mention) => mention.concept.id)).toEqual(["two", "one"]);
  });

  it("lists ancestors nearest first, and passes rarity down", () => {
    const vocabulary = build("top | rare\n  middle\n    bottom | is: side\nside");
    expect(vocabulary.lineage("bottom")).toEqual(["bottom", "middle", "side", "top"]);
    expect([vocabulary.get("bottom")?.rare, vocabulary.get("side")?.rare]).toEqual([true, false]);
    expect(vocabulary.lineage("unknown")).toEqual([]);
    expect(vocabulary.isA("unknown", "unknown")).toBe(false);
  });
});
