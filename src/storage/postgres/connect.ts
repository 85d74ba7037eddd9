import type { Kysely } from "kysely";
import type pg from "pg";
import { Stemmer } from "../search/stemmer.js";
import type { Tables } from "../stores/tables.js";
import { PostgresCheckpointer } from "./checkpointer.js";
import { migrate } from "./migrate.js";
import { openPool, placeOf } from "./pools.js";
import { plainQueries } from "./queries.js";

/** Of each process, besides the one on which its transactions take turns. */
const READERS = 8;

export interface Connections {
  place: string;
  pools: { readers: pg.Pool; writer: pg.Pool };
  plain: Kysely<Tables>;
  checkpointer: PostgresCheckpointer;
  stemmer: Stemmer;
  secret: Buffer;
  close(): Promise<void>;
}

/** The database is then in the latest format. */
export async function connect(url: string): Promise<Connections> {
  const place = placeOf(url);
  const pools = { readers: openPool(url, READERS), writer: openPool(url, 1) };
  const plain = plainQueries(pools.readers, place);
  const checkpointer = new PostgresCheckpointer(pools.readers, place);
  const stemmer = new Stemmer();
  async function close(): Promise<void> {
    await Promise.all(Object.values(pools).map((pool) => pool.ending || pool.end()));
    stemmer.close();
  }
  try {
    return { place, pools, plain, checkpointer, stemmer, close, secret: await migrate(plain, checkpointer, place) };
  } catch (error) {
    await close();
    throw error;
  }
}
