import { expect, it } from "vitest";
import { fitOf, passageOf } from "../../../test/support/cases.js";
import { optionsIn } from "../../options/patient/for-patient.js";
import { safetyFlags } from "./safety-flags.js";

const PLAIN = passageOf("Paclitaxel is recommended.");

it.each([
  ["an ordinary case", "40F", [PLAIN], null],
  ["a pregnancy that the passages ignore", "32F, 14 weeks pregnant", [PLAIN], /pregnant/],
  ["a pregnancy that they are about", "32F, 14 weeks pregnant", [{ ...PLAIN, title: "Cancer During Pregnancy" }], null],
  ["a patient who is up and about", "40F, ECOG 2", [PLAIN], null],
  ["a patient who is mostly in bed", "40F, ECOG 3", [PLAIN], /ECOG 3.*fitter/],
  ["an organ transplant", "40F, kidney transplant on tacrolimus", [PLAIN], /organ transplant/],
  ["one in shorthand", "40F, kidney tx 2019", [PLAIN], /organ transplant/],
  ["a liver transplant", "40F, had a liver transplant in 2019", [PLAIN], /organ transplant/],
  [
    "a state that the case leaves open",
    "50F",
    [passageOf("Letrozole is recommended.", ["Postmenopausal women"])],
    /does not give. It is for postmenopausal/,
  ],
  ["a children's source for an adult", "40F", [{ ...PLAIN, title: "Childhood Breast Tumors" }], /children/],
  ["a children's source for a child", "12-year-old girl", [{ ...PLAIN, title: "Childhood Breast Tumors" }], null],
  [
    "two versions of one guideline",
    "40F",
    [PLAIN, { ...PLAIN, documentId: "older", date: "2019-01-31" }],
    /more than one date/,
  ],
  ["an exception", "40F", [passageOf("Paclitaxel is recommended, unless there is neuropathy.")], /exception/],
  [
    "an untested biomarker",
    "40F",
    [passageOf("Trastuzumab is recommended.", ["HER2-positive disease"])],
    /does not give. It is for HER2-positive/,
  ],
])("%s", (_situation, patient, evidence, expected) => {
  const fit = fitOf(`${patient}, stage II breast cancer. Treatment?`);
  const [first] = evidence.flatMap((passage) => optionsIn(passage, fit));
  expect(safetyFlags(evidence, first, fit)).toEqual(expected ? [expect.stringMatching(expected)] : []);
});
