/** How the states of a text's tokens become one vector: their mean, or the first token's. */
export type Pooling = "mean" | "first";

/** `states` holds one row of `width` values for each token. The result has the right direction, but any length. */
export function pool(states: Float32Array, width: number, pooling: Pooling): Float32Array {
  if (pooling === "first") return states.slice(0, width);
  const sums = new Float32Array(width);
  for (let start = 0; start < states.length; start += width) {
    for (let index = 0; index < width; index++) sums[index] = (sums[index] ?? 0) + (states[start + index] ?? 0);
  }
  return sums;
}

/** Null for a vector without a direction: all zeros, or not numbers. */
export function toUnitLength(vector: Float32Array): Float32Array | null {
  const length = Math.sqrt(vector.reduce((total, value) => total + value * value, 0));
  return length > 0 && Number.isFinite(length) ? vector.map((value) => value / length) : null;
}
