import { inspect } from "node:util";
import { describe, expect, it } from "vitest";
import { eventOf, heldConsultation, NOON, saveCheckpoint } from "../../../test/fixtures/homes/records.js";
import {
  lacksPostgres,
  migratedDatabase,
  ownPostgres,
  scratchDatabase,
  scratchPostgres,
} from "../../../test/support/postgres.js";
import { DATABASE_PASSWORD, queryDatabase } from "../../../test/support/postgres-server.js";
import { verifyChain } from "../../domain/stores/audit-chain.js";
import { serverProblem } from "./migrate.js";
import { openPostgres } from "./open.js";
import { placeOf } from "./pools.js";

/** With its causes, as a log would show it. */
function shown(work: Promise<unknown>): Promise<string> {
  return work.then(
    () => "no fault",
    (error) => inspect(error, { depth: 9 }),
  );
}

it.each([
  ["postgres://user:secret@db.example/site", "db.example:5432/site"],
  ["postgresql://user:s%2Fe%23cret@127.0.0.1:6432/site?application_name=a@b", "127.0.0.1:6432/site"],
  ["postgres://user:se@cret@db.example/site?password=secret", "db.example:5432/site"],
])("shows %s as %s", (url, place) => {
  expect(placeOf(url)).toBe(place);
});

it.each([
  "user:secret@db.example/site",
  "mysql://user:secret@db.example/site",
  "postgres://user:a/secret@db.example/site",
  "postgres://user:12/secret@db.example/site",
  "postgres://user:12#secret@db.example/site",
])("refuses %s, and does not repeat it", (url) => {
  expect(() => placeOf(url)).toThrow(/^(?!.*secret)ONCOAGENT_DATABASE_URL must be like/);
});

it.each([
  [null, null, /has no pgvector. Install/],
  ["0.7.4", null, /has pgvector 0.7.4/],
  ["0.8.1", "0.7.4", /ALTER EXTENSION vector UPDATE/],
  ["0.10.0", null, /^none$/],
])("with pgvector %s offered and %s installed, the problem is %s", (offered, installed, problem) => {
  const server = { encoding: "UTF8", hasSite: false, hasTables: false, offered, installed };
  expect(serverProblem(server) ?? "none").toMatch(problem);
});

describe.skipIf(lacksPostgres)("opening", () => {
  it("migrates once when many start together", async () => {
    const url = await scratchDatabase();
    const all = await Promise.all(Array.from({ length: 6 }, () => scratchPostgres(url)));
    expect(new Set(all.map((stores) => stores.secret().toString())).size).toBe(1);
    expect(await queryDatabase(url, "SELECT count(*)::integer FROM oncoagent")).toEqual([{ count: 1 }]);
  });

  const after = async (url: string, change: string) => queryDatabase(url, change).then(() => url);

  it.each<[string, () => Promise<string>, RegExp]>([
    ["a wrong password", async () => (await scratchDatabase()).replace("@", "2@"), /refuses the user or the password/],
    ["a missing database", async () => `${await scratchDatabase()}2`, /no such database/],
    ["no right to add pgvector", () => scratchDatabase("TEMPLATE template0"), /CREATE EXTENSION vector/],
    ["another encoding", () => scratchDatabase("TEMPLATE template0 ENCODING LATIN1"), /createdb -E UTF8/],
    ["another's tables", async () => after(await scratchDatabase(), "CREATE TABLE patients ()"), /of its own/],
    [
      "a newer format",
      async () => after(await migratedDatabase(), "UPDATE oncoagent SET format = 99"),
      /newer OncoAgent/,
    ],
  ])("names the mend for %s, and not the password", async (_name, address, mend) => {
    const fault = await shown(openPostgres(await address()));
    expect(fault).toMatch(mend);
    expect(fault).not.toContain(DATABASE_PASSWORD);
  });
});

describe.skipIf(lacksPostgres)("the database", () => {
  it("quotes no row in a fault", async () => {
    const { consultations, audit } = await scratchPostgres();
    await consultations.createPatient("PT-1", "local", NOON);
    const faults = [
      await shown(consultations.add({ ...heldConsultation("a", "PT-1", "Zanzibar"), owner: null as never })),
      await shown(audit.after("Zanzibar" as never, 1)),
    ];
    expect(faults).toEqual([expect.stringContaining("code 23502"), expect.stringContaining("code 22P02")]);
    expect(faults.join()).not.toContain("Zanzibar");
  });

  it("lets the audit record grow only at its end", async () => {
    const { audit, shared } = await scratchPostgres();
    await audit.append(eventOf("added"));
    const gap = "INSERT INTO audit SELECT 3, at, actor, via, action, patient, subject, detail, hash, hash FROM audit";
    for (const change of ["UPDATE audit SET actor = 'other'", "DELETE FROM audit", "TRUNCATE audit", gap]) {
      await expect(shared.query(change)).rejects.toThrow(/append-only/);
    }
  });

  it("reads, and writes values, however many works wait their turn", async () => {
    const stores = await scratchPostgres();
    await stores.consultations.createPatient("PT-1", "local", NOON);
    const waiting: Promise<void>[] = [];
    await stores.atomically(async () => {
      waiting.push(...Array.from({ length: 30 }, () => stores.audit.append(eventOf("waited"))));
      await stores.values.put("job", "key", 1, { patient: "PT-1" });
      expect(await stores.audit.after(undefined, 1)).toEqual([]);
    });
    await Promise.all(waiting);
  });

  it("keeps files of any size, byte for byte", async () => {
    const { files } = (await scratchPostgres()).shared;
    const large = Buffer.alloc(9 * 2 ** 20, "\0\xff\\x7", "latin1");
    await files.write("documents/a_b", Buffer.from("first"));
    await files.write("documents/a_b", large);
    await files.write("documents/aXb", new Uint8Array());
    expect((await files.read("documents/a_b"))?.equals(large)).toBe(true);
    expect(await files.read("documents/aXb")).toHaveLength(0);
    expect(await files.list("documents/a_")).toEqual([{ path: "documents/a_b", size: large.length }]);
    await files.remove("documents/a_b");
    expect(await files.read("documents/a_b")).toBeNull();
  });

  it("says that it is unavailable while its server is down, and then goes on with all that it acknowledged", async () => {
    const server = await ownPostgres();
    const url = await server.newDatabase();
    const stores = await scratchPostgres(url);
    await stores.audit.append(eventOf("acknowledged"));
    const cutShort = stores.atomically(async ({ audit }) => {
      await audit.append(eventOf("cut short"));
      await server.stop({ crash: true });
    });
    const unavailable = {
      code: "database_unavailable",
      message: expect.stringMatching(/^Cannot reach PostgreSQL at 127/),
    };
    await expect(cutShort).rejects.toMatchObject(unavailable);
    await expect(stores.library.documents()).rejects.toMatchObject(unavailable);
    await expect(saveCheckpoint(stores.checkpointer, "PT-1/a", "text")).rejects.toMatchObject(unavailable);
    await expect(openPostgres(url)).rejects.toMatchObject(unavailable);

    await server.start();
    await stores.audit.append(eventOf("later"));
    expect(await stores.audit.after(undefined, 9)).toMatchObject([{ action: "acknowledged" }, { action: "later" }]);
    expect((await verifyChain(stores.audit)).isWhole).toBe(true);
  });
});
