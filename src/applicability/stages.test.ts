import { expect, it } from "vitest";
import { stageLists, stagesAgree } from "./stages.js";

it.each([
  ["Treatment of Stage IIIA Disease", ["IIIA"]],
  ["Stages I, II, and III", ["I", "II", "III"]],
  ["Stage II/III/IV", ["II", "III", "IV"]],
  ["stage 4 disease", ["IV"]],
  ["stage I to III", ["I", "II", "III"]],
  ["stage IB to IIIA", ["IB", "IC", "II", "IIIA"]],
  ["Stage Information", []],
  ["a phase III trial", []],
])("%j names the stages %j", (text, expected) => {
  const stages = stageLists(text).flatMap((list) => list.stages);
  expect(stages.toSorted()).toEqual(expected.toSorted());
});

it.each([
  ["III", "IIIA", true],
  ["IIIA", "IIIA", true],
  ["IIIB", "IIIA", false],
  ["II", "III", false],
  ["I", "IV", false],
])("stages %s and %s agree: %s", (first, second, expected) => {
  expect(stagesAgree(first, second)).toBe(expected);
});
