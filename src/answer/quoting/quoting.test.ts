import { expect, it } from "vitest";
import { passageOf } from "../../../test/support/cases.js";
import { sentenceSpans } from "../../domain/text/sentences.js";
import { recommendationOf } from "./quoting.js";

it("keeps the parts of a quote in the order of their passage", () => {
  const passage = passageOf("Survival was longer. Rash was common. It is recommended.");
  const spans = sentenceSpans(passage.text);
  const excerpts = [spans.slice(2), spans.slice(0, 1)].map((claims) => ({ passage, claims, context: [] }));
  expect(recommendationOf("It", excerpts).text).toBe("Survival was longer. … It is recommended.");
});
