import { randomBytes } from "node:crypto";
import { type Kysely, sql } from "kysely";
import { OncoAgentError } from "../../domain/errors.js";
import { SECRET_BYTES } from "../home-secret.js";
import type { Tables } from "../stores/tables.js";
import type { PostgresCheckpointer } from "./checkpointer.js";
import { POSTGRES_MIGRATIONS } from "./migrations.js";
import { LOCKS } from "./queries.js";

interface Server {
  encoding: string;
  hasSite: boolean;
  hasTables: boolean;
  /** Of pgvector. */
  offered: string | null;
  installed: string | null;
}

const SERVER = sql<Server>`
  SELECT current_setting('server_encoding') AS encoding,
    EXISTS (SELECT 1 FROM pg_tables WHERE schemaname = current_schema() AND tablename = 'oncoagent') AS "hasSite",
    EXISTS (SELECT 1 FROM pg_tables WHERE schemaname = current_schema()) AS "hasTables",
    (SELECT default_version FROM pg_available_extensions WHERE name = 'vector') AS offered,
    (SELECT extversion FROM pg_extension WHERE extname = 'vector') AS installed`;

/** It brought iterative scans. */
const LEAST_PGVECTOR = "0.8.0";

export function serverProblem({ encoding, hasSite, hasTables, offered, installed }: Server): string | null {
  if (encoding !== "UTF8") return `has the encoding ${encoding}. Make one with: createdb -E UTF8 -T template0`;
  if (hasTables && !hasSite) return "holds another program's tables. Give OncoAgent a database of its own.";
  const version = installed ?? offered;
  if (version === null) return `has no pgvector. Install pgvector ${LEAST_PGVECTOR} or later on that server.`;
  if (version.localeCompare(LEAST_PGVECTOR, "en", { numeric: true }) >= 0) return null;
  return `has pgvector ${version}. Install ${LEAST_PGVECTOR} or later, and run there: ALTER EXTENSION vector UPDATE`;
}

/** Brings the database to the latest format, and gives the site's secret. Processes that start together take turns. */
export function migrate(queries: Kysely<Tables>, checkpointer: PostgresCheckpointer, place: string): Promise<Buffer> {
  const refusal = (problem: string) => new OncoAgentError("storage_failed", `The database at ${place} ${problem}`);
  return queries.transaction().execute(async (db) => {
    await sql.raw(`SELECT pg_advisory_xact_lock(${LOCKS.format})`).execute(db);
    const server = (await SERVER.execute(db)).rows[0] as Server;
    const problem = serverProblem(server);
    if (problem) throw refusal(problem);
    if (server.installed === null) {
      await sql`CREATE EXTENSION vector`.execute(db).catch(() => {
        throw refusal("needs pgvector, which only a superuser may add. Have one run there: CREATE EXTENSION vector");
      });
    }
    if (!server.hasSite) {
      await sql`CREATE TABLE oncoagent (format integer NOT NULL, secret bytea NOT NULL)`.execute(db);
      await sql`INSERT INTO oncoagent VALUES (0, ${randomBytes(SECRET_BYTES)})`.execute(db);
    }
    const { rows } = await sql`SELECT format, secret FROM oncoagent`.execute(db);
    const { format, secret } = rows[0] as { format: number; secret: Buffer };
    const latest = POSTGRES_MIGRATIONS.length;
    if (format > latest) throw refusal(`has format ${format}, from a newer OncoAgent. Upgrade OncoAgent to open it.`);
    await checkpointer.setup();
    for (const migration of POSTGRES_MIGRATIONS.slice(format)) await sql.raw(migration).execute(db);
    if (format < latest) await sql`UPDATE oncoagent SET format = ${latest}`.execute(db);
    return secret;
  });
}
