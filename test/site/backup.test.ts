import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { backUp } from "../../src/app/backup/backup.js";
import { restoreHome } from "../../src/app/backup/restore.js";
import type { LibraryDocument } from "../../src/domain/library/document.js";
import type { LibraryStatus } from "../../src/domain/library/library-status.js";
import { openSqliteHome } from "../../src/storage/sqlite/open.js";
import { heldConsultation, NOON, saveCheckpoint } from "../fixtures/homes/records.js";
import { scratchFolder, scratchHome } from "../fixtures/homes/scratch.js";
import { shelve, versionOf } from "../fixtures/library/shelved.js";
import { cutShort, temporaryFolder } from "../fixtures/models/folders.js";
import { COLON_PROTOCOL } from "../support/documents.js";
import { useEndpoint } from "../support/embedding-endpoint.js";
import { firstOptions, Home } from "../support/home.js";
import { COLON } from "../support/invented-patients.js";

const TERMS = new URL("../fixtures/terminology/files/diseases.obo", import.meta.url).pathname;
const newFile = (): string => join(temporaryFolder(), "backup.tar.gz");
const refusal = (status: number, message: RegExp) => ({ status, stdout: "", stderr: expect.stringMatching(message) });

/** A home with a document, an uploaded file, a patient, and a key. It stays open, as under a server, unless `close` is called. */
async function smallHome(patient: string) {
  const home = scratchFolder();
  const stores = openSqliteHome(home);
  mkdirSync(join(home, "documents"));
  writeFileSync(join(home, "documents", `${patient}.md`), "Uploaded.");
  await shelve(stores.library, "a", "One.", { path: join(home, "documents", `${patient}.md`) });
  await stores.originals.keep(versionOf("One."), Buffer.from("One."));
  await stores.consultations.createPatient(patient, "local", NOON);
  return { home, stores, secret: stores.secret() };
}

async function backupOf(patient: string): Promise<string> {
  const [{ home, stores }, file] = [await smallHome(patient), newFile()];
  await backUp(file, { home }).finally(() => stores.close());
  return file;
}

const patientsIn = async (home: string) => (await scratchHome(home).consultations.patients()).map(({ id }) => id);

describe("a whole home", () => {
  it("moves while it is open, with what its log holds, its key and its files", async () => {
    const [{ home, stores, secret }, file, moved] = [await smallHome("PT-A"), newFile(), scratchFolder()];
    writeFileSync(join(home, "settings.json"), '{"retention":{"days":9}}');
    writeFileSync(join(home, "notes.txt"), "Not ours.");
    await backUp(file, { home }).finally(() => stores.close());
    expect(statSync(file).mode & 0o777).toBe(0o600);
    await restoreHome(file, { home: moved, user: "mover" });

    expect(readdirSync(moved)).toEqual(["documents", "names.key", "oncoagent.db", "originals", "settings.json"]);
    const restored = scratchHome(moved);
    expect([await patientsIn(moved), restored.secret()]).toEqual([["PT-A"], secret]);
    expect(await restored.library.documents()).toMatchObject([{ path: join(moved, "documents", "PT-A.md") }]);
    expect(String(await restored.originals.read(versionOf("One.")))).toBe("One.");
    expect(await restored.audit.after(0, 9)).toMatchObject([
      { action: "backup.made" },
      { action: "backup.restored", actor: "mover" },
    ]);
  });

  it("replaces another only when asked, when that is closed, and from a sound file", async () => {
    const [file, damaged, { home, stores }] = [await backupOf("PT-A"), await backupOf("PT-A"), await smallHome("PT-B")];
    await expect(restoreHome(file, { home, replace: true })).rejects.toThrow(/is in use/);
    await stores.close();
    const bytes = new Home(home).bytes();
    await expect(restoreHome(file, { home })).rejects.toThrow(/not empty.*--replace/);
    cutShort(damaged);
    await expect(restoreHome(damaged, { home, replace: true })).rejects.toThrow(/damaged or cut short/);
    expect(new Home(home).bytes()).toBe(bytes);

    await restoreHome(file, { home, replace: true });
    expect([await patientsIn(home), readdirSync(join(home, "documents"))]).toEqual([["PT-A"], ["PT-A.md"]]);
  });

  it("mends a damaged home, and one whose restore was cut short", async () => {
    const home = temporaryFolder({
      "oncoagent.db": "No database. ".repeat(99),
      "settings.json": "{",
      ".restoring": "",
    });
    expect(() => openSqliteHome(home)).toThrow(/cut short/);
    await restoreHome(await backupOf("PT-A"), { home, replace: true });
    expect([await patientsIn(home), existsSync(join(home, "settings.json"))]).toEqual([["PT-A"], false]);
  });

  it("is never written over a file, or into itself", async () => {
    const [home, file] = [scratchFolder(), await backupOf("PT-A")];
    await expect(backUp(file, { home })).rejects.toThrow(/exists/);
    await expect(backUp(join(home, "oncoagent.db"), { home, replace: true })).rejects.toThrow(/part of the home/);
    await expect(backUp(join(home, "absent", "file"), { home })).rejects.toThrow(/no such file or folder/);
  });
});

