import { expect, it } from "vitest";
import { agreementOf } from "./agreement.js";

const units = (written: string): number[][] => written.split(" ").map((unit) => [...unit].map(Number));

it("gives the alpha of Krippendorff's own example, with four observers and blanks", () => {
  expect(agreementOf(units("111 2232 3333 3333 2222 1234 4444 1121 2222 555 11 3"))).toBeCloseTo(0.849, 3);
});

it.each([
  ["11 55 33", 1],
  ["15 51", -0.5],
  ["44 44", 1],
])("the scores %s agree by %d", (written, alpha) => {
  expect(agreementOf(units(written))).toBeCloseTo(alpha);
});
