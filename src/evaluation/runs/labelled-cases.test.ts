import { expect, it } from "vitest";
import { isRight, type LabelledCase } from "./labelled-cases.js";

const LABEL: LabelledCase = { turns: ["?"], expect: "answer", must: [["folfox", "capox"]], mustNot: ["cetuximab"] };

it.each([
  [["CAPOX"], true],
  [["CAPOX", "No cetuximab"], true],
  [["CAPOX", "Cetuximab"], false],
  [["Surgery"], false],
])("the options %j are right: %s", (names, expected) => {
  expect(
    isRight(
      LABEL,
      names.map((name) => ({ name, text: "" })),
    ),
  ).toBe(expected);
});

it("counts any answer as wrong where the case should be declined", () => {
  expect(isRight({ ...LABEL, expect: "decline", must: [] }, [{ name: "CAPOX", text: "" }])).toBe(false);
});
