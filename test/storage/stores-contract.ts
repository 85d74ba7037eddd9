import { describe, expect, it } from "vitest";
import { verifyChain } from "../../src/domain/stores/audit-chain.js";
import type { Stores } from "../../src/storage/stores/stores.js";
import { decisionOf, eventOf, heldConsultation, NOON, putTexts } from "../fixtures/homes/records.js";
import { accessStoreContract } from "./access-store-contract.js";
import { annotationStoreContract } from "./annotation-store-contract.js";
import { auditStoreContract } from "./audit-store-contract.js";
import { cardFeedbackStoreContract } from "./card-feedback-store-contract.js";
import { citationStoreContract } from "./citation-store-contract.js";
import { conceptStoreContract } from "./concept-store-contract.js";
import { consultationStoreContract } from "./consultation-store-contract.js";
import { libraryStoreContract } from "./library-store-contract.js";
import { originalsContract } from "./originals-contract.js";
import { threadStoreContract } from "./thread-store-contract.js";
import { interactionStoreContract, toolCallStoreContract } from "./tool-store-contract.js";
import { trustStoreContract } from "./trust-store-contract.js";
import { valueStoreContract } from "./value-store-contract.js";

/** Makes an empty site. Each call of the result opens it as another process would, until the running test ends. */
type NewSite = () => Promise<() => Promise<Stores>>;

function twoProcessesContract(newSite: NewSite): void {
  async function openTwo(): Promise<[Stores, Stores]> {
    const open = await newSite();
    return [await open(), await open()];
  }

  it("gives both the same secret", async () => {
    const [one, other] = await openTwo();
    expect(one.secret()).toHaveLength(32);
    expect(other.secret()).toEqual(one.secret());
    expect(await one.findDamage()).toBeNull();
  });

  it("runs no two works at once, and keeps one audit chain", async () => {
    const both = await openTwo();
    const add = (stores: Stores) =>
      stores.atomically(async ({ values, audit }) => {
        await values.put("test", "sum", ((await values.get<number>("test", "sum")) ?? 0) + 1);
        await audit.append(eventOf("added"));
      });
    await Promise.all(both.flatMap((stores) => Array.from({ length: 20 }, () => add(stores))));
    expect(await both[0].values.get("test", "sum")).toBe(40);
    expect(await verifyChain(both[1].audit)).toMatchObject({ isWhole: true, entries: 40 });
  });

  it("shows nothing of a work before its end, and keeps nothing of one that fails", async () => {
    const [one, other] = await openTwo();
    const state = async () => [await other.consultations.patients(), await other.library.documents()];
    const failing = one.atomically(async ({ consultations, library, audit }) => {
      await consultations.createPatient("PT-1", "local", NOON);
      await putTexts(library, "colon", ["FOLFOX."]);
      await audit.append(eventOf("added"));
      expect(await state()).toEqual([[], []]);
      throw new Error("a change of mind");
    });
    await expect(failing).rejects.toThrow("a change of mind");
    expect([...(await state()), await other.audit.after(undefined, 1)]).toEqual([[], [], []]);
    await expect(putTexts(one.library, "colon", ["FOLFOX."])).resolves.toBeUndefined();
  });

  it("gives one decision in each race", async () => {
    const [one, other] = await openTwo();
    await one.consultations.createPatient("PT-1", "local", NOON);
    for (const id of "abcdefghij") {
      await other.consultations.add(heldConsultation(id, "PT-1"));
      const [approved, rejected] = await Promise.all([
        one.consultations.claim(id, decisionOf("approved")),
        other.consultations.claim(id, decisionOf("rejected")),
      ]);
      expect(approved).toBe(!rejected);
      expect((await one.consultations.get(id))?.review?.decision?.verdict).toBe(approved ? "approved" : "rejected");
    }
  });
}

/** What the stores must do, in whichever database. */
export function storesContract(newSite: NewSite): void {
  const open = async () => (await newSite())();
  describe("LibraryStore", () => libraryStoreContract(async () => (await open()).library));
  describe("AnnotationStore", () => annotationStoreContract(open));
  describe("Originals", () => originalsContract(open));
  describe("ConceptStore", () => conceptStoreContract(async () => (await open()).concepts));
  describe("ConsultationStore", () => consultationStoreContract(open));
  describe("ThreadStore", () => threadStoreContract(open));
  describe("CitationStore", () => citationStoreContract(open));
  describe("CardFeedbackStore", () => cardFeedbackStoreContract(open));
  describe("AccessStore", () => accessStoreContract(open));
  describe("AuditStore", () => auditStoreContract(open));
  describe("ToolCallStore", () => toolCallStoreContract(open));
  describe("InteractionStore", () => interactionStoreContract(open));
  describe("TrustStore", () => trustStoreContract(open));
  describe("ValueStore", () => valueStoreContract(open));
  describe("two processes", () => twoProcessesContract(newSite));
}
