import { expect, it } from "vitest";
import type { KeptWeighing } from "../../src/domain/stores/trust-store.js";
import type { Policy } from "../../src/domain/tools/fusion.js";
import type { Stores } from "../../src/storage/stores/stores.js";
import { decisionOf, heldConsultation, NOON } from "../fixtures/homes/records.js";

export function trustStoreContract(open: () => Promise<Stores>): void {
  it("keeps a group's state and watch apart, and only the policies that the state names", async () => {
    const { trust } = await open();
    const first = await trust.state("panel");
    expect([first.promoted, await trust.watch("panel")]).toEqual([[], null]);
    for (const version of "abca") await trust.putPolicy("panel", { version } as Policy);
    const state = { ...first, promoted: ["a"], candidate: { version: "b", since: NOON, by: "local" } };
    await trust.putWatch("panel", { policy: "a", gauges: {} });
    await trust.putState("panel", state);
    expect([await trust.state("panel"), await trust.watch("panel")]).toEqual([state, { policy: "a", gauges: {} }]);
    const policies = () => Promise.all([..."abc"].map((version) => trust.policy("panel", version)));
    expect(await policies()).toEqual(['{"version":"a"}', '{"version":"b"}', null]);
    await trust.putState("panel", first);
    expect(await policies()).toEqual([null, null, null]);
  });

  it("joins a weighing to what clinicians made of its answer, until the thread is deleted", async () => {
    const { trust, consultations, threads } = await open();
    const weighed = { classes: ["yes", "no"] } as KeptWeighing;
    await consultations.createPatient("PT-1", "local", NOON);
    for (const id of ["released", "held"]) {
      await consultations.add(heldConsultation(id, "PT-1"));
      await trust.add("panel", { tool: 0.5 }, { consultation: id, weighed });
      await threads.putFeedback(id, "local", { rating: "helpful", comment: null });
    }
    await trust.add("panel", { tool: null }, null);
    await consultations.claim("released", decisionOf("approved"));
    await consultations.settle({ ...heldConsultation("released", "PT-1"), status: "answered" });
    expect(await trust.judged("panel")).toMatchObject([
      { weighed, review: "approved", ratings: ["helpful"] },
      { weighed, review: null, ratings: [] },
    ]);
    await consultations.deletePatient("PT-1");
    expect(await trust.weights("panel")).toMatchObject([{ weights: { tool: null } }]);
  });
}
