import { describe } from "vitest";
import { itRedacts } from "../../test/support/redactors.js";

describe("towns", () =>
  itRedacts([
    ["He lives in Fenwold.", "He lives in [ADDRESS]."],
    ["A farmer of Fenwold County", "A farmer of [ADDRESS]"],
    ["Mrs. Vexley from New Fenwold", "Mrs. [NAME] from [ADDRESS]"],
    "He lives in Texas.",
    "She lives in fear of relapse.",
  ]));
