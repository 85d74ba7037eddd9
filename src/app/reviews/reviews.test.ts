import { describe, expect, it, vi } from "vitest";
import { temporaryFolder } from "../../../test/fixtures/models/folders.js";
import { openEncoders } from "../../../test/fixtures/models/open-encoders.js";
import { PANCREAS } from "../../../test/support/invented-patients.js";
import { APPROVAL, DRAFT, openStores, scriptedParts, turnOf } from "../../../test/support/scripted-parts.js";
import { createGraph } from "../../agent/graph.js";
import { checkpointThread } from "../../domain/stores/consultation-store.js";
import { fusionSchema } from "../../retrieval/recall/fusion.js";
import { recordOf } from "../consulting/consultation-record.js";
import { Parts } from "../parts.js";
import { Reviews } from "./reviews.js";

const HELD = { id: "held", patient: "PT-TEST", owner: "asker" };
const MODEL = { name: "scripted", version: "1" };
const VERSIONS = { oncoagent: "1", specialist: "1", redactor: "1", vocabulary: "1", embedder: MODEL, reranker: MODEL };

/** What one process has open. */
function open(home: string) {
  const stores = openStores(home);
  const scripted = scriptedParts();
  const graph = createGraph(async () => scripted, stores.checkpointer);
  const reviewer = { actor: { name: "reviewer", roles: [], via: "command" as const }, secondPerson: true };
  const reviews = new Reviews(
    stores,
    new Parts(stores, openEncoders({}), { fusion: fusionSchema.parse({}) }),
    graph,
    reviewer,
  );
  return { store: stores.consultations, checkpointer: stores.checkpointer, scripted, graph, reviews };
}

async function homeWithHeldCase(): Promise<string> {
  const home = temporaryFolder();
  const { store, graph } = open(home);
  await store.createPatient(HELD.patient, HELD.owner, APPROVAL.decidedAt);
  await store.add(recordOf(await graph.start(checkpointThread(HELD), await turnOf(PANCREAS)), HELD, VERSIONS));
  return home;
}

describe("a decision whose process died between the claim and the resume", () => {
  it("is carried out by whoever looks next, without a redraft", async () => {
    const home = await homeWithHeldCase();
    await open(home).store.claim(HELD.id, APPROVAL);
    const { reviews, store, scripted } = open(home);
    expect(await reviews.list()).toEqual([]);
    expect(await store.thread(HELD.patient)).toMatchObject([
      { status: "answered", answer: DRAFT, review: { decision: APPROVAL } },
    ]);
    expect(scripted.specialist.draft).not.toHaveBeenCalled();
  });

  it("stands against a later rejection", async () => {
    const home = await homeWithHeldCase();
    await open(home).store.claim(HELD.id, APPROVAL);
    const { reviews } = open(home);
    await expect(reviews.decide(HELD.id, "rejected")).rejects.toMatchObject({ code: "already_decided" });
    expect((await reviews.get(HELD.id)).status).toBe("answered");
  });
});

it("lets one of an approval and a rejection at once through", async () => {
  const home = await homeWithHeldCase();
  const [first, second] = [open(home), open(home)];
  const results = await Promise.allSettled([
    first.reviews.decide(HELD.id, "approved"),
    second.reviews.decide(HELD.id, "rejected"),
  ]);
  const decided = results.flatMap((result) => (result.status === "fulfilled" ? [result.value] : []));
  const refused = results.flatMap((result) => (result.status === "rejected" ? [result.reason] : []));
  expect(refused).toMatchObject([{ code: "already_decided" }]);
  expect(decided[0]?.status).not.toBe("needs_review");
  expect(await first.store.thread(HELD.patient)).toEqual(decided);
});

it("leaves no checkpoint of a patient who is deleted while a decision is carried out", async () => {
  const { reviews, store, graph, checkpointer } = open(await homeWithHeldCase());
  const { resume } = graph;
  vi.spyOn(graph, "resume").mockImplementation(async (...call) => {
    await store.deletePatient(HELD.patient);
    return resume(...call);
  });
  await expect(reviews.decide(HELD.id, "approved")).rejects.toMatchObject({ code: "unknown_review" });
  expect(await checkpointer.getTuple({ configurable: { thread_id: checkpointThread(HELD) } })).toBeUndefined();
});
