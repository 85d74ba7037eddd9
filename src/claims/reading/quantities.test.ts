import { expect, it } from "vitest";
import { dosesIn } from "./doses.js";
import { withPercentages } from "./proportions.js";
import { quantitiesIn } from "./quantities.js";

it.each([
  ["1,200 mg per square meter", ["1.2 g/m2"]],
  ["AUC, 5", ["5 AUC"]],
  ["16 vs 13 weeks", ["112 days", "91 days"]],
  ["twice daily", ["0.5 interval"]],
  ["an every-21-day schedule", ["21 interval"]],
  ["activities of daily living", []],
  ["days 1 and 8", ["1 day", "8 day"]],
  ["phase III", ["3 phase"]],
  ["KEYNOTE-189, T2 and 5-HT3", []],
])("reads %s", (text, expected) => {
  expect(quantitiesIn(text).map(({ value, unit }) => `${Number(value.toPrecision(6))} ${unit}`)).toEqual(expected);
});

it.each([
  ["10 g of cisplatin", [10]],
  ["６０ Gy", [null]],
  ["4 g/m2", [6.92]],
  ["Two capsules, then 1250 bid", [null, null]],
  ["PSA of 4 ng/mL in 2 patients", []],
])("finds the doses in %s", (text, grams) => {
  expect(dosesIn(text).map((dose) => dose.grams)).toEqual(grams);
});

it.each([
  ["Two-thirds responded", "~67% responded"],
  ["a quarter of men", "~25% of men"],
  ["four in ten", "~40%"],
  ["a third arm", "a third arm"],
  ["one third-line drug", "one third-line drug"],
  ["two in three weeks", "two in three weeks"],
])("writes %s as %s", (text, expected) => {
  expect(withPercentages(text)).toBe(expected);
});
