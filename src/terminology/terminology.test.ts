import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { temporaryFolder } from "../../test/fixtures/models/folders.js";
import { importInto, SAMPLES, scratchStore } from "../../test/fixtures/terminology/scratch.js";
import type { Terminology } from "../domain/library/terminology.js";
import { SqliteConceptStore } from "../storage/sqlite/concepts.js";
import { NO_SITE_FILE, parseSiteFile } from "./site-file.js";
import { MergedTerminology } from "./terminology.js";

const SITE = `
synonyms:
  pembrolizumab: [K juice, PZB]
  NCIT:C4917: tiny cell thing
  DOID:903: ward nine fever
  docetaxel: TC
  lung cancer: small
rewrites:
  LA4: stage IV lung adenocarcinoma
  lung adenocarcinoma: never a second time
  big c: cancer
`;

const folder = mkdtempSync(join(tmpdir(), "oncoagent-terminology-"));
const store = new SqliteConceptStore(join(folder, "terminology.db"));
const terminology = new MergedTerminology(store, NO_SITE_FILE);
beforeAll(() => importInto(store, SAMPLES, {}, terminology.coreCodes()));
afterAll(() => {
  store.close();
  rmSync(folder, { recursive: true });
});

async function linked(text: string, by: Terminology = terminology): Promise<string[]> {
  const mentions = (await by.vocabularyFor([text])).find(text);
  return mentions.map(({ concept, start, end }) => `${text.slice(start, end)}=${concept.id}/${concept.kind}`);
}

it.each([
  ["Quillaromas on Zorvexa", ["Quillaromas=NCIT:C901/cancer", "Zorvexa=UMLS:C9000003/drug"]],
  ["un SARCOMA DE QUILLAR", ["SARCOMA DE QUILLAR=NCIT:C901/cancer"]],
  ["他有奎拉肉瘤", ["奎拉肉瘤=NCIT:C901/cancer"]],
  ["fiebre de Marrowby", ["fiebre de Marrowby=DOID:903/finding"]],
  ["QSA, qsa", ["QSA=NCIT:C901/cancer"]],
  ["zorvatinib doublet", ["zorvatinib doublet=UMLS:C9000008/procedure"]],
  ["Slow zorvatinib", ["Slow zorvatinib=NCIT:C915/drug"]],
  ["oat-grain growth", ["oat-grain growth=small-cell-lung-cancer/cancer"]],
  ["Tessel tumour", ["Tessel tumour=DOID:902/cancer"]],
  ["Pale quill growth", ["Pale quill growth=ONCOTREE:PALE/cancer"]],
  ["Fennel blastoma", ["Fennel blastoma=NCIT:C910/finding"]],
  ["a Quill & Plume blocker", ["Quill & Plume blocker=MEDRT:N901/drugClass"]],
  ["waiting room", ["waiting room=UMLS:C9000005/other"]],
  ["Marrowby. Quillar; non-Brindloma", []],
  ["QSARC, Quill Organ, withdrawn quillar name, Retired Thing, near ague", []],
])("links %j", async (text, expected) => {
  expect(await linked(text)).toEqual(expected);
});

it("merges six files by code", async () => {
  const [entry, ...others] = await terminology.lookUp("quillaroma");
  expect(others).toEqual([]);
  expect(entry).toMatchObject({ id: "NCIT:C901", name: "Quillar Sarcoma", cui: "C9000001", semanticTypes: ["T191"] });
  expect(entry?.codes).toEqual(
    expect.arrayContaining(["DOID:901", "MONDO:901", "ONCOTREE:QSARC", "MESH:M901", "OMIM:900901"]),
  );
  expect(entry?.synonyms).toMatchObject({
    es: ["sarcoma de Quíllar"],
    en: expect.arrayContaining([`Quillar's "blue" lump`]),
  });
  expect(entry?.synonyms.en).not.toContain("blue lump");
});

