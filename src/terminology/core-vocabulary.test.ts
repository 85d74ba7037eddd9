import { describe, expect, it } from "vitest";
import { buildVocabulary } from "./build-vocabulary.js";
import { coreEntries } from "./core-entries.js";
import { loadVocabulary, readCoreSource } from "./core-vocabulary.js";

const vocabulary = loadVocabulary();
const source = readCoreSource();
const concepts = source.records.map((record) => record.concept);
const recordOf = (id: string) => source.records.find(({ concept }) => concept.id === id);
const named = (text: string) => vocabulary.find(text)[0]?.concept;

/** "a {b,c}" gives "a b" and "a c". */
function spellings(pattern: string): string[] {
  const [choice, options = ""] = /\{([^{}]*)\}/.exec(pattern) ?? [];
  return choice ? options.split(",").flatMap((option) => spellings(pattern.replace(choice, option))) : [pattern];
}

describe("the core vocabulary", () => {
  it("finds each concept by its own preferred name", () => {
    expect(concepts.filter(({ id, name }) => named(name)?.id !== id).map(({ id }) => id)).toEqual([]);
  });

  it("puts each drug and regimen under either systemic therapy or supportive care", () => {
    const strays = concepts
      .filter(({ kind }) => ["drug", "drugClass", "regimen"].includes(kind))
      .filter(({ id }) => vocabulary.isA(id, "systemic-therapy") === vocabulary.isA(id, "supportive-care"));
    expect(strays).toEqual([]);
  });

  it("never relates a treatment to a cancer", () => {
    const related = concepts
      .filter(({ kind }) => kind !== "cancer")
      .flatMap((each) => [...each.parents, ...each.parts]);
    expect(related.filter((id) => vocabulary.get(id)?.kind === "cancer")).toEqual([]);
  });

  it("hides no cancer, treatment or marker inside the name of a finding or a topic", () => {
    const isAside = (kind: string) => kind === "finding" || kind === "other";
    const records = source.records.filter(({ concept }) => !isAside(concept.kind));
    const withoutThem = buildVocabulary({ ...source, records });
    const hiding = source.records
      .filter(({ concept }) => isAside(concept.kind))
      .flatMap(({ names }) => Object.values(names).flat().flatMap(spellings))
      .filter((name) => withoutThem.find(name).some(({ concept }) => concept.kind !== "qualifier"));
    // Graft-versus-host disease, whose "graft" is the word for a transplant.
    expect(hiding).toEqual(["移植物抗宿主病"]);
  });

  it.each([
    ["pembrolizumab", "Keytruda"],
    ["rituximab", "MabThera"],
    ["aprepitant", "Emend"],
  ])("%s is sold as %s", (id, brand) => {
    expect(recordOf(id)?.brands).toContain(brand);
    expect(named(brand)?.id).toBe(id);
  });

  it("gives a drug's entry its brands, its languages and what its class acts on", () => {
    const entry = coreEntries(source, vocabulary)("cetuximab");
    expect(entry?.neighbours).toContainEqual({ relation: "brandOf", inverse: true, id: "cetuximab", name: "Erbitux" });
    expect(entry?.neighbours).toContainEqual({ relation: "targets", inverse: false, id: "egfr", name: "EGFR" });
    expect(entry?.synonyms.zh).toContain("西妥昔单抗");
    // It acts on EGFR, and yet needs no EGFR mutation.
    expect(vocabulary.get("cetuximab")?.targets).toEqual([]);
  });

  it.each([
    ["follicular lymphoma", "indolent-b-cell-non-hodgkin-lymphoma", true],
    ["DLBCL", "aggressive-b-cell-non-hodgkin-lymphoma", true],
    ["GBM", "central-nervous-system-tumor", true],
    ["lung adenocarcinoma", "nonsquamous-non-small-cell-lung-cancer", true],
    ["squamous NSCLC", "nonsquamous", false],
    ["GEJ adenocarcinoma", "gastric-cancer", true],
    ["GEJ adenocarcinoma", "esophageal-cancer", true],
    ["mCRPC", "castration-resistant", true],
    ["ES-SCLC", "extensive-stage", true],
    ["NMIBC", "muscle-invasive", false],
    ["uveal melanoma", "melanoma", false],
    ["Wilms tumor", "renal-cell-carcinoma", false],
    ["GIST", "soft-tissue-sarcoma", false],
    ["pancreatic NET", "pancreatic-cancer", false],
    ["Merkel cell carcinoma", "skin-cancer", false],
    ["ovarian germ cell tumor", "ovarian-cancer", false],
    ["Lupron", "androgen-deprivation", true],
    ["enza", "androgen-deprivation", false],
    ["Herceptin", "her2-antibody", true],
    ["T-DM1", "her2-antibody", false],
    ["chemoRT", "chemotherapy", true],
    ["Whipple", "surgery", true],
    ["denosumab", "systemic-therapy", false],
  ])("%s is a kind of %s: %s", (text, ancestor, expected) => {
    expect(named(text)).toBeDefined();
    expect(vocabulary.get(ancestor)).toBeDefined();
    expect(vocabulary.isA(named(text)?.id ?? "", ancestor)).toBe(expected);
  });

  it.each([
    ["osimertinib", ["egfr"]],
    ["trastuzumab", ["her2"]],
    ["crizotinib", ["alk", "met", "ros1"]],
    ["imatinib", ["abl1", "kit", "pdgfra"]],
    ["cetuximab", []],
    ["pembrolizumab", []],
    ["olaparib", []],
    ["trametinib", []],
    ["sunitinib", []],
  ])("%s presupposes one of %j", (id, targets) => {
    expect(vocabulary.get(id)?.targets.toSorted()).toEqual(targets);
  });

  it.each([
    ["PDAC", true],
    ["ccRCC", true],
    ["glioblastoma", true],
    ["myeloma", true],
    ["TNBC", false],
    ["SCLC", false],
    ["DLBCL", false],
  ])("%s is rare: %s", (text, rare) => {
    expect(named(text)?.rare).toBe(rare);
  });
});
