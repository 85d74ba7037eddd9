import { streamSSE } from "hono/streaming";
import type { RequestContext } from "./context.js";
import { ServerFault } from "./faults.js";

/** Well under the minute after which proxies commonly drop a silent connection. */
const HEARTBEAT_MS = 15_000;
const MOST_PER_USER = 64;

interface EventStream {
  send(event: string, data: unknown, id?: number): Promise<void>;
  /** Waits for this, and says whether the stream is still wanted. */
  isOpenAfter(wait: Promise<unknown>): Promise<boolean>;
}

/** The open streams of server-sent events. */
export class EventStreams {
  readonly #open = new Set<{ owner: string; end(): void }>();

  constructor(private readonly hooks: { onCount(count: number): void; onFault(error: unknown): void }) {}

  open(context: RequestContext, owner: string, write: (stream: EventStream) => Promise<void>): Response {
    if ([...this.#open].filter((stream) => stream.owner === owner).length >= MOST_PER_USER)
      throw new ServerFault("rate_limited", "Too many event streams are open. Close some.", { retryAfterSeconds: 5 });
    // Without this, nginx holds the events back.
    context.header("X-Accel-Buffering", "no");

    return streamSSE(context, async (stream) => {
      const { outgoing } = context.env;
      let isOpen = !outgoing.destroyed;
      let wake = () => {};
      const end = () => {
        isOpen = false;
        wake();
      };
      const entry = { owner, end };
      outgoing.once("close", () => {
        end();
        stream.abort();
      });
      this.hooks.onCount(this.#open.add(entry).size);
      const heartbeat = setInterval(() => void stream.write(":\n\n"), HEARTBEAT_MS);
      try {
        if (!isOpen) return;
        await write({
          send: (event, data, id) => stream.writeSSE({ event, data: JSON.stringify(data), id: id?.toString() }),
          async isOpenAfter(wait) {
            if (!isOpen) return false;
            await new Promise<void>((resolve) => {
              wake = resolve;
              void wait.then(() => resolve());
            });
            return isOpen;
          },
        });
      } catch (error) {
        this.hooks.onFault(error);
      } finally {
        clearInterval(heartbeat);
        this.#open.delete(entry);
        this.hooks.onCount(this.#open.size);
      }
    });
  }

  endAll(): void {
    for (const stream of this.#open) stream.end();
  }
}
