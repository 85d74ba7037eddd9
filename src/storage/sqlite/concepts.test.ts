import { readdirSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { expect, it } from "vitest";
import { temporaryFolder } from "../../../test/fixtures/models/folders.js";
import { scratchStore } from "../../../test/fixtures/terminology/scratch.js";

it("makes no file by being read, and sees the one that another process makes", async () => {
  const folder = temporaryFolder();
  const reader = scratchStore(folder);
  expect(await reader.version()).toBeNull();
  expect(readdirSync(folder)).toEqual([]);
  const source = { name: "a", format: "test", filters: "", importedAt: "" };
  await scratchStore(folder).change((writer) => writer.put(source, (async function* () {})()));
  expect(await reader.sources()).toMatchObject([source]);
});

it("refuses a newer format", async () => {
  const folder = temporaryFolder();
  new Database(join(folder, "terminology.db")).exec("PRAGMA user_version = 99").close();
  await expect(scratchStore(folder).version()).rejects.toThrow(/format 99, from a newer OncoAgent/);
});
