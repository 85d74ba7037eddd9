import { setImmediate as nextTurn } from "node:timers/promises";
import type { Actor } from "../domain/access/access.js";
import { DAY_MS } from "../domain/day.js";
import type { Stores } from "../storage/stores/stores.js";
import { record } from "./auditing.js";

/** With a time, only a thread that is still untouched since then. The entry says whose lists have changed. */
function deleted(stores: Stores, actor: Actor, patient: string, untouchedSince?: string): Promise<boolean> {
  return stores.atomically(async (records) => {
    const thread = await records.threads.summary(patient);
    if (!thread || (untouchedSince && thread.updatedAt >= untouchedSince)) return false;
    const { owner, sharedWith, reviewers, turns, held } = thread;
    const openTo = JSON.stringify([...new Set([owner, ...sharedWith, ...reviewers])]);
    await records.consultations.deletePatient(patient);
    const detail = { turns, held, openTo, retention: untouchedSince !== undefined };
    await record(records, actor, "thread.deleted", { patient, detail });
    return true;
  });
}

/** False where there is no such patient. */
export async function deleteThread(stores: Stores, actor: Actor, patient: string): Promise<boolean> {
  const wasThere = await deleted(stores, actor, patient);
  if (wasThere) await stores.consultations.purge();
  return wasThere;
}

/** It belongs to no thread, but its comment may tell of a patient. */
function deleteCardFeedback(stores: Stores, actor: Actor, before: string): Promise<number> {
  return stores.atomically(async (records) => {
    const count = await records.cardFeedback.deleteBefore(before);
    if (count > 0) await record(records, actor, "feedback.expired", { detail: { count } });
    return count;
  });
}

/** Deletes the threads without a turn or a decision in so many days, and feedback on cards as old. Counts the threads. */
export async function deleteExpired(stores: Stores, actor: Actor, days: number): Promise<number> {
  const since = new Date(Date.now() - days * DAY_MS).toISOString();
  let count = 0;
  for (const patient of await stores.threads.untouchedSince(since)) {
    if (await deleted(stores, actor, patient, since)) count += 1;
    await nextTurn();
  }
  const cards = await deleteCardFeedback(stores, actor, since);
  if (count + cards > 0) await stores.consultations.purge();
  return count;
}
