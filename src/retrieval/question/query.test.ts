import { expect, it } from "vitest";
import { factsOf, terminology } from "../../../test/support/cases.js";
import { QueryWriter } from "./query.js";

const writer = new QueryWriter(terminology.core);

it.each([
  ["Median OS in the trial?", "overall survival (OS)"],
  ["How many were false alarms?", "false alarms (false-positive)"],
])("writes %j in the library's words", (text, words) => {
  expect(writer.first(text, factsOf(text)).text).toContain(words);
});

it("keeps the subject in a second try, where the question alone has none", () => {
  const text = "She asks about olanzapine for nausea. What dose was studied?";
  const facts = factsOf(text);
  expect(writer.rewritten(writer.first(text, facts), facts).terms).toContain("olanzapine");
});