it.each([
  [
    "C9000001",
    [
      "< diagnoses Quillar scan",
      "< isA Brindle Growth",
      "< isA Pale Quill Growth",
      "< isA Tessel tumor",
      "< manifestationOf Quillar itch",
      "< mayTreat Zorvatinib",
      "< mayTreat plumastat",
      "> isA lung adenocarcinoma",
    ],
  ],
  [
    "zvt",
    [
      "< brandOf Zorvexa",
      "< isA Zorvatinib Depot",
      "> mayTreat Quillar Sarcoma",
      "> partOf Zorvatinib doublet",
      "> targets QLR1 Gene",
    ],
  ],
  ["nci:C911", ["< manifestationOf BRN7 Gene Inactivation", "> involves BRN7 Gene", "> isA Quillar Sarcoma"]],
  ["plumastat", ["> isA Quill & Plume Blocker", "> mayTreat Quillar Sarcoma"]],
  ["Marrowby ague", ["< isA late Marrowby ague"]],
  ["T191", ["> isA Disease or Syndrome"]],
  ["Neoplastic Process", ["> isA Disease or Syndrome"]],
])("gives the neighbours of %s", async (term, expected) => {
  const [entry] = await terminology.lookUp(term);
  const neighbours = entry?.neighbours.map(
    ({ inverse, relation, name }) => `${inverse ? "<" : ">"} ${relation} ${name}`,
  );
  expect(neighbours?.sort()).toEqual(expected);
});

it("adds to the core concept with which an imported one shares a code", async () => {
  const [entry] = await terminology.entries(["lung-adenocarcinoma", "no-such-concept"]);
  expect(entry?.synonyms.en).toEqual(expect.arrayContaining(["luad", 'Glandular "airway" growth']));
  expect(entry?.neighbours).toContainEqual({
    relation: "isA",
    inverse: true,
    id: "NCIT:C901",
    name: "Quillar Sarcoma",
  });
  expect(await terminology.entries(["UMLS:C9000004"])).toEqual([entry]);
});

it("leads from an imported concept to the core's ancestors", async () => {
  const vocabulary = await terminology.vocabularyFor(["Brindloma"]);
  expect(vocabulary.lineage("NCIT:C911").slice(0, 3)).toEqual(["NCIT:C911", "NCIT:C901", "lung-adenocarcinoma"]);
  expect(vocabulary.isA("NCIT:C911", "lung-cancer")).toBe(true);
  expect(vocabulary.get("NCIT:C901")?.parents).toEqual(["lung-adenocarcinoma"]);
});

it("is the core until an import, and then follows it without a restart", async () => {
  const later = scratchStore();
  const following = new MergedTerminology(later, NO_SITE_FILE);
  expect(await following.vocabularyFor(["Brindloma"])).toBe(following.core);
  expect(await following.version()).toBe(following.core.version);
  const term = (id: number, name: string, more = "") => `[Term]\nid: DOID:${id}\nname: ${name}\n${more}\n`;
  const terms = [
    term(1, "hen fever", 'is_a: DOID:2\nsynonym: "HEF" EXACT []'),
    term(2, "egg fever", 'is_a: DOID:1\nsynonym: "HEF" EXACT []'),
    term(3, "EGFR lung cancer"),
    term(4, "nausea", 'synonym: "the queasies" EXACT []'),
    term(5, "cancer pterodactyl"),
    term(6, "HER2 positive breast cancer"),
    term(7, "Stage IIIA Metastatic Melanoma"),
    term(8, "melanoma 2"),
  ];
  await importInto(later, temporaryFolder({ "a.obo": terms.join("") }));
  expect(await following.version()).not.toBe(following.core.version);
  expect((await following.vocabularyFor(["hen fever"])).lineage("DOID:1")).toEqual(["DOID:1", "DOID:2"]);
  expect(await linked("HEF, the queasies", following)).toEqual(["the queasies=nausea/finding"]);
  const texts = [
    "EGFR lung cancer",
    "lung cancer pterodactyl",
    "HER2-positive breast cancer",
    "stage IIIA metastatic melanoma",
  ];
  for (const text of texts) expect(await linked(text, following)).toEqual(await linked(text));
  expect(await linked("melanoma 2", following)).toEqual(["melanoma 2=DOID:8/finding"]);
});

