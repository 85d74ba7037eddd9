import { describe } from "vitest";
import { itRedacts } from "../../../test/support/redactors.js";

describe("towns", () =>
  itRedacts([
    ["He lives in Fenwold.", "He lives in [ADDRESS]."],
    ["A farmer of Fenwold County", "A farmer of [ADDRESS]"],
    ["Mrs. Vexley from New Fenwold", "Mrs. [NAME] from [ADDRESS]"],
    "He lives in Texas.",
    "She lives in fear of relapse.",
  ]));

describe("places with no cue of their own", () =>
  itRedacts([
    ["LIVES IN FENWOLD PA 18503.", "LIVES IN [ADDRESS]."],
    ["then Dana-Farber, MD Anderson and christie", "then [FACILITY], [FACILITY] and [FACILITY]"],
    ["Dr. Moffitt agrees", "Dr. [NAME] agrees"],
    "Dana-Farber protocol; MD Anderson Symptom Inventory; last CA 12500",
  ]));
