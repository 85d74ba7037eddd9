import { describe, expect, it } from "vitest";
import { passageOf } from "../../../test/support/cases.js";
import type { Study } from "../../domain/consultation/audience.js";
import { recommendationOf } from "../quoting/quoting.js";
import { studyOf } from "./study.js";

/** Without `quoted`, the recommendation only cites the passage, as a model's may. */
function study(name: string, text: string, ...quoted: string[]): Study | null {
  const passage = passageOf(text);
  const claims = quoted.map((words) => ({ start: text.indexOf(words), end: text.indexOf(words) + words.length }));
  const recommendation = recommendationOf(name, [{ passage, claims, context: [{ start: 0, end: 1 }] }]);
  return studyOf(recommendation, [passage]);
}

const ALPHA = "OS was 20 months with alfamab and 15 months with placebo (HR, 0.70; 95% CI, 0.55–0.89).";
const SUBGROUP = "Among patients with liver metastases, OS was longer with alfamab than with placebo (HR, 0.40).";
const BETA = "PFS was longer with betanib than with gammacin (HR, 0.50; 95% CI, 0.40–0.62).";
const TWO_TRIALS = [
  "1. The phase III, double-blind ALPHA trial (NCT00000001) assigned 1,200 patients to alfamab or placebo.",
  `  - ${ALPHA}`,
  `  - ${SUBGROUP}`,
  "2. A randomized phase II study of 90 women compared betanib with gammacin.",
  `  - ${BETA}`,
].join("\n");
const ALPHA_STUDY = {
  design: "phase III, double-blind ALPHA trial",
  size: "1,200 patients",
  effects: [{ outcome: "OS", size: "HR, 0.70", interval: "95% CI, 0.55–0.89" }],
};

describe("an option that quotes its result", () => {
  it("gets the design, size and effect of that trial alone", () => {
    expect(study("Alfamab", TWO_TRIALS, ALPHA)).toEqual(ALPHA_STUDY);
    expect(study("Betanib", TWO_TRIALS, BETA)).toEqual({
      design: "randomized phase II study",
      size: "90 women",
      effects: [{ outcome: "PFS", size: "HR, 0.50", interval: "95% CI, 0.40–0.62" }],
    });
  });

  it("takes nothing from a quoted trial that does not name it", () => {
    expect(study("Alfamab", TWO_TRIALS, BETA)).toBeNull();
    expect(study("Alfamab", TWO_TRIALS, ALPHA, BETA)).toEqual(ALPHA_STUDY);
  });

  it.each([
    `  - ${SUBGROUP}`,
    `  - A subgroup was analysed. ${ALPHA}`,
    `  - In women with liver metastases:\n    - ${ALPHA}`,
  ])("gives no ratio of a subgroup: %j", (results) => {
    const text = `${TWO_TRIALS.split("\n")[0]}\n${results}`;
    expect(study("Alfamab", text, results)).toEqual({ ...ALPHA_STUDY, effects: [] });
  });

  it("takes nothing from an arm that lacks one of its drugs", () => {
    const text = ALPHA.replace("alfamab", "alfamab plus gammacin");
    expect(study("Alfamab plus gammacin", text, text)?.effects).toEqual(ALPHA_STUDY.effects);
    expect(study("Alfamab plus betanib plus gammacin", text, text)).toBeNull();
  });

  it("gives no size that differs from the number enrolled", () => {
    const text = `A phase II trial included 345 Asian (72%) and White patients. In all, 340 patients were treated. ${ALPHA}`;
    expect(study("Alfamab", text, ALPHA)).toMatchObject({ design: "phase II trial", size: null });
  });

  it("does not carry a design over to the next study of a paragraph", () => {
    const text = `A phase III trial of 500 patients tested alfamab. Another study followed. ${ALPHA}`;
    expect(study("Alfamab", text, ALPHA)).toEqual({ ...ALPHA_STUDY, design: null, size: null });
  });

  it("gives no ratio from a trial with three arms, and no size where there are two counts", () => {
    const text = `A three-arm trial gave 100 patients alfamab and 200 patients other care. ${ALPHA}`;
    expect(study("Alfamab", text, ALPHA)).toEqual({ design: "three-arm trial", size: null, effects: [] });
  });

  it.each([`Two randomized trials tested alfamab. ${ALPHA}`, "Alfamab is the standard for 9 patients in 10."])(
    "finds no one study in: %s",
    (text) => expect(study("Alfamab", text, text)).toBeNull(),
  );
});

describe("an option without a quote", () => {
  it("gets the one trial in which it leads, without its subgroups", () => {
    expect(study("Alfamab", TWO_TRIALS)).toEqual(ALPHA_STUDY);
  });

  it.each([
    ["the comparator", "Gammacin", TWO_TRIALS],
    ["more than the arm", "Alfamab plus betanib", TWO_TRIALS],
    ["part of the arm", "Alfamab", ALPHA.replace("alfamab", "alfamab plus betanib")],
    ["in two trials", "Alfamab", `${TWO_TRIALS}\n3. A phase II trial followed.\n  - ${ALPHA}`],
  ])("gets nothing where it is %s", (_, name, text) => {
    expect(study(name, text)).toBeNull();
  });
});
