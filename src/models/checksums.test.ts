import { statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { filesEndingIn, flipOneByte, temporaryFolder } from "../../test/fixtures/models/folders.js";
import { checksumOf, readChecksum, rememberChecksums } from "./checksums.js";

async function rememberedFile() {
  const folder = temporaryFolder({ weights: Buffer.alloc(2 ** 21) });
  const path = join(folder, "weights");
  utimesSync(path, 1000, 1000);
  const clock = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 60_000);
  onTestFinished(() => clock.mockRestore());
  const checksum = rememberChecksums(folder, { refresh: false });
  return { folder, path, checksum, original: await checksum(path) };
}

test("an unchanged file is not hashed again, unless a refresh is asked for", async () => {
  const { folder, path, checksum, original } = await rememberedFile();
  const { size, ino, mtimeMs, ctimeMs } = statSync(path);
  const [note = ""] = filesEndingIn(folder, checksumOf(path));
  writeFileSync(note, `${size}:${ino}:${mtimeMs}:${ctimeMs} ${checksumOf("remembered")}`);
  expect(await checksum(path)).toBe(checksumOf("remembered"));
  expect(await rememberChecksums(folder, { refresh: true })(path)).toBe(original);
});

test("a change is seen though the size and the modification time are the same", async () => {
  const { path, checksum, original } = await rememberedFile();
  const { ctimeMs } = statSync(path);
  flipOneByte(path);
  do utimesSync(path, 1000, 1000);
  while (statSync(path).ctimeMs === ctimeMs);
  expect(await checksum(path)).not.toBe(original);
  expect(await checksum(path)).toBe(await readChecksum(path));
});
