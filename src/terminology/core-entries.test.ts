import { describe, expect, it } from "vitest";
import { coreTerminology } from "./terminology.js";

const terminology = coreTerminology();

describe("the entries of core concepts", () => {
  it("spells out name patterns, by language", async () => {
    const [entry] = await terminology.entries(["no-such-concept", "lung-adenocarcinoma"]);
    expect(entry).toMatchObject({ codes: ["NCIT:C3512"], semanticTypes: ["T191"] });
    expect(entry?.synonyms.en).toEqual(expect.arrayContaining(["luad", "pulmonary adenocarcinoma"]));
    expect(entry?.synonyms.es).toContain("adenocarcinoma de pulmón");
    expect(Object.values(entry?.synonyms ?? {}).join()).not.toMatch(/[{}@=>]/);
  });

  it.each([
    ["lung-cancer", "isA", true, "small-cell-lung-cancer"],
    ["small-cell-lung-cancer", "isA", false, "lung-cancer"],
    ["oxaliplatin", "partOf", false, "folfox"],
    ["folfox", "partOf", true, "oxaliplatin"],
    ["osimertinib", "targets", false, "egfr"],
    ["chronic-myeloid-leukemia", "involves", false, "abl1"],
  ])("relates %s by %s (inverse: %s) to %s", async (subject, relation, inverse, id) => {
    const [entry] = await terminology.entries([subject]);
    expect(entry?.neighbours).toContainEqual(expect.objectContaining({ relation, inverse, id }));
  });
});
