import { expect, it } from "vitest";
import type { Consultation } from "../../src/domain/consultation/consultation.js";
import type { Stores } from "../../src/storage/stores/stores.js";
import { decisionOf, heldConsultation, NOON } from "../fixtures/homes/records.js";

const LATER = "2025-03-14T12:00:00.000Z";

function turn(id: string, patient: string, changes: Partial<Consultation> = {}): Consultation {
  return { ...heldConsultation(id, patient), ...changes };
}

export function threadStoreContract(open: () => Promise<Stores>): void {
  async function withThreads(): Promise<Stores> {
    const stores = await open();
    for (const id of ["PT-2", "PT-1", "PT-3"]) await stores.consultations.createPatient(id, "Owner", NOON);
    return stores;
  }

  it("sums up a thread from its last turn, without what that only supposes", async () => {
    const { threads, consultations } = await withThreads();
    const { case: facts } = heldConsultation("", "", "A NUL \0 and half a pair \ud83d.");
    await consultations.add(turn("first", "PT-1"));
    await consultations.add(
      turn("second", "PT-1", { case: { ...facts, stage: "IV", actual: { ...facts, stage: "III" } } }),
    );
    await consultations.claim("first", { ...decisionOf("approved"), decidedAt: LATER });
    for (const account of ["b", "C", "a\0", "b", "gone"]) await threads.share("PT-1", account);
    await threads.unshare("PT-1", "gone");
    expect(await threads.summary("PT-1")).toEqual({
      id: "PT-1",
      owner: "Owner",
      updatedAt: LATER,
      turns: 2,
      held: 1,
      outline: { stage: "III", otherStage: null },
      hasEmergency: false,
      sharedWith: ["C", "a\0", "b"],
      reviewers: ["reviewer"],
    });
    expect(await threads.summary("PT-2")).toMatchObject({ updatedAt: NOON, turns: 0, outline: null, reviewers: [] });
    expect((await threads.summariesFor("Owner")).map(({ id }) => id)).toEqual(["PT-1", "PT-3", "PT-2"]);
    expect(await threads.summariesFor("C")).toMatchObject([{ id: "PT-1" }]);
    expect((await threads.untouchedSince(LATER)).sort()).toEqual(["PT-2", "PT-3"]);
    expect(await threads.held()).toMatchObject([
      { id: "second", reasons: ["low confidence"], tier: 1, confidence: 0.5 },
    ]);
  });

  it("marks a thread whose last turn raised an emergency", async () => {
    const { threads, consultations } = await withThreads();
    const alert = { title: "", text: "", drugs: [], options: [], words: [], source: "" };
    const urgent: Partial<Consultation> = { alerts: [{ ...alert, kind: "emergency", severity: "emergency" }] };
    await consultations.add(turn("a", "PT-1", urgent));
    await consultations.add(turn("b", "PT-2", urgent));
    await consultations.add(turn("c", "PT-2", { alerts: [{ ...alert, kind: "interaction", severity: "major" }] }));
    const marked = (await threads.summariesFor("Owner")).filter(({ hasEmergency }) => hasEmergency);
    expect(marked).toMatchObject([{ id: "PT-1" }]);
  });

  it("tallies an account's consultations, with the median of those that were timed", async () => {
    const { threads, consultations } = await withThreads();
    expect(await threads.tallyFor("Owner")).toEqual({
      consultations: 0,
      held: 0,
      declined: 0,
      medianMilliseconds: null,
    });
    await consultations.add(turn("a", "PT-1", { milliseconds: 10 }));
    await consultations.add(turn("b", "PT-1", { milliseconds: 15.5, status: "declined" }));
    await consultations.add(turn("c", "PT-2"));
    await consultations.claim("c", decisionOf("rejected"));
    expect(await threads.tallyFor("Owner")).toEqual({
      consultations: 3,
      held: 1,
      declined: 2,
      medianMilliseconds: 12.75,
    });
    const known = await Promise.all(["OWNER", "Local", "REVIEWER", "own"].map((name) => threads.knowsName(name)));
    expect(known).toEqual([true, true, true, false]);
  });

  it("keeps an account's last feedback, and lists that first", async () => {
    const { threads, consultations } = await withThreads();
    await consultations.add(turn("a", "PT-1"));
    const last = { rating: "wrong", comment: "No\0." } as const;
    for (const account of ["one", "other"])
      await threads.putFeedback("a", account, { rating: "helpful", comment: null });
    await threads.putFeedback("a", "one", last);
    expect(await threads.feedbackIn("PT-1", "one")).toEqual(new Map([["a", last]]));
    expect(await threads.allFeedback({ limit: 1, offset: 0 })).toEqual([
      { ...last, account: "one", consultation: "a", createdAt: NOON },
    ]);
    expect(await threads.allFeedback({ limit: 9, offset: 1 })).toMatchObject([{ account: "other" }]);
  });

  it("finds a record's threads for as long as they last", async () => {
    const { threads, consultations } = await withThreads();
    for (const patient of ["PT-2", "PT-1", "PT-1"]) await threads.linkRecord(patient, "key");
    expect(await threads.ofRecord("key")).toMatchObject([{ id: "PT-1" }, { id: "PT-2" }]);
    expect([await threads.recordKeys("PT-1"), await threads.ofRecord("KEY")]).toEqual([["key"], []]);
    await consultations.deletePatient("PT-1");
    await consultations.purge();
    expect(await threads.ofRecord("key")).toMatchObject([{ id: "PT-2" }]);
    await expect(threads.linkRecord("PT-1", "key")).rejects.toMatchObject({ code: "unknown_patient" });
  });
}
