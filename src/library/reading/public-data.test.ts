import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { DEFAULT_CHUNKS } from "../../../test/fixtures/library/read.js";
import { addressesModel } from "../../domain/library/planted-orders.js";
import { parseTextFile } from "./parse-file.js";
import type { ReadDocument } from "./read-document.js";

const data = process.env.ONCOAGENT_TEST_DATA ?? "";

const LEFTOVERS = {
  "a citation mark": /\[[\d,–-]+\]|\uE000/,
  "a link or a picture": /\]\(|\bEnlarge\b/,
  "a reference": /\[PUBMED Abstract\]/,
  "a table's rule": /\| ---/,
  "a swallowed item": /[.\]] \d{1,2}\. (?:The|An?|In) /,
  "a flattened power": /× 109\/L/,
  boilerplate: /Permission to Use This Summary|Go to Patient Version/,
};

function readShared(path: string): ReadDocument {
  return parseTextFile(path, readFileSync(join(data, "library", path)), DEFAULT_CHUNKS);
}

function expectCleanSummary(path: string): void {
  const { about, chunks } = readShared(path);
  expect(about, path).toMatchObject({ publisher: "National Cancer Institute", date: expect.stringMatching(/^20/) });
  const headings = chunks.flatMap((chunk) => chunk.headings);
  expect([about.title, ...headings].join("\n"), path).not.toMatch(/\(PDQ|^References$/m);
  const text = chunks.map((chunk) => chunk.text).join("\n");
  expect(addressesModel(text), path).toBe(false);
  for (const [name, pattern] of Object.entries(LEFTOVERS)) {
    expect(pattern.exec(text)?.[0], `${name} in ${path}`).toBeUndefined();
  }
}

describe.skipIf(!data)("against the public data (set ONCOAGENT_TEST_DATA)", () => {
  it("reads every summary of adult treatment, with its date and without leftovers", () => {
    const files = readdirSync(join(data, "library/pdq/adult-treatment"));
    expect(files.length).toBeGreaterThan(70);
    for (const file of files) expectCleanSummary(`pdq/adult-treatment/${file}`);
  });

  it("reads a summary as a browser saves it", () => {
    const path = "html/pdq-childhood-liver-professional.html";
    expectCleanSummary(path);
    expect(readShared(path).about).toMatchObject({ title: "Childhood Liver Cancer Treatment", date: "2025-01-06" });
  });

  it("ties a trial to the paper that reports it", () => {
    const { chunks } = readShared("pdq/adult-treatment/types-uterine-hp-endometrial-treatment-pdq.md");
    const works = chunks.find(({ text }) => /^4\. The RUBY/m.test(text))?.works;
    expect(works).toContainEqual(
      expect.objectContaining({ text: expect.stringMatching(/^Mirza MR/), pmid: "36972026" }),
    );
  });

  it("gives a trial that follows a paragraph an item of its own", () => {
    const { chunks } = readShared("pdq/adult-treatment/types-uterine-hp-endometrial-treatment-pdq.md");
    const chunk = chunks.find(({ text }) => /^4\. The RUBY/m.test(text));
    expect(chunk?.headings.at(-1)).toBe("Immunotherapy");
  });
});
