import { expect, it } from "vitest";
import { levelStrength, strongestLevel } from "./evidence-level.js";

it.each([
  ["[Level of evidence C3]; [Level of evidence A1]; [Level of evidence B1]", "A1", 1],
  ["[Level of evidence B3]", "B3", 0.7],
  ["(level of evidence: IV) and (level of evidence: IIb)", "IIb", 0.7],
  ["Level of Evidence: Ia", "Ia", 1],
  ["Level of evidence III", "III", 0.3],
  ["Level of evidence V", "V", 0.3],
  ["[Level of evidence: 1iiA]", "1iiA", 1],
  ["The level of evidence is low.", null, 0],
  ["Level of evidence: Insufficient", null, 0],
  ["Level of evidence: Very low", null, 0],
])("reads %j as %s", (text, level, strength) => {
  expect(strongestLevel(text)).toBe(level);
  expect(levelStrength(level)).toBe(strength);
});
