import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { temporaryFolder } from "../../test/fixtures/models/folders.js";
import { readHomeSecret } from "./home-secret.js";

it("makes one secret for each home, which only its owner can read", () => {
  const home = temporaryFolder();
  expect(readHomeSecret(home)).toEqual(readHomeSecret(home));
  expect(readHomeSecret(home)).not.toEqual(readHomeSecret(temporaryFolder()));
  expect(readdirSync(home)).toEqual(["names.key"]);
  expect(statSync(join(home, "names.key")).mode & 0o077).toBe(0);
});

it("does not replace a damaged secret", () => {
  expect(() => readHomeSecret(temporaryFolder({ "names.key": "short" }))).toThrow(/names\.key is damaged/);
});
