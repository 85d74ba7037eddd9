import fc from "fast-check";
import { expect, it } from "vitest";
import { sentenceSpans, splitSentences } from "./sentences.js";

it.each([
  [["Give 2.5 mg daily.", "Stop on day 14."]],
  [["Survival was longer.[Level of evidence A1]", "Toxicity was similar."]],
  [["It was called “standard.”", "Is it?", "5-FU is."]],
  [["Doublets are used.", "mFOLFOX6 is one.", "nab-Paclitaxel is not."]],
  [["(See below.)", "Surgery follows."]],
  [["给予奥希替尼。", "随访。"]],
  [["FOLFOX vs. CAPOX vs. mFOLFOX6 was studied by Lee et al. 2019 in the U.S. Army."]],
  [["Give 500 mg b.i.d. 14 days, max. 2 g, with Inj. Cisplatin i.v. 75 mg."]],
  [["It was better (HR, 0.46. See below) in all."]],
  [["Table 5. Regimens for H. pylori."]],
  [["An open bracket ( hides nothing.", "This is the next."]],
])("splits into %j", (sentences) => {
  expect(splitSentences(sentences.join(" "))).toEqual(sentences);
});

it("covers all of any text but its spaces, in order", () => {
  const unit = fc.constantFrom(". ", "。", "(", ")", " ", "A", "b", "5", "vs", "😀", "\n", "[Level of evidence A1]");
  const property = fc.property(fc.string({ unit, maxLength: 60, size: "max" }), (text) => {
    let covered = 0;
    for (const { start, end } of sentenceSpans(text)) {
      expect(start).toBeGreaterThanOrEqual(covered);
      expect(text.slice(covered, start).trim()).toBe("");
      expect(text.slice(start, end)).toMatch(/^\S(.*\S)?$/s);
      covered = end;
    }
    expect(text.slice(covered).trim()).toBe("");
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
