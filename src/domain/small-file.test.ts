import { join } from "node:path";
import { expect, it } from "vitest";
import { temporaryFolder } from "../../test/fixtures/models/folders.js";
import { readSmallFile } from "./small-file.js";

it("reads a file up to its limit, and nothing larger or without an end", () => {
  const folder = temporaryFolder({ fits: "a".repeat(2 ** 20), over: "a".repeat(2 ** 20 + 1) });
  expect(readSmallFile(join(folder, "fits"), 1)).toHaveLength(2 ** 20);
  expect(() => readSmallFile(join(folder, "over"), 1)).toThrow("it is over 1 MB");
  expect(() => readSmallFile(folder, 1)).toThrow("it is a folder");
  expect(() => readSmallFile("/dev/null", 1)).toThrow("it is not a regular file");
});
