import { Kysely, PostgresDialect, type PostgresPool, type PostgresPoolClient, type TransactionBuilder } from "kysely";
import pg from "pg";
import type { Tables } from "../stores/tables.js";
import { postgresFault } from "./faults.js";
import { jsonFromStored, storable, textFromStored } from "./text.js";

/** The keys of PostgreSQL's advisory locks. The first number spells "onco". */
export const LOCKS = { site: "1869505391, 1", format: "1869505391, 2", terminology: "1869505391, 3" };

/** A process that froze or lost its network would otherwise keep the lock, and stop every other. */
const BEGIN_IN_TURN = `BEGIN ISOLATION LEVEL READ COMMITTED;
  SET LOCAL lock_timeout = '60s'; SET LOCAL idle_in_transaction_session_timeout = '30s';
  SELECT pg_advisory_xact_lock(${LOCKS.site})`;

const { INT8, NUMERIC, TEXT, JSON: JSON_TEXT } = pg.types.builtins;

/** Values come as SQLite gives them. */
const PARSERS = new Map<number, (stored: string) => unknown>([
  [INT8, Number],
  [NUMERIC, Number],
  [TEXT, textFromStored],
  [JSON_TEXT, jsonFromStored],
]);

const types = { getTypeParser: (type: number) => PARSERS.get(type) ?? pg.types.getTypeParser(type) };

function dialectOn(pool: pg.Pool, place: string, begin: string): PostgresDialect {
  const fail = (error: unknown): never => {
    throw postgresFault(error, place);
  };
  const connections: PostgresPool = {
    end: () => pool.end(),
    async connect() {
      const client = await pool.connect().catch(fail);
      let hasFailed = false;
      const query = (text: string, values: readonly unknown[]) =>
        client.query({ text: text === "begin" ? begin : text, values: values.map(storable), types }).catch((error) => {
          hasFailed = true;
          return fail(error);
        });
      // After a fault, a connection may be broken, or inside a transaction that never quite began.
      return { query, release: () => client.release(hasFailed) } as unknown as PostgresPoolClient;
    },
  };
  return new PostgresDialect({ pool: connections });
}

/** Its transactions run beside any other. */
export function plainQueries(pool: pg.Pool, place: string): Kysely<Tables> {
  return new Kysely({ dialect: dialectOn(pool, place, "BEGIN") });
}

/**
 * Its transactions take turns with those of every other process, as SQLite's do. They wait on a pool of one
 * connection, so that no number of them leaves the readers without any.
 */
export class SiteQueries extends Kysely<Tables> {
  private readonly turns: Kysely<Tables>;

  constructor(pools: { readers: pg.Pool; writer: pg.Pool }, place: string) {
    super({ dialect: dialectOn(pools.readers, place, BEGIN_IN_TURN) });
    this.turns = new Kysely({ dialect: dialectOn(pools.writer, place, BEGIN_IN_TURN) });
  }

  override transaction(): TransactionBuilder<Tables> {
    return this.turns.transaction();
  }
}
