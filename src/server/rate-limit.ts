import type { ValueStore } from "../domain/stores/value-store.js";
import { ServerFault } from "./faults.js";

const MINUTE = 60_000;

function refusal(perMinute: number, millisecondsLeft: number): ServerFault {
  return new ServerFault("rate_limited", `That is over ${perMinute} requests a minute. Try again shortly.`, {
    retryAfterSeconds: Math.ceil(millisecondsLeft / 1000),
  });
}

/** Counts each key's requests in a window of a minute. Only the present window's keys are held. */
export class RateLimit {
  readonly #counts = new Map<string, number>();
  #endsAt = 0;

  constructor(private readonly perMinute: number) {}

  count(key: string, now = performance.now()): void {
    if (now >= this.#endsAt) {
      this.#counts.clear();
      this.#endsAt = now + MINUTE;
    }
    const count = (this.#counts.get(key) ?? 0) + 1;
    this.#counts.set(key, count);
    if (count > this.perMinute) throw refusal(this.perMinute, this.#endsAt - now);
  }
}

/**
 * With `shared`, it counts the requests to all replicas, by the clock's minute. A replica's own count comes first, so
 * a flood costs the database nothing, and a limit holds while that is down.
 */
export function limiter(name: string, perMinute: number, shared?: ValueStore): (key: string) => Promise<void> {
  const own = new RateLimit(perMinute);
  return async (key) => {
    own.count(key);
    const endsAt = (Math.floor(Date.now() / MINUTE) + 1) * MINUTE;
    const counting = shared?.increment(`live/requests by ${name}`, `${endsAt} ${key}`, { expiresAt: new Date(endsAt) });
    const count = await counting?.catch(() => 0);
    if (count && count > perMinute) throw refusal(perMinute, Math.max(1, endsAt - Date.now()));
  };
}
