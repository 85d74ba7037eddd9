import type { RequestId } from "@modelcontextprotocol/sdk/types.js";
import { sha256 } from "../../domain/sha256.js";
import type { ValueStore } from "../../domain/stores/value-store.js";

const KIND = "mcp-cancelled";
const KEPT_MS = 60_000;
const POLL_MS = 500;

/**
 * A client cancels a call in a request of its own, which any replica may get. Its session id is only a random label that
 * tells its request ids from those of the account's other clients.
 */
export class Cancellations {
  constructor(
    private readonly values: ValueStore,
    private readonly client: { account: string; session: string },
  ) {}

  note(request: RequestId): Promise<void> {
    return this.values.put(KIND, this.#key(request), true, { expiresAt: new Date(Date.now() + KEPT_MS) });
  }

  /** Calls `onCancelled` once the request is cancelled, unless `until` aborts first. */
  watch(request: RequestId, until: AbortSignal, onCancelled: () => void): void {
    if (until.aborted) return;
    const look = async () => (await this.values.get(KIND, this.#key(request))) && onCancelled();
    // A store that is down fails the call itself.
    const timer = setInterval(() => look().catch(() => undefined), POLL_MS);
    until.addEventListener("abort", () => clearInterval(timer));
  }

  #key(request: RequestId): string {
    return sha256(JSON.stringify([this.client, request]));
  }
}
