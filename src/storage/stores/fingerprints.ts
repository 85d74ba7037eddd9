import { type Kysely, sql } from "kysely";
import { FINGERPRINT_SIZE } from "../../domain/stores/annotations.js";
import type { Dialect } from "./dialect.js";
import type { Tables } from "./tables.js";

/**
 * A stored rarity stands until the true one is this far from it, which is a change of about 5% in the concept's share
 * of the chunks. Any addition moves every rarity a little, and following that would rewrite the whole library each time.
 */
const MOST_DRIFT = 0.05;

/** Returns the concepts whose rarity it has changed. */
async function updateRarities(db: Kysely<Tables>, dialect: Dialect): Promise<string[]> {
  const rows = await db.selectFrom("concept_rarity").selectAll().execute();
  const stored = new Map(rows.map(({ concept, rarity }) => [concept, rarity]));
  const { rows: current } = await sql<{ concept: string; rarity: number }>`
    SELECT concept, ln(1 + CAST((SELECT count(*) FROM chunks) AS DOUBLE PRECISION) / count(*)) AS rarity
    FROM chunk_concepts GROUP BY concept`.execute(db);
  const standing = new Set(
    current
      .filter(({ concept, rarity }) => Math.abs(rarity - (stored.get(concept) ?? Infinity)) <= MOST_DRIFT)
      .map(({ concept }) => concept),
  );
  const outdated = [...stored.keys()].filter((concept) => !standing.has(concept));
  const fresh = current.filter(({ concept }) => !standing.has(concept)).map(({ concept, rarity }) => [concept, rarity]);
  await db.deleteFrom("concept_rarity").where(dialect.isAmong("concept", outdated)).execute();
  await sql`INSERT INTO concept_rarity (concept, rarity)
    SELECT concept, rarity FROM ${dialect.given({ concept: "text", rarity: "double precision" }, fresh)}`.execute(db);
  return outdated;
}

/** Weighs the chunks that have no fingerprint, and those that name a concept whose rarity has moved. */
export async function updateFingerprints(db: Kysely<Tables>, dialect: Dialect): Promise<void> {
  const moved = await updateRarities(db, dialect);
  const holders = db.selectFrom("chunk_concepts").select("chunk_id").where(dialect.isAmong("concept", moved));
  if (moved.length > 0) await db.deleteFrom("fingerprints").where("chunk_id", "in", holders).execute();
  await sql`INSERT INTO fingerprints (chunk_id, concept, weight)
    SELECT chunk_id, concept, weight / sum(weight) OVER (PARTITION BY chunk_id) FROM (
      SELECT *, row_number() OVER (PARTITION BY chunk_id ORDER BY weight DESC, concept) AS rank FROM (
        SELECT chunk_id, concept, (1 + ln(mentions)) * rarity AS weight
        FROM chunk_concepts JOIN concept_rarity USING (concept)
        WHERE chunk_id IN (SELECT id FROM chunks WHERE NOT EXISTS (SELECT 1 FROM fingerprints WHERE chunk_id = chunks.id))
      ) AS weighed) AS ranked
    WHERE rank <= ${FINGERPRINT_SIZE}`.execute(db);
}
