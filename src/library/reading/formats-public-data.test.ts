import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { DEFAULT_CHUNKS, linesIn, refusal } from "../../../test/fixtures/library/read.js";
import { parseFile } from "./parse-file.js";
import type { ReadDocument } from "./read-document.js";

const data = process.env.ONCOAGENT_TEST_DATA ?? "";

function readShared(path: string): Promise<ReadDocument> {
  return parseFile(path, readFileSync(join(data, path)), DEFAULT_CHUNKS);
}

const filesIn = (folder: string): string[] => readdirSync(join(data, folder)).map((name) => `${folder}/${name}`);
const textOf = (document: ReadDocument): string => linesIn(document).join("\n");

describe.skipIf(!data)("against the public data (set ONCOAGENT_TEST_DATA)", () => {
  it.each([
    ["apixaban", ["34068-7", "34070-3", "34073-7"], /Body weight \(kg\): 4 to less than 6 \| Days 1-7.*: 1 mg twice/],
    ["keytruda-qlex", ["34068-7", "34070-3"], /Indication: .*melanoma \| Recommended Dosage.*: 395 mg/],
    ["prednisone", ["34068-7", "34070-3"], /5 mg to 60 mg/],
  ])("reads the label of %s by its codes, without its patients' guide", async (name, codes, dose) => {
    const label = await readShared(`library/spl/${name}.xml`);
    expect(label.about).toMatchObject({ kind: "label", date: expect.stringMatching(/^20\d\d-/) });
    expect(label.about.title).toMatch(name === "keytruda-qlex" ? /for subcutaneous use/ : /for oral use/);
    expect(label.chunks.map(({ origin }) => origin?.loinc)).toEqual(expect.arrayContaining(codes));
    const dosing = label.chunks.filter(({ origin }) => origin?.loinc === "34068-7");
    expect(textOf({ ...label, chunks: dosing })).toMatch(dose);
    expect(textOf(label)).not.toMatch(/your (?:doctor|healthcare provider)/i);
  });

  it("ties a label's figures to their arms, where the table's notes are written first", async () => {
    const text = textOf(await readShared("library/spl/apixaban.xml"));
    expect(text).toMatch(/\| Major \| ELIQUIS N=2676[^|]*: 15 \(0\.6\) \| Enoxaparin[^|]*: 49 /);
  });

  it.each([
    ["PMC11852771", "40002254", "2025"],
    ["PMC6835610", "31581675", "2019"],
    ["PMC9252913", "35732831", "2022"],
  ])("reads the article %s with its PMID, authors, year and cited works", async (name, pmid, year) => {
    const article = await readShared(`library/jats/${name}.xml`);
    expect(article.about).toMatchObject({ kind: "article", licence: expect.stringMatching(/by\/4\.0/) });
    const citation = expect.stringMatching(new RegExp(`^\\S+ [A-Z]+, .* ${year};`));
    expect(article.chunks[0]?.origin?.work).toEqual({ pmid, text: citation });
    expect(article.chunks.filter(({ works }) => works?.some((work) => work.pmid)).length).toBeGreaterThan(10);
    expect(textOf(article)).not.toMatch(/\[[-–, ]*\]|\uE000|× ?109\b/);
  });

  it("reads a Word file's headings", async () => {
    const { about, chunks } = await readShared("library/docx/How-to-use-XML-documents.docx");
    expect(about.title).toBe("How to turn XML into HTML");
    expect(chunks.map(({ headings }) => headings)).toContainEqual(["Why XML? What is XSLT?", "XSLT"]);
  });

  it("gives every record of CIViC's evidence the level and direction of its row", async () => {
    const path = "library/civic/01-Sep-2025-ClinicalEvidenceSummaries.tsv";
    const lines = readFileSync(join(data, path), "utf8").trimEnd().split("\n");
    const [header = [], ...rows] = lines.map((line) => line.split("\t"));
    const cell = (row: string[], column: string) => row[header.indexOf(column)] || undefined;
    const expected = rows
      .filter((row) => cell(row, "is_flagged") !== "true")
      .map((row) => [
        `CIViC:EID${cell(row, "evidence_id")}`,
        cell(row, "evidence_level"),
        cell(row, "evidence_direction"),
      ]);
    const { chunks } = await readShared(path);
    const found = chunks.map(({ origin, levelOfEvidence }) => [origin?.record, levelOfEvidence, origin?.direction]);
    expect([...new Set(found.map(String))]).toEqual(expected.map(String));
  });

  it("reads every record of SciFact, and refuses its queries", async () => {
    const { chunks } = await readShared("eval/scifact/corpus.jsonl");
    expect(new Set(chunks.map(({ origin }) => origin?.record)).size).toBe(5183);
    await expect(readShared("eval/scifact/queries.jsonl")).rejects.toThrow(refusal(/not a BEIR corpus/));
  });

  it("takes NCI's drug pages and its patient page for patient material", async () => {
    const pages = filesIn("library/nci-drugs").filter((path) => !/-cancer-(?:drugs|type)\.md$/.test(path));
    expect(pages.length).toBeGreaterThan(400);
    for (const path of [...pages, "library/html/pdq-patient-page.html"]) {
      expect((await readShared(path)).about.kind, path).toBe("patient");
    }
  });

  it("takes no summary of supportive care for it, though they quote words for patients", async () => {
    for (const path of filesIn("library/pdq/supportive-care")) {
      expect((await readShared(path)).about.kind, path).toBe("guideline");
    }
  });

  it("leaves a PDF label's leaflet out, and keeps its counselling section", async () => {
    const label = await readShared("library/pdf/label-tepotinib-2021.pdf");
    expect(label.about.kind).not.toBe("patient");
    expect(textOf(label)).toMatch(/PATIENT COUNSELING INFORMATION/);
    expect(textOf(label)).not.toMatch(/your healthcare provider/i);
  });
});