it("takes neither OncoTree's short name nor a gene therapy for a core concept", async () => {
  const later = scratchStore();
  const node = { code: "HEN", name: "Melanoma", mainType: "", externalReferences: { NCI: ["C991"] } };
  const files = {
    "tree.json": JSON.stringify([node]),
    "a.obo": "[Term]\nid: NCIT:C991\nname: Henhouse Sarcoma\n",
    "agents.txt": "Code\tNCIt Preferred Name\nC993\tWarfarin Gene\n",
  };
  await importInto(later, temporaryFolder(files));
  const entries = await new MergedTerminology(later, NO_SITE_FILE).entries(["ONCOTREE:HEN", "NCIT:C993"]);
  expect(entries.map(({ id }) => id)).toEqual(["NCIT:C991", "NCIT:C993"]);
});

it("completes an OncoTree name that means something only under its parent", async () => {
  const later = scratchStore();
  const nodes = [
    { code: "HEN", name: "Hen Gammopathy", mainType: "", parent: null },
    { code: "HENG", name: "IgG", mainType: "", parent: "HEN" },
  ];
  await importInto(later, temporaryFolder({ "oncotree.json": JSON.stringify(nodes) }));
  const merged = new MergedTerminology(later, NO_SITE_FILE);
  expect(await linked("IgG kappa", merged)).toEqual([]);
  expect(await merged.lookUp("IgG hen gammopathy")).toMatchObject([{ id: "ONCOTREE:HENG" }]);
});

it.each([
  ["pembrolizumb", ["pembrolizumab"]],
  ["keytrida", ["Keytruda"]],
  ["pterodactyl", []],
])("suggests for %j the names %j", (term, names) => expect(terminology.nearNames(term)).toEqual(names));

describe("a site's file", () => {
  const site = new MergedTerminology(store, parseSiteFile(SITE, "site.yaml"));

  it.each([
    ["k-juice or PZB, not pzb", ["k-juice=pembrolizumab/drug", "PZB=pembrolizumab/drug"]],
    ["tiny cell thing", ["tiny cell thing=small-cell-lung-cancer/cancer"]],
    ["ward nine fever", ["ward nine fever=DOID:903/finding"]],
    ["TC", ["TC=docetaxel/drug"]],
    ["small cell lung cancer", ["small cell lung cancer=small-cell-lung-cancer/cancer"]],
  ])("links %j", async (text, expected) => {
    expect(await linked(text, site)).toEqual(expected);
  });

  it("shows its names, and changes the version", async () => {
    expect(await site.lookUp("ward nine fever")).toMatchObject([
      { id: "DOID:903", synonyms: { site: ["ward nine fever"] } },
    ]);
    expect(await site.version()).not.toBe(await terminology.version());
  });

  it("rewrites whole words, once", () => {
    expect(site.rewrite("LA4, la4, LA45; the Big  C.")).toBe("stage IV lung adenocarcinoma, la4, LA45; the cancer.");
  });

  it.each([
    ["synonym:\n  a: b", "Unrecognized key"],
    ["synonyms:\n  nothingumab: b", '"nothingumab" is no core concept'],
    ["synonyms:\n  cisplatin: plat\n  carboplatin: Plat", '"Plat" is given to both cisplatin and carboplatin'],
    ["synonyms:\n  pembrolizumab: [nivolumab]", '"nivolumab" is a name of the drug nivolumab'],
    ["synonyms:\n  docetaxel: Taxol", '"Taxol" is a name of the drug paclitaxel'],
    ["synonyms:\n  cisplatin: a\n  cisplatin: b", "line 3"],
    ["synonyms:\n\tcisplatin: a", "line 2"],
    ["synonyms:\n  cisplatin: '?'", "must hold a word"],
    ["rewrites:\n  a:", "rewrites.a: must be followed by its replacement"],
    ["rewrites:\n  a: *b", "must be in quotes"],
  ])("refuses %j", (text, message) => {
    expect(() => new MergedTerminology(null, parseSiteFile(text, "site.yaml"))).toThrow(message);
  });

  it("reads the same with carriage returns and no-break spaces", () => {
    const pasted = SITE.replaceAll("\n", "\r").replaceAll(" ", "\u00A0");
    expect(parseSiteFile(pasted, "")).toEqual(parseSiteFile(SITE, ""));
  });

  it.each(["", "# Nothing yet\n", "synonyms:\nrewrites:\n"])("takes %j for an empty one", (text) => {
    expect(parseSiteFile(text, "")).toEqual(NO_SITE_FILE);
  });
});
