import { randomUUID } from "node:crypto";
import type { ValueStore } from "../domain/stores/value-store.js";

const KIND = "live/process";
const LISTED_MS = 15_000;
/** They are a second apart. */
const SILENT_BEATS = 8;

type ProcessRole = "replica" | "worker";

interface Beat {
  role: ProcessRole;
  count: number;
}

export const NO_WORKER = "No worker is running, so files and fetches wait. Start one with: oncoagent worker";

export async function diagnoseProcesses(values: ValueStore): Promise<{ status: "ok" | "warning"; detail: string }> {
  const [replicas, workers] = [await countRunning(values, "replica"), await countRunning(values, "worker")];
  if (workers === 0) return { status: "warning", detail: NO_WORKER };
  return { status: "ok", detail: `Workers running: ${workers}. Replicas: ${replicas}.` };
}

export async function countRunning(values: ValueStore, role: ProcessRole): Promise<number> {
  return (await values.list<Beat>(KIND)).filter(({ value }) => value.role === role).length;
}

/**
 * Tells the other processes that this one lives, and finds which of them do. Silence is counted in this one's own
 * beats and not by a clock, so a database that was down or slow makes nobody look dead.
 */
export class Presence {
  readonly id = randomUUID();
  #count = 0;
  #heard = new Map<string, { count: number | undefined; silentBeats: number }>();

  constructor(
    private readonly values: ValueStore,
    private readonly role: ProcessRole,
  ) {}

  /** Gives those of the others that are gone. */
  async beat(others: readonly string[]): Promise<Set<string>> {
    const own: Beat = { role: this.role, count: ++this.#count };
    await this.values.put(KIND, this.id, own, { expiresAt: new Date(Date.now() + LISTED_MS) });
    const beats = others.length > 0 ? await this.values.list<Beat>(KIND) : [];
    this.#heard = new Map(
      others.map((id) => {
        const count = beats.find(({ key }) => key === id)?.value.count;
        const before = this.#heard.get(id);
        const isSilent = before && (count === undefined || count === before.count);
        return [id, { count, silentBeats: isSilent ? before.silentBeats + 1 : 0 }];
      }),
    );
    return new Set(others.filter((id) => (this.#heard.get(id)?.silentBeats ?? 0) >= SILENT_BEATS));
  }

  leave(): Promise<void> {
    return this.values.delete(KIND, this.id);
  }
}
