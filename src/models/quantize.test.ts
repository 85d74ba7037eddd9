import { expect, test } from "vitest";
import { quantizeLinear } from "./quantize.js";

// A processor with VNNI does not saturate, so on one no comparison with PyTorch would notice a wider range.
test("transposes a matrix and keeps each output within ±64, a row of zeros included", () => {
  expect(quantizeLinear({ shape: [3, 2], values: Float32Array.of(1, -2, 640, 10, 0, 0) })).toEqual({
    shape: [2, 3],
    values: Int8Array.of(32, 64, 0, -64, 1, 0),
    scales: Float32Array.of(2 / 64, 10, 1),
  });
});
