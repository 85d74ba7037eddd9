import { createHash } from "node:crypto";
import { join } from "node:path";
import Database from "better-sqlite3";
import { parse } from "csv-parse/sync";
import { expect, it, onTestFinished } from "vitest";
import type { AuditEntry } from "../../src/domain/access/audit.js";
import { expectFault, Home } from "../support/home.js";
import { deskOf, PASSWORD, withoutModels } from "../support/site.js";
import { HAS_SCRIPT, KEYS, onTerminal } from "../support/terminal.js";

it("the operator's commands make an account and a token that work, and the export shows who did", async () => {
  const home = new Home();
  const { signIns } = await withoutModels(home);
  expectFault(await home.run(["accounts", "add", "ana", PASSWORD]), 2, /too many arguments/);
  await home.succeed(["accounts", "add", "ana", "--roles", "reviewer,clinician"], { input: `${PASSWORD}\r\n` });
  expect((await signIns.withPassword("ana", PASSWORD, "127.0.0.1")).actor.roles).toEqual(["clinician", "reviewer"]);
  const secret = (await home.succeed(["tokens", "create", "ana", "--days", "7"])).stdout.trim();
  expect(await signIns.actorOfToken(secret)).toMatchObject({ name: "ana" });
  await home.succeed(["accounts", "disable", "ana"]);
  expect(await signIns.actorOfToken(secret)).toBeNull();

  const lines = (await home.succeed(["audit", "export"])).stdout.trim().split("\n");
  const entries = lines.map((line): AuditEntry => JSON.parse(line));
  expect(entries.map(({ via, action }) => `${via} ${action}`)).toEqual([
    "command account.added",
    "password sign_in.succeeded",
    "command token.created",
    "command account.changed",
    "command audit.exported",
  ]);
  // The form that docs/reference/formats.md promises to other programs.
  for (const { sequence, at, actor, via, action, patient, subject, detail, previousHash, hash } of entries) {
    const pairs = Object.keys(detail)
      .sort()
      .map((key) => [key, detail[key]]);
    const hashed = JSON.stringify([sequence, at, actor, via, action, patient, subject, pairs, previousHash]);
    expect(createHash("sha256").update(hashed).digest("hex")).toBe(hash);
  }
});

it("writers at once make one chain, which the database will not change, and `audit verify` shows a forced change", async () => {
  const home = new Home();
  const sites = [await withoutModels(home), await withoutModels(home)];
  await Promise.all(sites.flatMap((site, index) => [1, 2, 3].map((one) => deskOf(site, `u${index}${one}`, "admin"))));
  const csv = (await home.succeed(["audit", "export", "--format", "csv"])).stdout;
  const rows = parse<Record<string, string>>(csv, { columns: true });
  const head = rows.at(-1)?.hash ?? "";
  expect(await home.json(["audit", "verify", "--head", head])).toMatchObject({ isWhole: true, entries: 13, head });

  const database = new Database(join(home.folder, "oncoagent.db"));
  onTestFinished(() => void database.close());
  const change = "UPDATE audit SET actor = 'another' WHERE sequence = 4";
  for (const statement of [change, "DELETE FROM audit", "REPLACE INTO audit SELECT * FROM audit WHERE sequence = 4"])
    expect(() => database.exec(statement)).toThrow("append-only");
  database.exec(`DROP TRIGGER audit_is_not_changed; ${change}`);
  expect(await home.run(["audit", "verify"])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("Entry 4 was changed"),
  });
});

it.skipIf(!HAS_SCRIPT)("a terminal asks for the password twice, and never shows it", async () => {
  const home = new Home();
  const terminal = onTerminal(home, ["accounts", "add", "ana"]);
  await terminal.answer("New password", PASSWORD + KEYS.enter);
  await terminal.answer("The same again", PASSWORD + KEYS.enter);
  expect(await terminal.status()).toBe(0);
  expect(terminal.screen()).not.toContain("marble");
  const { signIns } = await withoutModels(home);
  expect((await signIns.withPassword("ana", PASSWORD, "127.0.0.1")).actor.roles).toEqual(["clinician"]);
});
