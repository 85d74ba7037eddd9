import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { chunkOf } from "../../../test/fixtures/homes/records.js";
import { parseTextFile } from "../reading/parse-file.js";
import { StandingText } from "./standing-text.js";

const HEADINGS = ["2.1 Stage III"];
const CITED = "Operate first. Give 75 mg.";

it.each([
  ["as it was", [CITED], HEADINGS, true],
  ["with more around it", [`Stage it. ${CITED} Follow up.`], HEADINGS, true],
  ["cut in two", ["Stage it. Operate first.", "Give 75 mg."], HEADINGS, true],
  ["cut with an overlap", ["Stage it. Operate first.", "Operate first. Give 75 mg."], HEADINGS, true],
  ["in a renumbered section", [CITED], ["3.4. STAGE III"], true],
  ["with another dose", ["Operate first. Give 750 mg."], HEADINGS, false],
  ["with a sentence between", ["Operate first. The next is outdated. Give 75 mg."], HEADINGS, false],
  ["in another order", ["Give 75 mg. Operate first."], HEADINGS, false],
  ["as the end of a longer sentence", ["Never Operate first. Give 75 mg."], HEADINGS, false],
  ["under another heading", [CITED], ["2.1 Stage II"], false],
])("a passage %s", (_name, texts, headings, stands) => {
  const text = new StandingText(texts.map((words) => chunkOf(words, headings)));
  expect(text.holds(chunkOf(CITED, HEADINGS))).toBe(stands);
});

it("finds the rest of a list under its repeated lead-in", () => {
  const text = new StandingText([chunkOf("Options are:\n1. Surgery.\n2. FOLFOX.\n3. CAPOX.")]);
  expect(text.holds(chunkOf("Options are:\n2. FOLFOX.\n3. CAPOX."))).toBe(true);
  expect(text.holds(chunkOf("Options are:\n1. Surgery.\n2. CAPOX."))).toBe(false);
});

it("finds every passage of a document that is only cut in other places", () => {
  const bytes = readFileSync(new URL("../../../test/fixtures/library/guideline.md", import.meta.url));
  const cuts = [200, 330, 1200].map((size) => parseTextFile("a.md", bytes, { size, overlap: 100 }).chunks);
  for (const chunks of cuts) {
    const text = new StandingText(chunks);
    expect(cuts.flat().filter((chunk) => !text.holds(chunk))).toEqual([]);
  }
});
