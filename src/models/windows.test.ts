import fc from "fast-check";
import { expect, it } from "vitest";
import { windowsOf } from "./windows.js";

it("keeps every name whole in some window, and no window long", () => {
  const name = "Prof. Orrin J. Thackleby";
  const filler = fc.array(fc.constantFrom("stable ", "disease. ", "\n", "化疗。", "x".repeat(90)), { size: "large" });
  const property = fc.property(filler, filler, (before, after) => {
    const text = `${before.join("")} ${name} ${after.join("")}`;
    const pieces = windowsOf(text).map(({ start, end }) => text.slice(start, end));
    expect(pieces.some((piece) => piece.includes(name))).toBe(true);
    expect(Math.max(...pieces.map(({ length }) => length))).toBeLessThanOrEqual(400);
    expect(pieces.join("").length).toBeLessThan(2 * text.length);
  });
  fc.assert(property, { seed: 20_250_615 });
});
