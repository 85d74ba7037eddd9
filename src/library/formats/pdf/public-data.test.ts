import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { DEFAULT_CHUNKS } from "../../../../test/fixtures/library/read.js";
import type { Chunk } from "../../../domain/library/document.js";
import { parseFile } from "../../reading/parse-file.js";
import type { ReadDocument } from "../../reading/read-document.js";

const data = process.env.ONCOAGENT_TEST_DATA ?? "";

const FILES = [
  "jgca-gastric-2014",
  "jgca-gastric-2021",
  "label-tepotinib-2021",
  "label-trastuzumab-2018",
  "radicals-hd-trial",
] as const;
type Name = (typeof FILES)[number];

const LEFTOVERS = {
  "a running head": /Gastric Cancer \(20\d\d\)|EUROPEAN UROLOGY|Reference ID|Springer/,
  "a broken word": /\p{Ll}- (?!and |or |to |vs )\p{Ll}/u,
  "a flattened power": /mg\/m2|× ?109/,
  "a reference": /\d{4};\d+:\d+–\d+/,
};

describe.skipIf(!data)("the public PDFs", () => {
  const read = {} as Record<Name, ReadDocument>;
  beforeAll(async () => {
    for (const name of FILES) {
      const path = join(data, "library", "pdf", `${name}.pdf`);
      read[name] = await parseFile(path, readFileSync(path), DEFAULT_CHUNKS);
    }
  }, 120_000);

  const under = (name: Name, path: RegExp): Chunk[] =>
    read[name].chunks.filter(({ headings }) => path.test(headings.join(" > ")));
  const linesUnder = (name: Name, path: RegExp): string[] => under(name, path).flatMap(({ text }) => text.split("\n"));

  it.each(FILES)("reads %s clean, with a box on the page for every chunk", (name) => {
    for (const { text, regions = [] } of read[name].chunks) {
      for (const [kind, pattern] of Object.entries(LEFTOVERS)) expect(text, kind).not.toMatch(pattern);
      expect(regions.length, text).toBeGreaterThan(0);
      const isSound = regions.every(
        ({ start, end, box }) => start < end && end <= text.length && box.width > 0 && box.height > 0,
      );
      expect(isSound, text).toBe(true);
    }
  });

  it.each([
    ["jgca-gastric-2014", "2016-06-24", "pages 2, 6, 8 have a flowchart"],
    ["jgca-gastric-2021", "2022-11-07", "pages 2, 7, 11 have a flowchart"],
    ["radicals-hd-trial", "2024-07-29", "page 4 has a flowchart"],
  ] as const)("dates %s, and names its flowcharts", (name, date, note) => {
    expect(read[name].about.date).toBe(date);
    expect(read[name].note).toContain(`${note} whose arrows were not read`);
  });

  it.each([
    [
      "Adjuvant Treatment, Breast",
      [/4 mg\/kg.* 2 mg\/kg.* weekly/, /6 mg\/kg.* three weeks/, /8 mg\/kg/, /6 mg\/kg.* three weeks/],
    ],
    ["Metastatic Treatment, Breast", [/4 mg\/kg.* weekly.* 2 mg\/kg/]],
    ["Metastatic Gastric", [/8 mg\/kg.* 6 mg\/kg.* three weeks/]],
  ])("gives each dose of trastuzumab with its own indication and schedule: %s", (indication, doses) => {
    const path = new RegExp(`^2 DOSAGE.* > 2\\.2 .* > ${indication} Cancer$`);
    const found = linesUnder("label-trastuzumab-2018", path).filter((line) => line.includes("mg/kg"));
    expect(found).toEqual(doses.map((dose) => expect.stringMatching(dose)));
    expect(under("label-trastuzumab-2018", path).map(({ origin }) => origin?.loinc)).toEqual(["34068-7"]);
  });

  it("keeps the two columns of a label's highlights apart", () => {
    const doses = under("label-trastuzumab-2018", /^Highlights > DOSAGE AND ADMINISTRATION > Metastatic/);
    expect(
      doses.map(({ headings, text }) => [/Breast|Gastric/.exec(headings.at(-1) ?? "")?.[0], text.match(/\d mg\/kg/g)]),
    ).toEqual([
      ["Breast", ["4 mg/kg", "2 mg/kg"]],
      ["Gastric", ["8 mg/kg", "6 mg/kg"]],
    ]);
  });

  it("ties a label's rows to their header and merged cells across a page, and finds the heading after them", () => {
    const rows = linesUnder("label-tepotinib-2021", /2\.3 Dose/).filter((line) => line.startsWith("|"));
    expect(rows).toHaveLength(9);
    for (const row of rows)
      expect(row).toMatch(/^\| Adverse Reaction: .+ \| Severity: .+ \| Dose Modification: [^|]+$/);
    expect(rows.filter((row) => /Other adverse/.test(row)).map((row) => /Grade \d/.exec(row)?.[0])).toEqual([
      "Grade 2",
      "Grade 3",
      "Grade 4",
    ]);
    expect(linesUnder("label-tepotinib-2021", /^3 DOSAGE FORMS/)).toEqual([expect.stringContaining("225 mg")]);
  });

  it("puts a guideline's passage under its headings, and on its page", () => {
    const [chunk] = under("jgca-gastric-2021", /^Surgery > Lymph node dissection > .* > D2 lymphadenectomy$/);
    expect(new Set(chunk?.regions?.map(({ page }) => page))).toEqual(new Set([6]));
    expect(under("jgca-gastric-2021", /CQ\d+/).length).toBeGreaterThanOrEqual(32);
  });

  it("reads a staging table under two levels of headers", () => {
    const rows = linesUnder("jgca-gastric-2021", /stage grouping/).filter((line) => line.includes("| T3 (SS) |"));
    expect(rows).toEqual([expect.stringMatching(/M0, N0: IIA \| M0, N1: IIB \| M0, N2: IIIA/)]);
  });
});
