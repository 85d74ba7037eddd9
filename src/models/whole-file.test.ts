import { readdirSync, readFileSync, utimesSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { temporaryFolder } from "../../test/fixtures/models/folders.js";
import { writeWholeFile } from "./whole-file.js";

vi.mock("node:fs/promises", { spy: true });

test("a full disk is named, and leaves the earlier file as it was", async () => {
  const folder = temporaryFolder({ weights: "earlier" });
  const path = join(folder, "weights");
  vi.mocked(writeFile).mockRejectedValueOnce(Object.assign(new Error("no space left on device"), { code: "ENOSPC" }));
  await expect(writeWholeFile(path, "later")).rejects.toMatchObject({
    code: "disk_full",
    message: expect.stringContaining(path),
  });
  expect(readdirSync(folder)).toEqual(["weights"]);
  expect(readFileSync(path, "utf8")).toBe("earlier");
});

test("removes what a killed writer left, and not what another is writing", async () => {
  const folder = temporaryFolder({ "killed.partial": "", "living.partial": "" });
  utimesSync(join(folder, "killed.partial"), 1000, 1000);
  await writeWholeFile(join(folder, "weights"), "whole");
  expect(readdirSync(folder).sort()).toEqual(["living.partial", "weights"]);
});
