import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { loadVocabulary, readCoreSource } from "./core-vocabulary.js";

const data = process.env.ONCOAGENT_TEST_DATA ?? "";
const vocabulary = loadVocabulary();

const TITLE = /^title: (.*)$/m;
/** `C3512,Lung Adenocarcinoma,…`, where the label may be in quotes. */
const NEOPLASM_ROW = /^(C\d+),(?:"([^"]*)"|([^,]*))/gm;
/** Titles of the summaries that are about no one cancer. */
const GENERAL_TITLES = ["Agnostic", "Rare Cancers", "HSCT", "CAR T-Cell", "Late Effects", "Cancer Genomics"];

function titlesIn(folder: string): string[] {
  const path = join(data, "library/pdq", folder);
  return readdirSync(path)
    .map((file) => TITLE.exec(readFileSync(join(path, file), "utf8"))?.[1] ?? file)
    .filter((title) => !GENERAL_TITLES.some((words) => title.includes(words)));
}

function cancersIn(text: string): string[] {
  return vocabulary.find(text).flatMap(({ concept }) => (concept.kind === "cancer" ? [concept.id] : []));
}

function labelsByCode(): Map<string, string[]> {
  const labels = new Map<string, string[]>();
  const add = (code = "", label = "") => labels.set(code, [...(labels.get(code) ?? []), label]);
  const read = (file: string, encoding: BufferEncoding) => readFileSync(join(data, "terminology", file), encoding);
  const rows = (content: string) => content.split("\n").map((line) => line.split("\t"));
  for (const row of read("ncit/Neoplasm_Core.csv", "utf8").matchAll(NEOPLASM_ROW))
    add(`NCIT:${row[1]}`, row[2] ?? row[3]);
  for (const [code, label] of rows(read("ncit/Antineoplastic_Agent.txt", "latin1"))) add(`NCIT:${code}`, label);
  for (const [, mondoLabel, , code, ncitLabel] of rows(read("mondo/mondo_exactmatch_ncit.sssom.tsv", "utf8"))) {
    add(code, mondoLabel);
    add(code, ncitLabel);
  }
  return labels;
}

describe.skipIf(data === "")("against the public data (set ONCOAGENT_TEST_DATA)", () => {
  it("has only codes whose label is, as a whole, a name of the concept", () => {
    const labels = labelsByCode();
    const unchecked = readCoreSource().records.filter(({ concept: { id, code } }) => {
      const namesIt = (label: string) =>
        vocabulary.find(label).some(({ concept, start, end }) => concept.id === id && end - start === label.length);
      return code !== null && !labels.get(code)?.some(namesIt);
    });
    expect(unchecked.map(({ concept }) => concept.id)).toEqual([]);
  });

  it.each(["adult-treatment", "pediatric-treatment"])("reads the cancers of each title in %s", (folder) => {
    const read = titlesIn(folder).map((title) => `${title.split(" (PDQ")[0]}: ${[...new Set(cancersIn(title))]}`);
    expect(read.filter((line) => line.endsWith(": "))).toEqual([]);
    expect(read.toSorted().join("\n")).toMatchSnapshot();
  });

  it.each([
    ["mNSCLC", "Non-Small Cell Lung Cancer"],
    ["TNBC", "Breast Cancer"],
    ["mCRPC", "Prostate Cancer"],
    ["HCC", "Primary Liver Cancer"],
    ["intrahepatic cholangiocarcinoma", "Bile Duct Cancer"],
    ["kidney cancer", "Renal Cell Cancer"],
    ["DLBCL", "Aggressive B-Cell"],
    ["MALT lymphoma", "Indolent B-Cell"],
    ["APL", "Acute Myeloid Leukemia"],
    ["GBM", "Central Nervous System Tumors"],
    ["HGSOC", "Ovarian Epithelial"],
    ["dysgerminoma", "Ovarian Germ Cell"],
    ["seminoma", "Testicular Cancer"],
    ["mediastinal seminoma", "Extragonadal"],
    ["glottic SCC", "Laryngeal Cancer"],
    ["choroidal melanoma", "Intraocular"],
    ["uterine leiomyosarcoma", "Uterine Sarcoma"],
    ["insulinoma", "Pancreatic Neuroendocrine"],
    ["ileal carcinoid", "Gastrointestinal Neuroendocrine"],
  ])("leads an adult with %s to the summary on %s", (text, expected) => {
    const titles = titlesIn("adult-treatment");
    const nearest = vocabulary
      .lineage(cancersIn(text)[0] ?? "")
      .map((id) => titles.filter((title) => cancersIn(title).includes(id)))
      .find((matching) => matching.length > 0);
    expect(nearest).toContainEqual(expect.stringContaining(expected));
  });
});
