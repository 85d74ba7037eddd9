import { expect, it } from "vitest";
import { macroF1 } from "./macro-f1.js";

it.each([
  ["yynm", "yynm", 1],
  ["yynm", "yyyy", 2 / 3 / 3],
  ["yynn", "ymnn", (2 / 3 + 1 + 0) / 3],
  ["yynn", "y-nn", (2 / 3 + 1) / 2],
])("the keys %s answered %s score %d", (keys, given, expected) => {
  const answers = [...keys].map((key, index) => ({ key, given: given[index] === "-" ? null : given.charAt(index) }));
  expect(macroF1(answers)).toBeCloseTo(expected);
});
