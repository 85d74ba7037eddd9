import PgBoss from "pg-boss";
import { withLease } from "../../app/lease.js";
import type { SharedSite } from "../../app/types/site.js";

const QUEUE = "ingestion";

/**
 * Hands the ids of uploads and fetches to the workers, oldest first. pg-boss 10 has no heartbeat, and finds a dead
 * worker only by a fixed expiry. So that is set to its longest, and the board says when a job is to be offered again.
 */
export class IngestionQueue {
  private constructor(private readonly boss: PgBoss) {}

  static async open({ query, values }: SharedSite, onFault: (error: unknown) => void): Promise<IngestionQueue> {
    const boss = new PgBoss({ db: { executeSql: query }, schedule: false });
    boss.on("error", onFault);
    await withLease(values, "queue", {}, async () => {
      await boss.start();
      await boss.createQueue(QUEUE);
    });
    return new IngestionQueue(boss);
  }

  /** For a job that nobody has. It is safe to call again, or from several processes. */
  async offer(id: string): Promise<void> {
    const queued = await this.boss.getJobById(QUEUE, id);
    if (queued?.state === "created" || queued?.state === "retry") return;
    if (queued?.state === "active") return this.boss.fail(QUEUE, id);
    if (queued) await this.boss.deleteJob(QUEUE, id);
    await this.boss.send(QUEUE, {}, { id, expireInHours: 23, retryLimit: 1000 });
  }

  /** Undefined where none waits, or the database is down. */
  async next(): Promise<string | undefined> {
    return (await this.boss.fetch(QUEUE))[0]?.id;
  }

  complete(id: string): Promise<void> {
    return this.boss.complete(QUEUE, id);
  }

  close(): Promise<void> {
    return this.boss.stop({ graceful: false });
  }
}
