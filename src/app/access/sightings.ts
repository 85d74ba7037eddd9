import type { Actor } from "../../domain/access/access.js";
import { sha256 } from "../../domain/sha256.js";
import type { ThreadSummary } from "../../domain/stores/thread-store.js";
import type { Stores } from "../../storage/stores/stores.js";
import { type About, type Action, record } from "../auditing.js";

/** Long enough to span a page's own re-reading, and short enough that a later visit has an entry of its own. */
const SAME_SIGHT_MS = 15 * 60_000;
/** A page's next request may reach another replica. */
const SIGHT = "live/sight";

/** Records what a user saw. An open page reads the same thing again and again, which is one sight while it is unchanged. */
export class Sightings {
  /** When each was recorded, oldest first. */
  private readonly recent = new Map<string, number>();

  constructor(private readonly stores: Stores) {}

  note(
    actor: Actor,
    action: "thread.seen" | "consultation.seen",
    { id: patient, updatedAt }: ThreadSummary,
    about: Omit<About, "patient"> = {},
  ): Promise<void> {
    return this.once(actor, action, { patient, ...about }, updatedAt);
  }

  /** Of the consultations that a change to the library touches. */
  noteListing(actor: Actor, about: Omit<About, "patient">): Promise<void> {
    return this.once(actor, "consultation.listed", about, null);
  }

  private async once(actor: Actor, action: Action, about: About, updatedAt: string | null): Promise<void> {
    const now = Date.now();
    for (const [earlier, at] of this.recent) {
      if (Math.abs(now - at) < SAME_SIGHT_MS) break;
      this.recent.delete(earlier);
    }
    const sight = JSON.stringify([actor.name, actor.via, action, updatedAt, about]);
    if (this.recent.has(sight)) return;
    const { shared, values } = this.stores;
    const key = sha256(sight);
    if (shared && (await values.get(SIGHT, key))) return;
    await record(this.stores, actor, action, about);
    if (shared) await values.put(SIGHT, key, true, { expiresAt: new Date(now + SAME_SIGHT_MS) });
    this.recent.set(sight, now);
  }
}
