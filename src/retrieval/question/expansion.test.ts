import { describe, expect, it, vi } from "vitest";
import { factsOf, terminology, vocabulary } from "../../../test/support/cases.js";
import type { Terminology } from "../../domain/library/terminology.js";
import type { AnnotationStore } from "../../domain/stores/annotations.js";
import { EXPANSION_WEIGHTS, Expander } from "./expansion.js";
import { queryConcepts } from "./query-concepts.js";

/** A library in which every concept is as rare as every other. */
const annotations = {
  rarity: async (ids: string[]) => new Map(ids.map((id) => [id, 2])),
} as unknown as AnnotationStore;

const idOf = (name: string): string => vocabulary.find(name)[0]?.concept.id ?? "";

describe("expansion", () => {
  const expander = new Expander(terminology, annotations);

  it("weighs a concept above its children, and those above what it is related to", async () => {
    const { fingerprint } = await expander.expand([idOf("PARP inhibitor"), "osimertinib"], null);
    const own = fingerprint.get("osimertinib") ?? 0;
    expect(own).toBe(0.5);
    expect(fingerprint.get("olaparib")).toBe(own * EXPANSION_WEIGHTS.child);
    expect(fingerprint.get("egfr")).toBe(own * EXPANSION_WEIGHTS.related);
  });

  it("goes down one level only, and never up", async () => {
    const { fingerprint } = await expander.expand([idOf("lung cancer")], null);
    expect(fingerprint.has(idOf("NSCLC"))).toBe(true);
    expect(fingerprint.has(idOf("lung adenocarcinoma"))).toBe(false);
    expect((await expander.expand([idOf("NSCLC")], null)).fingerprint.has(idOf("lung cancer"))).toBe(false);
  });

  it("gives other names, but not those of the cancer that has chosen the documents", async () => {
    expect((await expander.expand(["osimertinib"], null)).synonyms).toContain("tagrisso");
    expect((await expander.expand([idOf("NSCLC")], idOf("NSCLC"))).synonyms).toEqual([]);
  });

  it("looks a concept up once, until the terminology changes", async () => {
    let version = "first";
    const entries = vi.fn((ids: string[]) => terminology.entries(ids));
    const cached = new Expander({ entries, version: async () => version } as unknown as Terminology, annotations);
    await cached.expand(["osimertinib"], null);
    await cached.expand(["osimertinib"], null);
    expect(entries).toHaveBeenCalledTimes(1);
    version = "second";
    await cached.expand(["osimertinib"], null);
    expect(entries).toHaveBeenCalledTimes(2);
  });
});

describe("the concepts of a query", () => {
  const conceptsOf = (text: string): string[] => queryConcepts(factsOf(text), vocabulary);

  it("leave out a relative's cancer and an absent marker", () => {
    const concepts = conceptsOf(
      "60F, metastatic NSCLC, EGFR L858R, ALK negative, mother had breast cancer. First line?",
    );
    expect(concepts).toEqual(expect.arrayContaining([idOf("NSCLC"), "egfr"]));
    expect(concepts).not.toContain("alk");
    expect(concepts).not.toContain(idOf("breast cancer"));
  });

  it.each(["Mujer de 60 años con adenocarcinoma de pulmón, ¿osimertinib?", "60岁女性，肺腺癌，可以用奥希替尼吗？"])(
    "are the English library's for %j",
    (text) => {
      expect(conceptsOf(text)).toEqual(expect.arrayContaining([idOf("lung adenocarcinoma"), "osimertinib"]));
    },
  );
});
