import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { documentOf } from "../../../test/fixtures/homes/records.js";
import { DEFAULT_CHUNKS } from "../../../test/fixtures/library/read.js";
import { filesEndingIn } from "../../../test/fixtures/models/folders.js";
import { NotADocument } from "../limits.js";
import { parseTextFile } from "../reading/parse-file.js";
import { type Identity, isNewer, kinship } from "./kinship.js";

function verdict(one: Partial<Identity>, other: Partial<Identity>): string | null {
  const first = documentOf("a", { title: "Colon cancer pathway", ...one });
  const second = documentOf("b", { title: "Colon cancer pathway", ...other });
  expect(kinship(second, first)).toEqual(kinship(first, second));
  const kin = kinship(first, second);
  return kin && (kin.doubt ?? kin.by);
}

it.each([
  ["Gastric guidelines 2014 (ver. 4)", "Gastric Guidelines 2021 (6th edition)", "title"],
  ["Colon pathway v2.1", "Colon pathway, Version 3.2025", "title"],
  ["Colon pathway", "Colon pathway: 2023 update", "title"],
  ["2019 lung handbook", "Lung handbook, second edition (March 2024)", "title"],
  ["胃癌诊疗指南（2018年版）", "胃癌诊疗指南（2022年版）", "title"],
  ["Childhood Liver Cancer Treatment", "Liver Cancer Treatment", null],
  ["Stage 3 colon cancer", "Stage 4 colon cancer", null],
  ["First-line therapy of myeloma", "Second-line therapy of myeloma", null],
  ["HER2+ breast cancer", "HER2- breast cancer", null],
  ["Colon pathway, part 1", "Colon pathway, part 2", null],
  ["The ABC-2001 trial", "The ABC-2002 trial", null],
  ["Protocol 2023", "Protocol 2024", null],
  ["2023", "2024", null],
])("%s and %s: %s", (one, other, expected) => {
  expect(verdict({ title: one }, { title: other })).toBe(expected);
});

const PAGE = "https://www.example.org/colon";

it.each<[string, Partial<Identity>, Partial<Identity>, string | null]>([
  ["one series", { series: "1" }, { series: "1", title: "Another name" }, "series"],
  ["two makers' labels", { series: "1" }, { series: "2" }, null],
  ["one page", { url: PAGE }, { url: "http://example.org/colon/", title: "Colon cancer care pathway" }, "address"],
  ["one page for many", { url: PAGE }, { url: PAGE, title: "Lung cancer pathway" }, "their titles differ"],
  ["two pages", { url: `${PAGE}/hp` }, { url: `${PAGE}/patient` }, "their addresses differ"],
  ["a page for each year", { url: `${PAGE}/2023` }, { url: `${PAGE}/2024` }, "title"],
  ["two audiences", { kind: "patient" }, {}, null],
  ["a sample", { sample: true }, {}, null],
  ["two publishers", { publisher: "North", url: PAGE }, { publisher: "South", url: PAGE }, "their publishers differ"],
  ["a publisher and none", { publisher: "North" }, {}, "their publishers differ"],
  ["a publisher in other letters", { publisher: "North Trust" }, { publisher: "NORTH trust." }, "title"],
  ["a publisher that was set on one", { publisher: "North", asRead: { publisher: null } }, {}, "title"],
  [
    "publishers that were set apart",
    { publisher: "North", asRead: { publisher: null } },
    { publisher: "South", asRead: { publisher: null } },
    "their publishers differ",
  ],
])("%s", (_name, one, other, expected) => {
  expect(verdict(one, other)).toBe(expected);
});

it.each([
  ["2025-04", "2025-03-13", true],
  ["2014", "2021-01", false],
  ["2025-03", "2025-03-13", null],
  [null, "2025", null],
])("is %s newer than %s: %s", (date, other, expected) => {
  expect(isNewer({ date }, { date: other })).toBe(expected);
});

const DATA = process.env.ONCOAGENT_TEST_DATA;

it.skipIf(!DATA)("takes none of NCI's summaries and drug pages for a version of another", () => {
  const paths = ["pdq", "nci-drugs"].flatMap((folder) => filesEndingIn(join(DATA ?? "", "library", folder), ".md"));
  // A page's title and address stand at its top.
  const documents = paths.flatMap((path) => {
    const opening = `${readFileSync(path, "utf8").slice(0, 3000)}\n\nText.`;
    try {
      return documentOf(path, parseTextFile(path, Buffer.from(opening), DEFAULT_CHUNKS).about);
    } catch (error) {
      if (error instanceof NotADocument) return [];
      throw error;
    }
  });
  const pairs = documents.flatMap((one, index) =>
    documents
      .slice(index + 1)
      .flatMap((other) => (kinship(one, other) ? [[one.id, other.id, kinship(one, other)]] : [])),
  );
  expect(documents.length).toBeGreaterThan(600);
  expect(pairs).toEqual([]);
});
