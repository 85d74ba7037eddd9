import { sql } from "kysely";
import { type Shared, type Stores, sqlStores } from "../stores/stores.js";
import { PostgresConceptStore } from "./concepts.js";
import { connect } from "./connect.js";
import { copyConcepts } from "./copy-tables.js";
import { postgresDialect } from "./dialect.js";
import { postgresFault } from "./faults.js";
import { originalsIn, PostgresFiles } from "./files.js";
import { SiteQueries } from "./queries.js";

export interface PostgresStores extends Stores {
  shared: Shared;
}

export async function openPostgres(url: string): Promise<PostgresStores> {
  const { place, pools, plain, checkpointer, stemmer, secret, close } = await connect(url);
  const files = new PostgresFiles(plain);
  return {
    ...sqlStores(new SiteQueries(pools, place), postgresDialect(stemmer)),
    concepts: new PostgresConceptStore(plain),
    replacingConcepts: (from, alongside) =>
      plain.transaction().execute(async (db) => {
        await copyConcepts(from, db);
        return alongside();
      }),
    checkpointer,
    originals: originalsIn(files),
    shared: {
      place,
      files,
      query: <Row>(text: string, values?: unknown[]) =>
        pools.readers.query(text, values).catch((error: unknown) => {
          throw postgresFault(error, place);
        }) as Promise<{ rows: Row[] }>,
    },
    secret: () => secret,
    async findDamage() {
      const { rows } = await sql<{ pages: number }>`SELECT checksum_failures AS pages FROM pg_stat_database
        WHERE datname = current_database() AND checksum_failures > 0`.execute(plain);
      return rows[0] ? `${rows[0].pages} pages failed their checksum` : null;
    },
    close,
  };
}
