import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { read } from "../../../test/fixtures/library/read.js";
import { passageLines } from "../../domain/text/passage-text.js";
import { type ChunkSettings, chunkSections } from "./chunking.js";
import type { DatedBlock } from "./outline.js";

const SMALL = { size: 200, overlap: 70 };

const sentence = (index: number, words = 4): string =>
  `Step ${index} gives 2.5 mg/m² i.v. ${"daily ".repeat(words)}here.`;
const sentences = (count: number): string[] => Array.from({ length: count }, (_, index) => sentence(index));
const textsOf = (markdown: string, settings = SMALL) => read("a.md", markdown, settings).chunks.map(({ text }) => text);

function sentencesIn(text: string): string[] {
  return passageLines(text).flatMap((line) => line.sentences.map(({ start, end }) => text.slice(start, end)));
}

describe("cuts", () => {
  it.each([
    [70, [0, 1, 2], [2, 3, 4]],
    [0, [0, 1, 2], [3, 4]],
  ])("repeats whole sentences up to an overlap of %i", (overlap, ...chunks) => {
    const expected = chunks.map((indexes) => indexes.map((index) => sentence(index)).join(" "));
    expect(textsOf(sentences(5).join(" "), { size: 200, overlap })).toEqual(expected);
  });

  it("cuts between a section's paragraphs, and repeats nothing there", () => {
    const paragraphs = [sentences(2).join(" "), sentences(3).join(" ")];
    expect(textsOf(`## A\n${paragraphs.join("\n\n")}`)).toEqual(paragraphs);
  });

  it("repeats the lead-in and the item above in each chunk of a list", () => {
    const texts = textsOf(
      `Evidence:\n\n1. The trial.\n${sentences(6)
        .map((text) => `   - ${text}\n`)
        .join("")}`,
    );
    expect(texts.length).toBeGreaterThan(1);
    for (const text of texts) expect(text).toMatch(/^Evidence:\n1\. The trial\.\n {2}- Step/);
  });

  it("repeats the caption in each chunk of a table", () => {
    const texts = textsOf(`Table 1. Doses\n\n| Drug | Dose |\n|-|-|\n${"| Cisplatin | 75 mg/m² |\n".repeat(12)}`);
    expect(texts.length).toBeGreaterThan(1);
    for (const text of texts) expect(text).toMatch(/^Table 1\. Doses(\n\| Drug: Cisplatin \| Dose: 75 mg\/m²)+$/);
  });

  it("keeps a label with the paragraph under it", () => {
    const paragraph = sentences(2).join(" ");
    expect(textsOf(`## A\n${paragraph}\n\nHigh risk:\n\n${paragraph}`)).toEqual([
      paragraph,
      `High risk:\n${paragraph}`,
    ]);
  });

  it("gives each chunk the strongest grade in it", () => {
    const { chunks } = read("a.md", "## A\nOne.[Level of evidence C3] Two.[Level of evidence B1]\n## B\nThree.");
    expect(chunks.map(({ levelOfEvidence }) => levelOfEvidence)).toEqual(["B1", null]);
  });
});

describe("for any section", () => {
  const anySettings = fc.record({ size: fc.integer({ min: 200, max: 900 }), overlap: fc.nat(100) });
  const anyShapes = (...kinds: DatedBlock["kind"][]) =>
    fc.array(
      fc.record({
        kind: fc.constantFrom(...kinds),
        depth: fc.nat(2),
        lengths: fc.array(fc.nat(50), { minLength: 1, maxLength: 6 }),
      }),
      { minLength: 1, maxLength: 15 },
    );
  type Shape = { kind: DatedBlock["kind"]; depth: number; lengths: number[] };

  /** `units` are the sentences and rows that went in, each different from the others. */
  function cut(shapes: Shape[], settings: ChunkSettings, headed: boolean): { units: string[]; texts: string[] } {
    const units: string[] = [];
    const blocks = shapes.map(({ kind, depth, lengths }): DatedBlock => {
      const parts = lengths.map((words, index) => sentence(units.length + index, words));
      const text = parts.join(" ");
      units.push(...(kind === "row" ? [text] : parts));
      return { kind, depth, number: null, text, cites: [], citedYear: null };
    });
    const chunks = chunkSections([{ headings: headed ? ["A"] : [], blocks }], settings);
    return { units, texts: chunks.map(({ text }) => text) };
  }

  /** Each line stands under the one above, and an item's opening is a sentence or two. */
  function expectOneWithItsOpening(text: string): void {
    const lines = passageLines(text);
    const depths = lines.map(({ depth }) => depth);
    expect(depths).toEqual([...new Set(depths)].sort());
    for (const line of lines) expect(line.sentences.length).toBeLessThanOrEqual(line === lines.at(-1) ? 3 : 2);
  }

  it("loses, cuts and reorders no sentence or row, and passes the size only to keep one with its opening", () => {
    const shapes = anyShapes("paragraph", "item", "row");
    const property = fc.property(shapes, anySettings, fc.boolean(), (section, settings, headed) => {
      const { units, texts } = cut(section, settings, headed);
      const seen = new Set<string>();
      for (const text of texts) {
        const fresh = sentencesIn(text).filter((unit) => !seen.has(unit));
        expect(fresh.length).toBeGreaterThan(0);
        if (text.length > settings.size) expectOneWithItsOpening(text);
        for (const unit of fresh) seen.add(unit);
      }
      expect([...seen]).toEqual(units);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it("keeps prose within the size, but for one long sentence, and within the overlap", () => {
    const property = fc.property(anyShapes("paragraph"), anySettings, fc.boolean(), (section, settings, headed) => {
      const { texts } = cut(section, settings, headed);
      for (const [index, text] of texts.entries()) {
        const repeated = sentencesIn(text).filter((unit) => texts[index - 1]?.includes(unit));
        expect(repeated.join(" ").length).toBeLessThanOrEqual(settings.overlap);
        if (text.length > settings.size) expect(sentencesIn(text)).toHaveLength(1);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});
