import { join } from "node:path";
import Database from "better-sqlite3";
import fc from "fast-check";
import { expect, it } from "vitest";
import { NOON } from "../../../test/fixtures/homes/records.js";
import { scratchHome } from "../../../test/fixtures/homes/scratch.js";
import { Home } from "../../../test/support/home.js";
import { bytesOf } from "../../../test/support/site.js";
import { checkpointThread } from "../../domain/stores/consultation-store.js";
import { vacuum } from "./vacuum.js";

it("purging removes the copies of deleted rows that stay in pages shared with other patients", async () => {
  const home = new Home();
  const stores = scratchHome(home.folder);
  const patients = Array.from({ length: 300 }, (_, index) => `PT-${1000 + index}`);
  const wordsOf = (patient: string): string => `words of ${patient}. `;
  const write = fc.record({ patient: fc.constantFrom(...patients), id: fc.uuid() });
  const database = new Database(join(home.folder, "oncoagent.db"));
  database.pragma("secure_delete = ON");
  const insert = database.prepare("INSERT INTO writes VALUES (?, '', '', '', 0, 'text', 'json', ?)");
  database.transaction(() => {
    fc.sample(fc.noBias(write), { seed: 1, numRuns: 4000 }).forEach((turn, index) => {
      insert.run(checkpointThread(turn), wordsOf(turn.patient).repeat(1 + ((index * 37) % 60)));
    });
  })();
  const deleted = patients.filter((_, index) => index % 3 > 0);
  await stores.atomically(async ({ consultations }) => {
    for (const patient of patients) await consultations.createPatient(patient, "fellow", NOON);
    for (const patient of deleted) await consultations.deletePatient(patient);
  });
  database.pragma("wal_checkpoint(TRUNCATE)");
  database.close();
  const onDisk = (): string[] => [...new Set(bytesOf(home).match(/(?<=words of )PT-\d{4}/g))].sort();
  expect(onDisk().filter((patient) => deleted.includes(patient))).not.toEqual([]);

  await stores.consultations.purge();
  expect(onDisk()).toEqual(patients.filter((patient) => !deleted.includes(patient)));
  expect(await stores.findDamage()).toBeNull();
});

it("says so where the file cannot be written anew", async () => {
  await expect(vacuum(join(new Home().folder, "missing.db"))).rejects.toMatchObject({
    code: "storage_failed",
    message: expect.stringContaining("unable to open database file"),
  });
});
