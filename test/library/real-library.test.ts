import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { firstOptions, Home } from "../support/home.js";
import { COLON, LUNG } from "../support/invented-patients.js";

const data = process.env.ONCOAGENT_TEST_DATA ?? "";
const SUMMARIES = ["types-lung-hp-non-small-cell-lung-treatment-pdq.md", "types-colorectal-hp-colon-treatment-pdq.md"];

describe.skipIf(data === "")("on NCI's summaries (set ONCOAGENT_TEST_DATA)", () => {
  it("answers each case from its own cancer's summary, with level of evidence, section and date", async () => {
    const home = new Home();
    const files = SUMMARIES.map((name) => join(data, "library", "pdq", "adult-treatment", name));
    await home.succeed(["library", "add", ...files]);

    const lung = await home.ask(LUNG);
    expect(lung.status).toBe("answered");
    expect(firstOptions(lung)).toMatch(/osimertinib/i);
    const option = lung.answer?.recommendations.find(({ name }) => /osimertinib/i.test(name));
    expect(option?.levelOfEvidence).toMatch(/^[A-D]\d?/);
    const claim = option?.quotes.find(({ role }) => role === "claim");
    const passage = lung.evidence.find(({ id }) => id === claim?.evidence);
    expect(passage).toMatchObject({
      sample: false,
      source: expect.stringContaining("non-small-cell-lung"),
      date: expect.stringMatching(/^\d{4}-\d\d/),
      headings: expect.arrayContaining([expect.stringMatching(/stage IV/i)]),
    });
    expect(option?.text).toContain(passage?.text.slice(claim?.start, claim?.end));

    const colon = await home.ask(COLON);
    expect(firstOptions(colon)).toMatch(/FOLFOX|CAPOX|oxaliplatin|capecitabine|fluorouracil/i);
    expect(colon.evidence.filter(({ source }) => !source.includes("colon"))).toEqual([]);
  });
});
