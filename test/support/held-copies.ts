import { randomUUID } from "node:crypto";
import { checkpointThread } from "../../src/domain/stores/consultation-store.js";
import type { Stores } from "../../src/storage/stores/stores.js";

/** Copies a held consultation, with its paused graph, into new threads. That takes milliseconds, and asking a second. */
export async function heldCopies(stores: Stores, id: string, count: number): Promise<string[]> {
  const { consultations, checkpointer } = stores;
  const held = await consultations.get(id);
  const paused = held && (await checkpointer.getTuple({ configurable: { thread_id: checkpointThread(held) } }));
  if (!held || !paused?.metadata) throw new Error("That consultation is not held.");
  const { checkpoint, metadata, pendingWrites = [] } = paused;
  const ids: string[] = [];
  for (let index = 0; index < count; index += 1) {
    const copy = { ...held, id: randomUUID(), patient: `PT-COPY${index}` };
    await consultations.createPatient(copy.patient, held.owner, held.createdAt);
    const thread = { configurable: { thread_id: checkpointThread(copy), checkpoint_ns: "" } };
    const stored = await checkpointer.put(thread, checkpoint, metadata, checkpoint.channel_versions);
    for (const [task, channel, value] of pendingWrites) await checkpointer.putWrites(stored, [[channel, value]], task);
    await consultations.add(copy);
    ids.push(copy.id);
  }
  return ids;
}
