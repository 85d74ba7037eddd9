import { expect, it } from "vitest";
import { sum } from "../../fusion/numbers.js";
import { weightHistory } from "./history.js";

it.each([35, 60, 61, 335, 1201, 5000])("ends %i weighings with the outage of the last 35", (count) => {
  const weighings = Array.from({ length: count }, (_, index) => ({
    at: new Date(index).toISOString(),
    weights: { ward: index < count - 35 ? 0.5 : null },
  }));
  const points = weightHistory(weighings, "ward");
  expect(points.at(-1)).toMatchObject({ successRate: 0, weight: 0 });
  expect(points.length).toBeLessThanOrEqual(60);
  expect(sum(points.map(({ calls }) => calls))).toBe(count);
});
