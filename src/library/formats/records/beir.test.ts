import { expect, it } from "vitest";
import { fixture, read, refusal } from "../../../../test/fixtures/library/read.js";

const corpus = fixture("corpus.jsonl");

it("reads a section for each record, under its own id", () => {
  expect(read("corpus.jsonl", corpus)).toMatchObject({
    about: { kind: "article" },
    chunks: [
      { headings: ["Aspirin and polyps"], origin: { record: "d1", url: "https://example.org/d1" } },
      { headings: ["Record 2"], text: "A record may have no title.", origin: { record: "2" } },
    ],
    note: "1 record was left out as empty (d3)",
  });
});

it.each(["Word ".repeat(200), "Funding", "References"])(
  "keeps a record whose title is not one to head a section (%#)",
  (title) => {
    const { chunks } = read("corpus.jsonl", `${corpus}${JSON.stringify({ _id: "d4", title, text: "Its text." })}`);
    expect(chunks.at(-1)).toMatchObject({ text: "Its text.", origin: { record: "d4" } });
  },
);

it.each([
  ["a file that is cut off", corpus.slice(0, -5), /line 3 is not a whole JSON record/],
  ["a record without an id", `${corpus}{"text": "A"}`, /line 4 lacks the _id/],
  ["a file of queries", '{"_id": "q1", "text": "Does aspirin help?"}', /not a BEIR corpus/],
])("refuses %s", (_what, text, cause) => {
  expect(() => read("corpus.jsonl", text)).toThrow(refusal(cause));
});