describe("a library", () => {
  it("leaves with no byte of a patient, an account or the audit record, deleted ones too", async () => {
    const [{ home, stores, secret }, whole, library] = [await smallHome("kept"), newFile(), newFile()];
    for (const patient of ["PT-KEPT", "PT-GONE"]) {
      await stores.consultations.createPatient(patient, "dr-quill", NOON);
      await stores.consultations.add(heldConsultation(patient, patient, "Peculiar case. ".repeat(900)));
      await saveCheckpoint(stores.checkpointer, `${patient}/1`, "Peculiar checkpoint.");
    }
    await stores.consultations.deletePatient("PT-GONE");
    await stores.originals.keep(versionOf("Once cited."), Buffer.from("Once cited."));
    await new Home(home).succeed(["accounts", "add", "nurse-wren"], { input: "marble lantern oboe\n" });
    await backUp(whole, { home, user: "night-porter" });
    await backUp(library, { home, user: "night-porter", library: true }).finally(() => stores.close());

    const marks = [
      "PT-KEPT",
      "dr-quill",
      "Peculiar case",
      "Peculiar checkpoint",
      "nurse-wren",
      "night-porter",
      "Once cited.",
      Buffer.from(secret),
    ];
    const [all, alone] = [whole, library].map((file) => gunzipSync(readFileSync(file)));
    expect(marks.filter((mark) => !all?.includes(mark))).toEqual([]);
    expect([...marks, "PT-GONE"].filter((mark) => alone?.includes(mark))).toEqual([]);
    expect(alone?.includes(`originals/${versionOf("One.")}.pdf`)).toBe(true);
  });

  it("updates a site that is in use, and touches nothing else there", async () => {
    const [source, site, file] = [new Home(), new Home(), newFile()];
    const folder = temporaryFolder({ "colon.md": COLON_PROTOCOL });
    await source.succeed(["library", "add", folder]);
    await source.succeed(["backup", "--library", file]);
    expect(await site.run(["restore", file])).toMatchObject(refusal(2, /library alone.*--library/));
    await site.succeed(["restore", "--library", file]);
    const before = await site.ask(COLON);
    expect(firstOptions(before)).toMatch(/FOLFOX/);

    writeFileSync(join(folder, "colon.md"), COLON_PROTOCOL.replace("FOLFOX", "CAPOX"));
    await source.succeed(["library", "add", folder]);
    await source.succeed(["terminology", "import", TERMS]);
    await source.succeed(["backup", "--library", "--replace", file]);
    const open = scratchHome(site.folder);
    const entries = await open.audit.after(0, 99);
    expect((await site.succeed(["restore", "--library", file])).stdout).toMatch(/1 updated.*\n1 consultation cited/);

    expect(await open.consultations.thread(before.patient)).toEqual([before]);
    expect(await open.audit.after(0, entries.length)).toEqual(entries);
    expect(await open.concepts.sources()).toMatchObject([{ name: "diseases.obo" }]);
    expect(firstOptions(await site.ask(COLON))).toMatch(/CAPOX/);
    expect((await site.json<LibraryStatus>(["library", "status"])).touched).toMatchObject({
      consultations: [{ id: before.id, citations: [{ change: "changed" }] }],
    });
    await site.succeed(["audit", "verify"]);

    const other = new Home();
    await useEndpoint(other);
    expect(await other.run(["restore", "--library", file])).toMatchObject(
      refusal(1, /MiniLM.*word-vectors.*Nothing was changed/),
    );
    expect(await other.json<LibraryDocument[]>(["library", "list"])).toEqual([]);
  });
});
