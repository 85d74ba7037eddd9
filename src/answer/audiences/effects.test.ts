import { expect, it } from "vitest";
import { effectsIn } from "./effects.js";

it.each([
  ["OS was longer (HR, 0.80; 95% CI, 0.64–1.00; P = .04).", [["OS", "HR, 0.80", "95% CI, 0.64–1.00"]]],
  [
    "Overall survival (OS) rose (hazard ratio [HR]death, 0.7; 95.03% confidence interval [CI], 0.5−0.9).",
    [["Overall survival (OS)", "hazard ratio [HR]death, 0.7", "95.03% confidence interval [CI], 0.5−0.9"]],
  ],
  ["The HR for PFS was 0.22 (95% CI, 0.08–0.58).", [["PFS", "HR for PFS was 0.22", "95% CI, 0.08–0.58"]]],
  ["DFS was 9 months (95% CI, 8.1–9.9) (HR, 0.57; P < .01).", [["DFS", "HR, 0.57", null]]],
  ["It helped (HR, 0.43; 95% CI, 0,35−0.53).", [[null, "HR, 0.43", null]]],
  ["PFS rose, though OS did not (HR, 0.9).", [[null, "HR, 0.9", null]]],
  [
    "It improved PFS (HR, 0.5) and OS (HR, 0.7).",
    [
      ["PFS", "HR, 0.5", null],
      ["OS", "HR, 0.7", null],
    ],
  ],
  ["OS was longer with A (HR, 0.5) and with B (HR, 0.7).", []],
  ["Relapse rose (HR of 1.44 and 1.51, respectively).", []],
  ["The RR was 45.5% in HR-positive disease.", []],
  ["In HR-positive disease it was 2.5 times as common.", []],
])("reads %s", (sentence, expected) => {
  expect(effectsIn(sentence).map(({ outcome, size, interval }) => [outcome, size, interval])).toEqual(expected);
});
