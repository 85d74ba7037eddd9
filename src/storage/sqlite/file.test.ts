import { join } from "node:path";
import { expect, it } from "vitest";
import { scratchFolder } from "../../../test/fixtures/homes/scratch.js";
import { openSqliteFile, storageFault } from "./file.js";

const FIRST = "CREATE TABLE doses (milligrams); INSERT INTO doses VALUES (75);";
const SECOND = "ALTER TABLE doses ADD COLUMN route DEFAULT 'IV';";

function dosesAfter(path: string, migrations: string[]): unknown[] {
  const database = openSqliteFile(path, migrations);
  const doses = database.prepare("SELECT * FROM doses").all();
  database.close();
  return doses;
}

it("runs only the migrations that a file lacks, all of them or none", () => {
  const path = join(scratchFolder(), "test.db");
  dosesAfter(path, [FIRST]);
  expect(() => dosesAfter(path, [FIRST, SECOND, "NOT SQL"])).toThrow();
  expect(dosesAfter(path, [FIRST])).toEqual([{ milligrams: 75 }]);
  expect(dosesAfter(path, [FIRST, SECOND])).toEqual([{ milligrams: 75, route: "IV" }]);
});

it.each([
  ["ENOSPC", "disk_full", /Free some space/],
  ["SQLITE_IOERR_WRITE", "disk_full", /Free some space/],
  ["SQLITE_CORRUPT", "storage_failed", /backup/],
  ["SQLITE_BUSY", "storage_failed", /Another process/],
  ["EACCES", "storage_failed", /may write to/],
])("turns %s into %s, with the mend", (cause, code, mend) => {
  const fault = storageFault(Object.assign(new Error("Failed"), { code: cause }), "test.db");
  expect(fault).toMatchObject({ code, message: expect.stringMatching(mend) });
});
