import { join } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "../../test/fixtures/models/folders.js";
import { writeSafetensors } from "../../test/fixtures/models/tiny-bert.js";
import { readSafetensors } from "./safetensors.js";

async function read(dtype: string, stored: Uint16Array | Float32Array, shape = [stored.length]): Promise<number[]> {
  const file = writeSafetensors({ weight: { dtype, shape, bytes: new Uint8Array(stored.buffer) } });
  const tensors = await readSafetensors(join(temporaryFolder({ file }), "file"));
  return [...(tensors.get("weight")?.().values ?? [])];
}

test.each([
  ["F32", Float32Array.of(1, -2.5), [1, -2.5]],
  ["F16", Uint16Array.of(0x3c00, 0xc100, 0, 0x0001, 0x7bff), [1, -2.5, 0, 2 ** -24, 65504]],
  ["BF16", Uint16Array.of(0x3f80, 0xc020, 0), [1, -2.5, 0]],
])("decodes %s", async (dtype, stored, values) => {
  expect(await read(dtype, stored)).toEqual(values);
});

test("refuses another type, a wrong shape, and a weight that is not a number", async () => {
  await expect(read("I16", Uint16Array.of(1))).rejects.toMatchObject({ code: "model_unsupported" });
  await expect(read("F32", Float32Array.of(1), [2])).rejects.toMatchObject({ code: "model_corrupt" });
  await expect(read("F16", Uint16Array.of(0x7c00))).rejects.toMatchObject({ code: "model_corrupt" });
});
