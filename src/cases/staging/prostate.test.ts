import { expect, it } from "vitest";
import { factsOf } from "../../../test/support/cases.js";

it.each([
  ["cT1c, PSA 5.2, Gleason 3+3", "I", "low-risk"],
  ["cT1c, PSA 10, Gleason 6", "IIA", "intermediate-risk"],
  ["cT2b, PSA 6, grade group 2", "IIB", "intermediate-risk"],
  ["cT2a, PSA 8, Gleason 7", "II", "intermediate-risk"],
  ["cT2aN0, PSA 8, Gleason score 7 (4+3)", "IIC", "intermediate-risk"],
  ["cT1cN0M0, PSA 34, Gleason 3+4", "IIIA", "high-risk"],
  ["cT3aN0M0", "III", "high-risk"],
  ["Gleason 4+5", null, "high-risk"],
  ["cT2N1M0, Gleason 8", "IVA", "high-risk"],
  ["cT1c, Gleason 6", null, undefined],
  ["PSA 4, Gleason 6", null, undefined],
  ["Gleason 9, bone metastases", "IV", undefined],
  ["low-risk, cT1c, PSA 12, Gleason 6", "IIA", "low-risk"],
])("prostate cancer with %s is stage %s and %s", (findings, stage, risk) => {
  const facts = factsOf(`Prostate cancer, ${findings}`);
  expect([facts.stage, facts.qualifiers.find((id) => id.endsWith("-risk"))]).toEqual([stage, risk]);
});
