import type { BaseCheckpointSaver } from "@langchain/langgraph-checkpoint";
import { expect, it } from "vitest";
import { type ConsultationStore, checkpointThread } from "../../src/domain/stores/consultation-store.js";
import { decisionOf, heldConsultation, NOON, saveCheckpoint } from "../fixtures/homes/records.js";

interface Subject {
  consultations: ConsultationStore;
  checkpointer: BaseCheckpointSaver;
}

/** What every `ConsultationStore` must do. `open` gives an empty store, and cleans up when the running test ends. */
export function consultationStoreContract(open: () => Promise<Subject>): void {
  async function withOneHeld(): Promise<Subject> {
    const subject = await open();
    await subject.consultations.createPatient("PT-1", "local", NOON);
    await subject.consultations.add(heldConsultation("first", "PT-1"));
    return subject;
  }

  it("gives an id to one patient only, and lists the newest first", async () => {
    const { consultations } = await open();
    expect(await consultations.createPatient("PT-1", "one", NOON)).toBe(true);
    expect(await consultations.createPatient("PT-1", "other", NOON)).toBe(false);
    await consultations.createPatient("PT-2", "other", "2025-04-01T00:00:00.000Z");
    expect(await consultations.patients()).toMatchObject([
      { id: "PT-2" },
      { id: "PT-1", owner: "one", createdAt: NOON, turns: 0, latestCase: null },
    ]);
  });

  it("gives back a consultation as it was stored", async () => {
    const { consultations } = await withOneHeld();
    expect(await consultations.get("first")).toEqual(heldConsultation("first", "PT-1"));
    expect(await consultations.get("unknown")).toBeUndefined();
  });

  it("gives back any character of a case, in its record and in its checkpoint", async () => {
    const { consultations, checkpointer } = await withOneHeld();
    const text = "A NUL \0, half a pair \ud83d, \\u0000 and 结肠癌.";
    await consultations.add(heldConsultation("odd", "PT-1", text));
    await saveCheckpoint(checkpointer, "PT-1/odd", text);
    expect((await consultations.get("odd"))?.case.text).toBe(text);
    expect(await checkpointer.getTuple({ configurable: { thread_id: "PT-1/odd" } })).toMatchObject({
      checkpoint: { channel_values: { text } },
      pendingWrites: [["task", "text", text]],
    });
  });

  it("refuses a turn of an unknown patient", async () => {
    const { consultations } = await open();
    await expect(consultations.add(heldConsultation("a", "PT-1"))).rejects.toMatchObject({ code: "unknown_patient" });
  });

  it("keeps interleaved threads apart and in order", async () => {
    const { consultations } = await withOneHeld();
    await consultations.createPatient("PT-2", "local", NOON);
    await consultations.add(heldConsultation("between", "PT-2", "Lung."));
    await consultations.add(heldConsultation("after", "PT-1", "And second line?"));
    expect(await consultations.thread("PT-1")).toMatchObject([
      { id: "first", review: { followedByLaterTurn: true } },
      { id: "after", review: { followedByLaterTurn: false } },
    ]);
    expect(await consultations.patient("PT-1")).toMatchObject({ turns: 2, latestCase: { text: "And second line?" } });
    expect(await consultations.patient("PT-2")).toMatchObject({ turns: 1, latestCase: { text: "Lung." } });
    expect((await consultations.held()).map(({ id }) => id)).toEqual(["first", "between", "after"]);
  });

  it("stores every one of several turns that arrive at once", async () => {
    const { consultations } = await withOneHeld();
    await Promise.all(["a", "b", "c"].map((id) => consultations.add(heldConsultation(id, "PT-1"))));
    expect((await consultations.patient("PT-1"))?.turns).toBe(4);
  });

  it("lets exactly one of several claims at once succeed", async () => {
    const { consultations } = await withOneHeld();
    const decisions = [decisionOf("approved", "Agreed."), decisionOf("rejected"), decisionOf("approved")];
    const won = await Promise.all(decisions.map((decision) => consultations.claim("first", decision)));
    expect(won.filter(Boolean)).toHaveLength(1);
    expect((await consultations.get("first"))?.review?.decision).toEqual(decisions[won.indexOf(true)]);
  });

  it("lets nobody claim what is not held", async () => {
    const { consultations } = await withOneHeld();
    await consultations.add({ ...heldConsultation("released", "PT-1"), status: "answered", review: null });
    expect(await consultations.claim("released", decisionOf("rejected"))).toBe(false);
    expect(await consultations.claim("unknown", decisionOf("rejected"))).toBe(false);
  });

  it("settles once", async () => {
    const { consultations } = await withOneHeld();
    await consultations.settle({ ...heldConsultation("first", "PT-1"), status: "answered" });
    await consultations.settle({ ...heldConsultation("first", "PT-1"), status: "declined" });
    expect((await consultations.get("first"))?.status).toBe("answered");
    expect(await consultations.held()).toEqual([]);
  });

  it("adds to a thread's memory in order, keeps it from other threads, and deletes it with the patient", async () => {
    const { consultations } = await withOneHeld();
    await consultations.createPatient("PT-2", "local", NOON);
    const words = ["c", "a", "b"].map((hash) => ({ hash, type: "name" as const, person: 1 }));
    await consultations.remember("PT-1", { salt: "salt", words: words.slice(0, 2) });
    await consultations.remember("PT-1", { salt: "salt", words: words.slice(1) });
    expect(await consultations.memory("PT-1")).toEqual({ salt: "salt", words });
    expect(await consultations.memory("PT-2")).toBeUndefined();

    await consultations.deletePatient("PT-1");
    const refused = consultations.remember("PT-1", { salt: "salt", words });
    await expect(refused).rejects.toMatchObject({ code: "unknown_patient" });
    expect(await consultations.memory("PT-1")).toBeUndefined();
  });

  it("deletes a patient with every checkpoint, and spares one whose id opens alike", async () => {
    const { consultations, checkpointer } = await withOneHeld();
    await consultations.claim("first", decisionOf("approved"));
    await consultations.createPatient("PT-10", "local", NOON);
    const threads = [
      checkpointThread({ patient: "PT-1", id: "first" }),
      checkpointThread({ patient: "PT-1", id: "a run that died" }),
      checkpointThread({ patient: "PT-10", id: "first" }),
    ];
    for (const thread of threads) await saveCheckpoint(checkpointer, thread, "text");

    expect(await consultations.deletePatient("PT-1")).toBe(true);
    const left = await Promise.all(threads.map((thread) => checkpointer.get({ configurable: { thread_id: thread } })));
    expect(left.map(Boolean)).toEqual([false, false, true]);
    expect(await consultations.get("first")).toBeUndefined();
    expect(await consultations.patients()).toMatchObject([{ id: "PT-10" }]);
    expect(await consultations.deletePatient("PT-1")).toBe(false);
  });
}
