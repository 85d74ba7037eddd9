import { expect, it } from "vitest";
import { capitalised } from "./wording.js";

it.each([
  ["nab-paclitaxel", "Nab-paclitaxel"],
  ["mFOLFOX6", "mFOLFOX6"],
  ["", ""],
])("capitalises %j as %j", (text, expected) => {
  expect(capitalised(text)).toBe(expected);
});
