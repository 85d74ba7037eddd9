import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { describe, expect, it } from "vitest";
import { decisionOf, heldConsultation, NOON, putTexts, saveCheckpoint } from "../../../test/fixtures/homes/records.js";
import { scratchFolder, scratchHome } from "../../../test/fixtures/homes/scratch.js";
import type { Stores } from "../stores/stores.js";
import { Checkpointer } from "./checkpointer.js";
import { HOME_MIGRATIONS } from "./migrations.js";
import { openSqliteHome } from "./open.js";

function withFile(folder: string, change: (database: Database.Database) => void): void {
  const database = new Database(join(folder, "oncoagent.db"));
  change(database);
  database.close();
}

describe("the file", () => {
  it("holds no trace of a deleted patient's text, even while another process has it open", async () => {
    const folder = scratchFolder();
    const { consultations, checkpointer } = scratchHome(folder);
    await scratchHome(folder).consultations.patients();
    const holdsText = () => readdirSync(folder).some((name) => readFileSync(join(folder, name)).includes("Zanzibar"));
    await consultations.createPatient("PT-1", "local", NOON);
    await consultations.createPatient("PT-2", "local", NOON);
    // Records of many sizes, among another patient's, so that pages split and overflow.
    for (let turn = 1; turn <= 20; turn += 1) {
      const consultation = heldConsultation(`turn-${turn}`, "PT-1", "Zanzibar ".repeat(turn ** 2));
      await consultations.add(consultation);
      await consultations.add(heldConsultation(`other-${turn}`, "PT-2"));
      await saveCheckpoint(checkpointer, `PT-1/${consultation.id}`, consultation.case.text);
      await consultations.claim(consultation.id, decisionOf("approved", "Zanzibar"));
      await consultations.settle({ ...consultation, status: "answered" });
    }
    expect(holdsText()).toBe(true);
    await consultations.deletePatient("PT-1");
    expect(holdsText()).toBe(false);
  });

  it("keeps a checkpoint that is saved while another write fails", async () => {
    const { consultations, checkpointer } = scratchHome();
    const failing = consultations.add(heldConsultation("first", "PT-unknown"));
    await Promise.all([expect(failing).rejects.toThrow(), saveCheckpoint(checkpointer, "PT-1/first", "text")]);
    expect(await checkpointer.get({ configurable: { thread_id: "PT-1/first" } })).toBeDefined();
  });

  it("is refused, and left alone, in a newer format", () => {
    const folder = scratchFolder();
    const newer = HOME_MIGRATIONS.length + 1;
    withFile(folder, (database) => database.pragma(`user_version = ${newer}`));
    expect(() => openSqliteHome(folder)).toThrow(/from a newer OncoAgent/);
    withFile(folder, (database) => expect(database.pragma("user_version", { simple: true })).toBe(newer));
  });

  it("is called damaged where it is no database", () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, "oncoagent.db"), "Not a database. ".repeat(100));
    expect(() => openSqliteHome(folder)).toThrow(/oncoagent\.db is damaged/);
  });

  it("cannot be made where the home is a file", () => {
    const home = join(scratchFolder(), "home");
    writeFileSync(home, "");
    expect(() => openSqliteHome(home)).toThrow(expect.objectContaining({ code: "storage_failed" }));
  });
});

describe("a full disk", () => {
  const LONG_TEXT = "CAPOX. ".repeat(20_000);

  /** The cap holds for one connection. SQLite raises a cap that is too low to the file's present size. */
  function capPages({ checkpointer }: Stores, pages: number): void {
    if (checkpointer instanceof Checkpointer) checkpointer.db.pragma(`max_page_count = ${pages}`);
  }

  it.each<[string, (stores: Stores) => Promise<unknown>]>([
    ["a new document", ({ library }) => putTexts(library, "lung", ["Short.", LONG_TEXT])],
    ["a new version", ({ library }) => putTexts(library, "colon", [LONG_TEXT], { version: "2" })],
    ["a consultation", ({ consultations }) => consultations.add(heldConsultation("first", "PT-1", LONG_TEXT))],
    ["a checkpoint", ({ checkpointer }) => saveCheckpoint(checkpointer, "PT-1/first", LONG_TEXT)],
  ])("refuses %s, loses nothing, and takes it once there is room", async (_name, write) => {
    const stores = scratchHome();
    await putTexts(stores.library, "colon", ["FOLFOX."]);
    await stores.consultations.createPatient("PT-1", "local", NOON);
    capPages(stores, 1);

    await expect(write(stores)).rejects.toMatchObject({ code: "disk_full" });
    expect(await stores.library.documents()).toMatchObject([{ id: "colon", version: "1" }]);
    expect(await stores.library.searchText(["folfox", "short"], { sample: false }, 10)).toHaveLength(1);
    expect(await stores.consultations.patients()).toMatchObject([{ turns: 0 }]);
    expect(await stores.findDamage()).toBeNull();

    capPages(stores, 100_000);
    await expect(write(stores)).resolves.toBeUndefined();
  });
});
