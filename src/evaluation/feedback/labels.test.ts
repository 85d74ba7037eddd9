import fc from "fast-check";
import { expect, it } from "vitest";
import { NO_SITE_FILE } from "../../terminology/site-file.js";
import { MergedTerminology } from "../../terminology/terminology.js";
import { isRight } from "../runs/labelled-cases.js";
import { labelsOfEdit } from "./labels.js";

const { core } = new MergedTerminology(null, NO_SITE_FILE);

it.each([
  [["Osimertinib", "Gefitinib"], ["Osimertinib"], [["osimertinib"]], ["gefitinib"]],
  [["Gefitinib"], ["Tagrisso"], [["tagrisso", "osimertinib"]], ["gefitinib"]],
  [["Osimertinib"], ["Tagrisso"], [["tagrisso", "osimertinib"]], []],
  [["Nivolumab plus ipilimumab", "Nivolumab"], ["Nivolumab"], [["nivolumab"]], ["nivolumab plus ipilimumab"]],
  [["Nivolumab"], ["Nivolumab plus ipilimumab"], [["nivolumab"], ["ipilimumab"]], []],
  [["Chemotherapy"], ["No chemotherapy"], [["no chemotherapy"]], ["chemotherapy"]],
  [["No chemotherapy", "Tamoxifen"], ["Tamoxifen"], [["tamoxifen"]], []],
])("%j edited to %j must hold %j, and not %j", (drafted, released, must, mustNot) => {
  expect(labelsOfEdit(drafted, released, core)).toEqual({ must, mustNot });
});

it("always counts the reviewer's own version as right", () => {
  const names = ["Nivolumab", "Nivolumab plus ipilimumab", "Opdivo", "FOLFOX", "No surgery", "Surgery", "Dosing"];
  const options = fc.shuffledSubarray(names, { minLength: 1 });
  const property = fc.property(options, options, (drafted, released) => {
    const labelled = { turns: [], expect: "answer" as const, ...labelsOfEdit(drafted, released, core) };
    return isRight(
      labelled,
      released.map((name) => ({ name, text: "" })),
    );
  });
  fc.assert(property, { seed: 1 });
});
