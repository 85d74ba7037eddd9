import { readFile } from "node:fs/promises";
import { z } from "zod";
import { COPY_AGAIN, corruptFile, readFault, unsupportedModel } from "./faults.js";

/** Row-major. */
export interface Weights {
  shape: number[];
  values: Float32Array;
}

/** Each tensor is decoded when it is asked for, since a file also holds integers and heads that go unused. */
export type Tensors = Map<string, () => Weights>;

const size = z.number().int().nonnegative();
const entrySchema = z.object({ dtype: z.string(), shape: z.array(size), data_offsets: z.tuple([size, size]) });
type Entry = z.infer<typeof entrySchema>;

const LENGTH_BYTES = 8;

const NUMBER_TYPES: Record<string, { bytes: number; read: (view: DataView, offset: number) => number }> = {
  F32: { bytes: 4, read: (view, offset) => view.getFloat32(offset, true) },
  F16: { bytes: 2, read: (view, offset) => fromSixteenBits(view.getUint16(offset, true), 5) },
  BF16: { bytes: 2, read: (view, offset) => fromSixteenBits(view.getUint16(offset, true), 8) },
};

/** The format is the length of a JSON header, the header, then the little-endian values that it locates. */
export async function readSafetensors(path: string): Promise<Tensors> {
  const file = await readFile(path).catch((error: unknown) => Promise.reject(readFault(path, error)));
  const { entries, data } = splitFile(file, path);
  const tensors: Tensors = new Map();
  for (const [name, entry] of Object.entries(entries)) {
    const [start, end] = entry.data_offsets;
    if (end > data.length) throw corruptFile(path, "it is cut short", COPY_AGAIN);
    tensors.set(name, () => decode(entry, data.subarray(start, end), path));
  }
  return tensors;
}

function splitFile(file: Buffer, path: string): { entries: Record<string, Entry>; data: Buffer } {
  try {
    const dataStart = LENGTH_BYTES + Number(file.readBigUInt64LE(0));
    if (dataStart > file.length) throw new RangeError("The header is longer than the file");
    const { __metadata__, ...entries } = JSON.parse(file.toString("utf8", LENGTH_BYTES, dataStart));
    return { entries: z.record(z.string(), entrySchema).parse(entries), data: file.subarray(dataStart) };
  } catch {
    throw corruptFile(path, "it has no safetensors header", COPY_AGAIN);
  }
}

function decode({ dtype, shape }: Entry, bytes: Buffer, path: string): Weights {
  const type = NUMBER_TYPES[dtype];
  if (type === undefined) throw unsupportedModel(path, `its weights are ${dtype}, not F32, F16 or BF16`);
  const count = shape.reduce((product, extent) => product * extent, 1);
  if (count * type.bytes !== bytes.length) throw corruptFile(path, "a tensor does not fit its shape", COPY_AGAIN);

  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const values = new Float32Array(count);
  for (let index = 0; index < count; index++) {
    const value = type.read(view, index * type.bytes);
    if (!Number.isFinite(value)) throw corruptFile(path, "a weight is not a number", COPY_AGAIN);
    values[index] = value;
  }
  return { shape, values };
}

/** IEEE 754's layout of sign, exponent and fraction, which float16 and bfloat16 divide differently. */
function fromSixteenBits(bits: number, exponentBits: number): number {
  const fractionBits = 15 - exponentBits;
  const highestExponent = (1 << exponentBits) - 1;
  const bias = highestExponent >> 1;
  const sign = bits >> 15 ? -1 : 1;
  const exponent = (bits >> fractionBits) & highestExponent;
  const fraction = (bits & ((1 << fractionBits) - 1)) / (1 << fractionBits);
  if (exponent === highestExponent) return Number.NaN;
  return exponent === 0 ? sign * fraction * 2 ** (1 - bias) : sign * (1 + fraction) * 2 ** (exponent - bias);
}
