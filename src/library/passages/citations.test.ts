import fc from "fast-check";
import { expect, it } from "vitest";
import { read } from "../../../test/fixtures/library/read.js";
import type { Chunk } from "../../domain/library/document.js";

const cite = (number: number): string => `[${number}](#cit/${number})`;
const listOf = (...entries: string[]): string =>
  `\n\n### References\n${entries.map((entry, index) => `${index + 1}. ${entry}`).join("\n")}\n`;

/** Each work, followed by the sentences that cite it. */
function citing({ text, works = [] }: Chunk): string[][] {
  return works.map((work) => [work.text, ...work.citedBy.map(({ start, end }) => text.slice(start, end))]);
}

const citingIn = (markdown: string): string[][] => read("a.md", `## A\n${markdown}`).chunks.flatMap(citing);

it("gives each sentence the works that it cites, with ranges filled in", () => {
  const text = `One.[${cite(1)}-${cite(3)}] Two. Three,[${cite(1)},${cite(5)}] too.[Level of evidence A1]`;
  const third = "Three, too.[Level of evidence A1]";
  expect(citingIn(text + listOf("Ash.", "Birch.", "Cedar.", "Elm.", "Fir."))).toEqual([
    ["Ash.", "One.", third],
    ["Birch.", "One."],
    ["Cedar.", "One."],
    ["Fir.", third],
  ]);
});

it("looks a number up only in the list that follows it", () => {
  const first = `One.[${cite(1)}] Two.[${cite(2)}]${listOf("Ash.")}`;
  expect(citingIn(`${first}## B\nThree.[${cite(1)}]${listOf("Birch.", "Cedar.")}`)).toEqual([
    ["Ash.", "One."],
    ["Birch.", "Three."],
  ]);
});

it.each([
  ["a pointer that is left out", `For more information, see the Surgery section.[${cite(1)}] One.`],
  ["struck-out text", `~~Old.[${cite(1)}]~~ New.[${cite(3)}]`],
])("gives the citation of %s to no other sentence", (_, text) => {
  expect(citingIn(text + listOf("Ash.", "Birch."))).toEqual([]);
});

it("reads a table's row", () => {
  const table = `| Drug | Use |\n| --- | --- |\n| A | First[${cite(1)}] |\n| B | Second |`;
  expect(citingIn(table + listOf("Ash."))).toEqual([["Ash.", "Drug: A | Use: First"]]);
});

it("keeps a study's paper with results that were cut from its opening", () => {
  const results = Array.from({ length: 8 }, (_, index) => `   - Result ${index} was much as the others were.`);
  const opening = "A trial of invented patients compared one drug with another.";
  const text = `## A\n1. ${opening} It was long.[${cite(1)}]\n${results.join("\n")}${listOf("Ash.")}`;
  const [first, ...later] = read("a.md", text, { size: 200, overlap: 0 }).chunks.map(citing);
  expect(first).toEqual([["Ash.", "It was long."]]);
  expect(later.at(-1)).toEqual([["Ash.", opening]]);
});

it.each([
  [
    "[[PUBMED Abstract]](http://www.ncbi.nlm.nih.gov/entrez/query.fcgi?cmd=Retrieve&db=PubMed&list_uids=12&dopt=A)",
    "12",
  ],
  ["[[PubMed]](https://pubmed.ncbi.nlm.nih.gov/34/)", "34"],
  ["PMID: 56.", "56"],
  ["[[PubMed]](https://example.org/pubmed/78)", null],
  ["[[PubMed]](https://www.ncbi.nlm.nih.gov/entrez/query.fcgi?db=gene&list_uids=90)", null],
])("reads the PMID of %s", (link, pmid) => {
  const { chunks } = read("a.md", `## A\nOne.[${cite(1)}]${listOf(`Ash. ${link}`)}`);
  expect(chunks[0]?.works).toMatchObject([{ text: "Ash.", pmid }]);
});

it("ties every work to its own sentence, wherever the text is cut", () => {
  const sentences = fc.array(fc.record({ words: fc.nat(25), cites: fc.boolean() }), { minLength: 1, maxLength: 12 });
  fc.assert(
    fc.property(sentences, fc.integer({ min: 200, max: 600 }), (shapes, size) => {
      const plain = shapes.map(({ words }, index) => `Sentence ${index}${" word".repeat(words)} ends.`);
      const marked = plain.map((sentence, index) =>
        shapes[index]?.cites ? `${sentence}[${cite(index + 1)}]` : sentence,
      );
      const list = listOf(...plain.map((_, index) => `Work ${index}.`));
      const { chunks } = read("a.md", `## A\n${marked.join("  ")}${list}`, { size, overlap: 0 });
      expect(chunks.flatMap(citing)).toEqual(
        plain.flatMap((sentence, index) => (shapes[index]?.cites ? [[`Work ${index}.`, sentence]] : [])),
      );
    }),
    { seed: 1, numRuns: 40 },
  );
});
