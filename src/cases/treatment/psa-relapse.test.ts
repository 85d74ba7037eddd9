import { expect, it } from "vitest";
import { factsOf } from "../../../test/support/cases.js";

it.each([
  ["RP 2018. PSA now 0.9, doubling time 7 months", true, []],
  ["PSA 0.2 -> 0.6 after prostatectomy", true, []],
  [
    "radiation and ADT in 2020, testosterone 380. PSADT 4 months. PSMA PET negative",
    true,
    ["hormone-sensitive", "localized"],
  ],
  ["on goserelin, PSA 2 > 4.1 > 9", true, ["castration-resistant"]],
  ["testosterone <20, PSA 2 > 9. Bone scan and CT are clear", true, ["castration-resistant", "localized"]],
  ["on goserelin, testosterone <20, PSA 14 > 4.1 > 0.2", false, []],
  ["PSA 4 > 6.5, then prostatectomy last month", false, []],
  ["PSA 4 > 6.5, now on leuprolide", false, []],
  ["untreated, PSA doubling time 3 years, testosterone 400", false, []],
  ["bone scan negative", false, []],
])("prostate cancer, %s: recurrent is %s, with %j", (course, recurrent, qualifiers) => {
  expect(factsOf(`Prostate cancer, ${course}`)).toMatchObject({ recurrent, qualifiers, metastatic: false });
});
