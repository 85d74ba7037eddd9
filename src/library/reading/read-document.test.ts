import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { DEFAULT_CHUNKS, linesOf, read } from "../../../test/fixtures/library/read.js";
import { parseTextFile } from "./parse-file.js";

describe.each(["guideline.md", "guideline.html", "guideline.txt"])("%s", (name) => {
  const text = readFileSync(new URL(`../../../test/fixtures/library/${name}`, import.meta.url), "utf8");

  it("reads as the same guideline in every format", () => {
    expect(read(name, text).about).toMatchObject({ title: "Colon cancer pathway", date: "2025-03-13" });
    expect(linesOf(name, text).slice(-7)).toEqual([
      "[Stage III > Adjuvant therapy]",
      "Start within 8 weeks of surgery. The options are:",
      "1. CAPOX for 3 months.[Level of evidence A1]",
      "  - Hold it if neutrophils are below 1.5 × 10⁹/L.",
      "2. FOLFOX for 6 months.",
      "| Drug: Oxaliplatin | Dose: 130 mg/m² | Days: 1",
      "| Drug: Capecitabine | Dose: 1,000 mg/m² | Days: 1–14",
    ]);
  });

  it.each([
    ["Windows line ends", Buffer.from(text.replaceAll("\n", "\r\n"))],
    ["a byte-order mark", Buffer.from(`\uFEFF${text}`)],
    ["UTF-16", Buffer.from(`\uFEFF${text}`, "utf16le")],
  ])("reads the same with %s", (_variant, bytes) => {
    expect(parseTextFile(name, bytes, DEFAULT_CHUNKS)).toEqual(read(name, text));
  });
});

it.each([
  ["scan.png", "Text.", /only PDF/],
  ["binary.md", "PK\x03\x04\0", /zip archive/],
  ["renamed.txt", "%PDF-1.7", /is a PDF, though it is named .txt/],
  ["latin-1.txt", Buffer.from("Give 5 µg.", "latin1"), /save it as UTF-8/],
  ["empty.md", " \n", /no text/],
  ["headings.md", "# Title\n## References\n1. Lee A.", /no text/],
  ["yaml.md", "---\ntitle: a: b\n---\nText.", /not valid YAML/],
  ["long-yaml.md", `---\n${"key: value\n".repeat(5000)}---\nText.`, /front matter is over/],
  ["endless.txt", "word ".repeat(5000), /without the end of a sentence/],
  ["lines.md", "- a\n".repeat(1_000_000), /500,000 lines/],
  ["elements.html", "<br>".repeat(400_000), /300,000 elements/],
  ["markup.md", "*a ".repeat(1_100_000), /pieces of markup/],
  ["brackets.md", "[".repeat(1_100_000), /pieces of markup/],
  ["sentences.txt", "Go. ".repeat(1_100_000), /1,000,000 sentences/],
  ["deep.html", "<font><x-y>".repeat(5000), /nest more than 200/],
  ["fonts.html", Array.from({ length: 500 }, (_, size) => `<p><font size=${size}>a`).join(""), /nest more than 200/],
  ["span.html", "<table><tr><td colspan=999999999>a", /merged cells/],
  ["header.html", `<table><tr><th>${"a ".repeat(5000)}<th>c${"<tr><td>b<td>d".repeat(5000)}`, /headers are too large/],
])("refuses %s, and says why", (name, content, cause) => {
  expect(() => parseTextFile(name, Buffer.from(content), DEFAULT_CHUNKS)).toThrow(
    expect.objectContaining({ code: "unreadable_file", message: expect.stringMatching(cause) }),
  );
});

it("reads any jumble of markup", () => {
  const unit = fc.constantFrom(
    ...["\n", "\n\n", "# ", "- ", "1. ", "2. ", "|", "---", "\t", "   ", "*", "[", "](#a)", ":", "Word. ", "CAPS", "9"],
    ...["<table>", "<tr>", "<td rowspan=2>", "<th colspan=3>", "<ol>", "<li>", "<sup>", "<pre>", "<h2>", "</", "<!--"],
  );
  const jumble = fc.string({ unit, maxLength: 40, size: "max" });
  const property = fc.property(fc.constantFrom("a.md", "a.html", "a.txt"), jumble, (name, text) => {
    const { chunks } = read(name, `Start.\n\n${text}`);
    expect(chunks[0]?.text).toContain("Start.");
    for (const chunk of chunks) expect(chunk.text).not.toMatch(/undefined|NaN|\n\n/);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
