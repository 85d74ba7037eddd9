import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { ValueStore } from "../domain/stores/value-store.js";

const KIND = "live/lease";
const LASTS_MS = 15_000;
const RENEW_MS = 2000;
const POLL_MS = 250;

/** Waits its turn among all the machines of a site. The lease of a process that was killed runs out. */
export async function withLease<Result>(
  values: ValueStore,
  name: string,
  { signal, onWait }: { signal?: AbortSignal; onWait?(): void },
  work: () => Promise<Result>,
): Promise<Result> {
  const holder = randomUUID();
  const lasting = (milliseconds: number) => ({ expiresAt: new Date(Date.now() + milliseconds) });
  const take = () => values.putIfAbsent(KIND, name, holder, lasting(LASTS_MS));
  const extend = (milliseconds: number) => values.replace(KIND, name, holder, holder, lasting(milliseconds));

  let isHeld = await take();
  if (!isHeld) onWait?.();
  while (!isHeld) {
    await sleep(POLL_MS, undefined, { signal });
    isHeld = await take();
  }
  let renewal = Promise.resolve(true);
  const timer = setInterval(() => {
    // It may have run out while the database was down.
    renewal = renewal.then(async () => (await extend(LASTS_MS)) || take()).catch(() => false);
  }, RENEW_MS);
  try {
    return await work();
  } finally {
    clearInterval(timer);
    await renewal;
    await extend(-LASTS_MS).catch(() => false);
  }
}
