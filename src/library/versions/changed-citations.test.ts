import { expect, it } from "vitest";
import { heldConsultation, NOON } from "../../../test/fixtures/homes/records.js";
import { scratchHome } from "../../../test/fixtures/homes/scratch.js";
import { shelve, versionOf } from "../../../test/fixtures/library/shelved.js";
import type { Consultation } from "../../domain/consultation/consultation.js";
import type { LibraryStore } from "../../domain/stores/library-store.js";
import { changedPassages } from "./changed-citations.js";
import { restoreDocument, withdrawDocument } from "./revising.js";

const FIRST = "Give S-1.\nOperate.";

/** It cites the first passage, and only retrieved the second. */
function citing(id: string, patient: string, changes: Partial<Consultation> = {}): Consultation {
  const evidence = FIRST.split("\n").map((text, index) => ({
    id: `E${index + 1}`,
    documentId: "a",
    documentVersion: versionOf(FIRST),
    title: "Gastric cancer guideline",
    source: "/guidelines/a.md",
    headings: ["Treatment"],
    text,
  }));
  const answer = { recommendations: [{ text: "Not E2", citations: ["E1"] }] };
  return { ...heldConsultation(id, patient), evidence, answer, ...changes } as Consultation;
}

async function consulted() {
  const stores = scratchHome();
  await shelve(stores.library, "a", FIRST, { date: "2014" });
  await stores.consultations.createPatient("PT-1", "local", NOON);
  await stores.consultations.add(citing("first", "PT-1"));
  const changed = async () => changedPassages(stores.library, await stores.citations.passagesOutOfUse());
  return { ...stores, changed };
}

const edited = (text: string) => (store: LibraryStore) => shelve(store, "a", text, { date: "2014" });
const newEdition = (text: string) => (store: LibraryStore) => shelve(store, "b", text, { date: "2021" });
const withdrawn = (id: string) => (store: LibraryStore) => withdrawDocument(store, id);
const removed = (store: LibraryStore) => store.remove(["a"]);

it.each<[string, ((store: LibraryStore) => Promise<unknown>)[], string | null, string | null]>([
  ["nothing", [], null, null],
  ["an edit of the cited words", [edited("Give XELOX.\nOperate.")], "changed", "a"],
  ["an edit of words that were only retrieved", [edited("Give S-1.\nWait.")], null, null],
  ["an edit that was taken back", [edited("Give XELOX."), edited(FIRST)], null, null],
  ["a new edition", [newEdition("Give XELOX.")], "superseded", "b"],
  ["a new edition that keeps the words", [newEdition("Stage it. Give S-1.")], null, null],
  ["an edit and then a new edition", [edited("Give S-1."), newEdition("Give XELOX.")], "superseded", "b"],
  ["a new edition that is withdrawn", [newEdition("Give S-1."), withdrawn("b")], "superseded", null],
  ["a withdrawal", [withdrawn("a")], "withdrawn", null],
  ["an edit and then a withdrawal", [edited("Give S-1."), withdrawn("a")], "withdrawn", null],
  ["a withdrawal that was taken back", [withdrawn("a"), (store) => restoreDocument(store, "a")], null, null],
  ["a removal", [removed], "removed", null],
  ["a removal beside an edition that keeps the words", [newEdition("Give S-1."), removed], null, null],
])("after %s", async (_name, steps, change, currentId) => {
  const { library, changed } = await consulted();
  for (const step of steps) await step(library);
  expect([...(await changed()).values()]).toMatchObject(change ? [{ change, currentId }] : []);
});

it("names the patient only to those whose thread it is, newest first", async () => {
  const { library, consultations, threads, citations, changed } = await consulted();
  await consultations.createPatient("PT-2", "other", NOON);
  await consultations.add(citing("second", "PT-2", { owner: "other", createdAt: "2026-01-01T00:00:00.000Z" }));
  await withdrawDocument(library, "a");
  const passages = [...(await changed()).keys()];
  const patientsFor = async (reader: string | null) =>
    (await citations.citing(passages, { reader })).consultations.map(({ patient, cites }) => [patient, cites.length]);

  expect(await patientsFor("local")).toEqual([
    [null, 0],
    ["PT-1", 1],
  ]);
  expect(await patientsFor(null)).toEqual([
    [null, 0],
    [null, 0],
  ]);
  await threads.share("PT-2", "local");
  expect(await patientsFor("local")).toEqual([
    ["PT-2", 1],
    ["PT-1", 1],
  ]);
  expect(await citations.citing(passages, { reader: null, limit: 1, offset: 1 })).toMatchObject({
    total: 2,
    consultations: [{ id: "first" }],
  });
});

it("forgets what a rejected draft cited, and all that a deleted patient was served", async () => {
  const { library, consultations, citations, changed } = await consulted();
  await withdrawDocument(library, "a");
  await consultations.settle(citing("first", "PT-1", { status: "declined", answer: null }));
  expect([(await changed()).size, await citations.hasServed(versionOf(FIRST))]).toEqual([0, true]);
  await consultations.deletePatient("PT-1");
  expect(await citations.hasServed(versionOf(FIRST))).toBe(false);
});
