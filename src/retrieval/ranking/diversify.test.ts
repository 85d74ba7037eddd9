import { expect, it } from "vitest";
import { fitOf, passageOf } from "../../../test/support/cases.js";
import { optionsIn } from "../../options/patient/for-patient.js";
import { diversify } from "./diversify.js";

const fit = fitOf("68M, metastatic prostate cancer, progressed on abiraterone");

function candidate(text: string, score: number) {
  const passage = { ...passageOf(text), headings: ["Metastatic disease"] };
  return { option: optionsIn(passage, fit)[0] ?? expect.unreachable(), score };
}

const AFTER_TAXANE = "Cabazitaxel is recommended for men previously treated with a taxane.";

it.each([
  [AFTER_TAXANE, "Docetaxel is recommended.", ["Docetaxel", "Cabazitaxel"]],
  [AFTER_TAXANE, "Docetaxel may be considered.", ["Cabazitaxel"]],
  ["Cabazitaxel is recommended.", "Docetaxel is recommended.", ["Cabazitaxel"]],
])("keeps a far lower passage only for want of any that suits: %s %s", (best, lower, names) => {
  expect(diversify([candidate(best, 5), candidate(lower, 2)]).map(({ option }) => option.name)).toEqual(names);
});
