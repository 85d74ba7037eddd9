import { readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { temporaryFolder } from "../../../test/fixtures/models/folders.js";
import { importInto, SAMPLES, sample, scratchStore } from "../../../test/fixtures/terminology/scratch.js";
import { OncoAgentError } from "../../domain/errors.js";
import type { ImportFilters } from "../../domain/stores/concept-store.js";
import { formatOf } from "./formats.js";
import { InputFile } from "./input-file.js";

const FILES = readdirSync(SAMPLES);
const fileOf = (name: string, content: string | Uint8Array) => join(temporaryFolder({ [name]: content }), name);

/** All that a reader makes of a file. */
async function read(name: string, content: string | Uint8Array) {
  const file = new InputFile(fileOf(name, content), content.length);
  const format = await formatOf(file);
  const parts = [];
  for await (const part of format?.read(file, {}) ?? []) parts.push(part);
  return {
    format: format?.name,
    terms: parts.flatMap(({ terms }) => terms),
    relations: parts.flatMap(({ relations }) => relations),
    equivalences: parts.flatMap(({ equivalences }) => equivalences),
  };
}

describe("a file as it is really saved", () => {
  const WAYS: Record<string, (text: string) => string | Uint8Array> = {
    "with a BOM and CRLF": (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`,
    "with CR": (text) => text.replaceAll("\n", "\r"),
    "in UTF-16": (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
    "with empty lines": (text) => text.replaceAll("\n", "\n\n"),
    "without its last line break": (text) => text.trimEnd(),
  };

  it.each(FILES)("%s reads the same in each way, under another name, and gzipped", async (name) => {
    const clean = await read(name, sample(name));
    expect(clean.terms.length + clean.relations.length).toBeGreaterThan(0);
    for (const [way, save] of Object.entries(WAYS)) {
      const text =
        name === "Thesaurus.txt" && way.startsWith("without") ? sample(name).slice(0, -1) : save(sample(name));
      expect(await read("download", text), way).toEqual(clean);
    }
    expect(await read(`${name}.gz`, gzipSync(sample(name)))).toEqual(clean);
  });

  it("reads NCIt's tables in Latin-1, with semicolons, and under a title", async () => {
    const text = sample("agents.txt");
    const saved = `Agents of 2019;;\n;;\n${text.replaceAll("\t", ";").replace("NCIt Preferred Name", "ncit preferred name")};;\n`;
    expect(await read("agents.csv", Buffer.from(saved, "latin1"))).toEqual(await read("agents.txt", text));
  });

  it.each([
    ["molecular.csv", "BRN7 Gene", "BRN7\u00A0Gene"],
    ["medrt.xml", " [EPC]", "\u00A0[EPC]"],
    ["oncotree.json", '"TISSUE"', '" Tissue "'],
  ])("reads %s the same with %j as %j", async (name, usual, typed) => {
    expect(sample(name)).toContain(usual);
    expect(await read(name, sample(name).replaceAll(usual, typed))).toEqual(await read(name, sample(name)));
  });

  it("counts lines across the pieces in which a large file is read", async () => {
    const rows = sample("MRCONSO.RRF").replaceAll("\n", "\r\n").repeat(400);
    await expect(read("MRCONSO.RRF", `${rows}C1|broken|`)).rejects.toThrow("line 6001: the row has 2 fields");
  });
});

describe("a malformed file", () => {
  it.each([
    ["MRCONSO.RRF", "C9000001|ENG|S|L1|PF|", "C9000001|ENG|", "line 1: the row has 15 fields where 18 are due"],
    ["MRCONSO.RRF", "|BN|", "|", "line 8: the row has 17 fields"],
    ["MRCONSO.RRF", "Zorvexa", "Zor|vexa", "line 8: the row has 19 fields"],
    ["MRCONSO.RRF", "C9000003", "9000003", "line 8: its CUI is malformed"],
    ["MRCONSO.RRF", "Zorvexa", "", "line 8: its name (STR) is malformed"],
    ["MRSTY.RRF", "T073", "73", "line 5: its semantic type (TUI) is malformed"],
    ["MRREL.RRF", "RN|C9000003", "RN|", "line 6: its second CUI is malformed"],
    ["diseases.obo", "id: DOID:903\n", "", "line 19: the term has no id"],
    ["diseases.obo", '"QSA"', "QSA", "line 8: the synonym is not within quotation marks"],
    ["diseases.obo", "name: Marrowby", "Marrowby", "line 21: the line is neither"],
    ["diseases.obo", "[Term]\nid: DOID:903", "id: DOID:903", "line 19: the term has a second id"],
    ["Neoplasm_Core.csv", "C910", "910", "line 3: its code is not an NCIt code"],
    ["Neoplasm_Core.csv", '"An invented, harmless growth."', "An invented, harmless", "line 3: the row has 6 cells"],
    ["Neoplasm_Core.csv", "Another.", '"Another.', "line 4: a quotation mark"],
    ["Neoplasm_Core.csv", 'Type|Quillaroma"', "Type|Quillaroma", "line 2: a quotation mark"],
    ["agents.txt", "Ollimab", "", "line 3: the row has no NCIt Preferred Name"],
    ["hierarchy.txt", " (C910)", "", "line 4: the line does not end with a code"],
    ["mappings.sssom.tsv", "MONDO:906", "906", "line 7: its subject_id is not a code"],
    ["medrt.xml", "<to_code>M901</to_code>", "", "line 9: the association has no to_code"],
    ["medrt.xml", "</status>", "</state>", "line 3: it is not valid XML"],
    ["oncotree.json", '"PALE":{', '"PALE"{', "line 4: it is not valid JSON"],
    ["oncotree.json", '"name":"Pale Quill Growth",', "", "the tumour type PALE has no valid name"],
    ["SRDEF", "|neop", "", "line 2: the row has 9 fields where 10 are due"],
    ["SemGroups.txt", "T184", "184", "line 2: the row is not like the first"],
  ])("%s with %j as %j: %s", async (name, good, bad, message) => {
    await expect(read(name, sample(name).replace(good, bad))).rejects.toThrow(message);
  });

  it("names the first line that is not UTF-8, and a gzip that is cut short", async () => {
    await expect(read("MRCONSO.RRF", Buffer.from(sample("MRCONSO.RRF"), "latin1"))).rejects.toThrow(
      "line 3: it is not in UTF-8",
    );
    await expect(read("a.obo.gz", gzipSync(sample("diseases.obo")).subarray(0, -20))).rejects.toThrow("cannot be read");
  });

  it("is read or refused in words, however it is cut", async () => {
    const cuts = fc.tuple(
      fc.constantFrom(...FILES),
      fc.nat(600),
      fc.nat(40),
      fc.constantFrom("", "|", '"', "\n", "\t", "<", "\0"),
    );
    const property = fc.asyncProperty(cuts, async ([name, at, length, put]) => {
      const text = sample(name);
      const start = at % text.length;
      await read(name, text.slice(0, start) + put + text.slice(start + length)).catch((error) =>
        expect(error).toBeInstanceOf(OncoAgentError),
      );
    });
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it.each<[string, Record<string, string>, ImportFilters, string]>([
    [
      "a bad row in the last file",
      { "a.obo": sample("diseases.obo"), "z.obo": "[Term]\nname: x" },
      {},
      "z.obo, line 1",
    ],
    ["an empty file", { "MRCONSO.RRF": "" }, {}, "holds no term"],
    ["a mistyped filter", { "MRCONSO.RRF": sample("MRCONSO.RRF") }, { sources: ["NCX"] }, "no row passes the filters"],
    ["types without MRSTY", { "MRCONSO.RRF": sample("MRCONSO.RRF") }, { semanticTypes: ["T191"] }, "needs MRSTY"],
    ["an unknown type", { "MRSTY.RRF": sample("MRSTY.RRF") }, { semanticTypes: ["T191", "T999"] }, '"T999"'],
    ["a filter with no UMLS", { "a.obo": sample("diseases.obo") }, { sources: ["NCI"] }, "Filters apply to UMLS"],
    ["two files of one name", { "a/x": sample("SRDEF"), "b/x": sample("SRSTR") }, {}, "has the same name"],
    ["no known format", { "notes.txt": "Some notes." }, {}, "No file there is"],
  ])("leaves the terminology as it was after %s", async (_, files, filters, message) => {
    const store = scratchStore();
    await importInto(store, join(SAMPLES, "MRCONSO.RRF"));
    const state = async () => [await store.version(), await store.sources(), await store.probe(["zorvexa", "tessel"])];
    const before = await state();
    await expect(importInto(store, temporaryFolder(files), filters)).rejects.toThrow(message);
    expect(await state()).toEqual(before);
  });
});

describe("filters", () => {
  const KEYS = ["quillar growth", "quillar sarcoma", "sarcoma de quillar", "zorvexa", "quillar itch", "waiting room"];
  const umls = () =>
    temporaryFolder(
      Object.fromEntries(FILES.filter((name) => name.endsWith(".RRF")).map((name) => [name, sample(name)])),
    );

  it.each<[ImportFilters, string[]]>([
    [{}, KEYS],
    [{ sources: ["rxnorm", "MSH"] }, ["quillar growth", "zorvexa"]],
    [{ languages: ["SPA"] }, ["sarcoma de quillar"]],
    [{ languages: ["es"] }, ["sarcoma de quillar"]],
    [{ semanticTypes: ["t121", "sign or symptom"] }, ["zorvexa", "quillar itch"]],
    [{ semanticTypes: ["DISO"], languages: ["en"], sources: ["NCI"] }, ["quillar sarcoma", "quillar itch"]],
  ])("%j keeps %j", async (filters, kept) => {
    const store = scratchStore();
    await importInto(store, temporaryFolder({ SRDEF: sample("SRDEF"), groups: sample("SemGroups.txt") }));
    await importInto(store, umls(), filters);
    expect((await store.probe(KEYS)).names.map(({ key }) => key)).toEqual(kept);
  });
});

it.skipIf(!process.env.ONCOAGENT_TEST_DATA)("imports the public files, and joins their codes", async () => {
  const store = scratchStore();
  const { skipped } = await importInto(store, join(process.env.ONCOAGENT_TEST_DATA ?? "", "terminology"));
  expect(skipped.filter((path) => !path.includes("LICENSE"))).toEqual([]);
  const { codes } = (await store.concepts(["ONCOTREE:LUAD"])).get("ONCOTREE:LUAD") ?? {};
  expect(codes).toEqual(expect.arrayContaining(["NCIT:C3512", "DOID:3910", "MONDO:0005061", "UMLS:C0152013"]));
});
