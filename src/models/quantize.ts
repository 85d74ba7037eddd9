import type { Weights } from "./safetensors.js";

/** A weight is about its value times the scale of its row in the original. */
export interface Quantized {
  shape: [number, number];
  values: Int8Array;
  scales: Float32Array;
}

/**
 * Without VNNI, x86 adds pairs of uint8 × int8 products in 16 bits. 2 × 255 × 64 fits; with 127 the sum
 * saturates, and a model returns nonsense without an error.
 */
const MULTIPLIED_LIMIT = 64;
const LOOKED_UP_LIMIT = 127;

/** A table of embeddings, with a scale for each row. */
export function quantizeTable(table: Weights): Quantized {
  return quantizeRows(table, LOOKED_UP_LIMIT);
}

/** Turns PyTorch's [outputs, inputs] into the [inputs, outputs] of a matrix product, with a scale for each output. */
export function quantizeLinear(matrix: Weights): Quantized {
  const { shape, values, scales } = quantizeRows(matrix, MULTIPLIED_LIMIT);
  const [outputs, inputs] = shape;
  const transposed = new Int8Array(values.length);
  for (let output = 0; output < outputs; output++) {
    for (let input = 0; input < inputs; input++) {
      transposed[input * outputs + output] = values[output * inputs + input] ?? 0;
    }
  }
  return { shape: [inputs, outputs], values: transposed, scales };
}

function quantizeRows({ shape, values }: Weights, limit: number): Quantized {
  const [rows = 0, columns = 0] = shape;
  const quantized = new Int8Array(values.length);
  const scales = new Float32Array(rows);
  for (let row = 0; row < rows; row++) {
    const weights = values.subarray(row * columns, (row + 1) * columns);
    const largest = weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0);
    const scale = largest / limit || 1;
    scales[row] = scale;
    weights.forEach((weight, column) => {
      quantized[row * columns + column] = Math.round(weight / scale);
    });
  }
  return { shape: [rows, columns], values: quantized, scales };
}
