import { expect, it } from "vitest";
import { passageOf, vocabulary } from "../../../test/support/cases.js";
import { offersIn } from "./offers.js";

const OPENING = "1. A randomized trial enrolled 400 invented patients.\n  - ";

const offered = (result: string): string[] =>
  offersIn(passageOf(OPENING + result, ["Tepotinib"]), vocabulary).map(({ name }) => name);

it("the therapy that heads a passage is offered with a result that names nothing", () => {
  expect(offered("The response rate was 46%.")).toEqual(["Tepotinib"]);
});

it.each([
  "There was no significant difference in OS (12 months vs. 11 months).",
  "The response rate was 46%. Its approval was later withdrawn.",
  "Responses were seen.",
])("but not after %j", (result) => {
  expect(offered(result)).toEqual([]);
});
