import pg from "pg";
import { OncoAgentError } from "../../domain/errors.js";

const CONNECTING_MS = 10_000;

/** Until a silent connection is probed. The system's own wait is two hours. */
const SILENCE_MS = 10_000;

/**
 * Compiling a query, or starting workers for it, takes longer than ours run. HNSW goes on past the vectors that a filter drops, and 200
 * candidates, against pgvector's 40, keep the recall that docs/measurements.md gives.
 */
const SESSION = `SET jit = off; SET max_parallel_workers_per_gather = 0;
  SET hnsw.iterative_scan = relaxed_order; SET hnsw.ef_search = 200`;

/** The host, port and database, without the user and the password. */
export function placeOf(url: string): string {
  try {
    if (!/^postgres(?:ql)?:\/\//.test(url)) throw new TypeError("Another scheme");
    const { host, port, database = "" } = new pg.Client(url);
    // A bare "/", "?" or "#" in a password ends the address early, and the rest would be shown as the database.
    if (/[/?#].*@/.test(url.replace(/^\w+:\/\//, "").replace(/[?&]\w+=[^&]*/g, ""))) throw new TypeError("A bare sign");
    return `${host}:${port}/${database}`;
  } catch {
    throw new OncoAgentError(
      "invalid_settings",
      "ONCOAGENT_DATABASE_URL must be like postgres://USER:PASSWORD@HOST:5432/DATABASE, with each of / ? # % in the password percent-encoded, and any file that it names must be readable.",
    );
  }
}

/** A connection that breaks fails the query that is on it, and the next query gets a new one. */
export function openPool(url: string, size: number): pg.Pool {
  // The pool's own time limit would also count the wait for a free connection.
  class Client extends pg.Client {
    constructor() {
      super({
        connectionString: url,
        fallback_application_name: "oncoagent",
        connectionTimeoutMillis: CONNECTING_MS,
        keepAlive: true,
        keepAliveInitialDelayMillis: SILENCE_MS,
      });
      this.on("error", () => {});
    }
  }
  const pool = new pg.Pool({ Client, max: size, onConnect: (client) => client.query(SESSION) });
  return pool.on("error", () => {});
}
