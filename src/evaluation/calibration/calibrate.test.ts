import { expect, it } from "vitest";
import { floorOf } from "./calibrate.js";

it("takes the highest floor under which few answers were right", () => {
  const observed = [false, false, true, true].map((outcome) => ({ features: [], outcome }));
  expect(floorOf(observed, [0.1, 0.25, 0.35, 0.9], [0.2, 0.3, 0.4])).toBe(0.3);
  expect(floorOf(observed, [0.9, 0.9, 0.1, 0.1], [0.2, 0.3, 0.4])).toBe(0);
});
