import { type Kysely, type RawBuilder, type SqlBool, sql } from "kysely";
import type {
  Feedback,
  GivenFeedback,
  HeldSummary,
  Outline,
  Tally,
  ThreadStore,
  ThreadSummary,
} from "../../domain/stores/thread-store.js";
import { isNamed } from "./access.js";
import type { Dialect } from "./dialect.js";
import type { Tables } from "./tables.js";
import { inThread, inTransaction } from "./transaction.js";

const TURNS = sql`consultations LEFT JOIN decisions ON decisions.consultation_id = consultations.id`;
const IS_HELD = sql<SqlBool>`status = 'needs_review' AND verdict IS NULL`;
const UPDATED_AT = sql<string>`coalesce(
  (SELECT max(CASE WHEN decided_at > consultations.created_at THEN decided_at ELSE consultations.created_at END)
    FROM ${TURNS} WHERE patient_id = patients.id),
  patients.created_at)`;

function threadsOf(account: string): RawBuilder<string> {
  return sql`(SELECT id FROM patients WHERE owner = ${account} UNION SELECT patient_id FROM shares WHERE account = ${account})`;
}

function outlineFrom(facts: string): Outline {
  const { age, sex, cancer, confirmed, stage, otherStage = null } = JSON.parse(facts) as Outline;
  return { age, sex, cancer, confirmed, stage, otherStage };
}

type SummaryRow = Pick<ThreadSummary, "id" | "owner" | "updatedAt" | "turns" | "held"> & {
  facts: string | null;
  sharedWith: string;
  reviewers: string;
};

export class SqlThreadStore implements ThreadStore {
  constructor(
    private readonly db: Kysely<Tables>,
    private readonly dialect: Dialect,
  ) {}

  async summary(patient: string): Promise<ThreadSummary | undefined> {
    return (await this.summariesWhere(sql`id = ${patient}`))[0];
  }

  summariesFor(account: string): Promise<ThreadSummary[]> {
    return this.summariesWhere(sql`id IN ${threadsOf(account)}`);
  }

  async tallyFor(account: string): Promise<Tally> {
    const { rows } = await sql<Tally>`
      WITH theirs AS MATERIALIZED (
        SELECT status, verdict, milliseconds FROM ${TURNS} JOIN summaries ON summaries.consultation_id = consultations.id
        WHERE patient_id IN ${threadsOf(account)}
      ), timed AS (
        SELECT milliseconds, row_number() OVER (ORDER BY milliseconds) AS place, count(*) OVER () AS total
        FROM theirs WHERE milliseconds IS NOT NULL
      )
      SELECT count(*) AS consultations,
        count(*) FILTER (WHERE ${IS_HELD}) AS held,
        count(*) FILTER (WHERE status = 'declined' OR verdict = 'rejected') AS declined,
        (SELECT avg(milliseconds) FROM timed WHERE place IN ((total + 1) / 2, (total + 2) / 2)) AS "medianMilliseconds"
      FROM theirs`.execute(this.db);
    return rows[0] as Tally;
  }

  async held(): Promise<HeldSummary[]> {
    const rows = await this.db
      .selectFrom("consultations")
      .leftJoin("decisions", "decisions.consultation_id", "id")
      .innerJoin("summaries", "summaries.consultation_id", "id")
      .select(["id", "patient_id as patient", "owner", "created_at as createdAt"])
      .select(["reasons", "tier", "confidence", "facts"])
      .where(IS_HELD)
      .orderBy(sql`consultations.rowid`)
      .execute();
    return rows.map(({ facts, reasons, ...row }) => ({
      ...row,
      reasons: JSON.parse(reasons) as string[],
      outline: outlineFrom(facts),
    }));
  }

  async untouchedSince(time: string): Promise<string[]> {
    const rows = await this.db.selectFrom("patients").select("id").where(UPDATED_AT, "<", time).execute();
    return rows.map(({ id }) => id);
  }

  async knowsName(name: string): Promise<boolean> {
    const { rows } = await sql`
      SELECT 1 FROM (SELECT owner FROM patients UNION ALL SELECT owner FROM consultations UNION ALL SELECT reviewer FROM decisions) AS names
      WHERE ${isNamed("owner", name)} LIMIT 1`.execute(this.db);
    return rows.length > 0;
  }

  async linkRecord(patient: string, key: string): Promise<void> {
    await inThread(this.db, patient, (db) =>
      db
        .insertInto("record_keys")
        .values({ key, patient_id: patient })
        .onConflict((conflict) => conflict.doNothing())
        .execute(),
    );
  }

  ofRecord(key: string): Promise<ThreadSummary[]> {
    return this.summariesWhere(sql`id IN (SELECT patient_id FROM record_keys WHERE key = ${key})`);
  }

  async recordKeys(patient: string): Promise<string[]> {
    const rows = await this.db.selectFrom("record_keys").select("key").where("patient_id", "=", patient).execute();
    return rows.map(({ key }) => key);
  }

  async share(patient: string, account: string): Promise<void> {
    await this.db
      .insertInto("shares")
      .values({ patient_id: patient, account })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  async unshare(patient: string, account: string): Promise<void> {
    await this.db.deleteFrom("shares").where("patient_id", "=", patient).where("account", "=", account).execute();
  }

  async feedbackIn(patient: string, account: string): Promise<Map<string, Feedback>> {
    const rows = await this.db
      .selectFrom("consultations")
      .innerJoin("feedback", "consultation_id", "id")
      .select(["id", "rating", "comment"])
      .where("patient_id", "=", patient)
      .where("account", "=", account)
      .execute();
    return new Map(rows.map(({ id, ...feedback }) => [id, feedback]));
  }

  allFeedback({ limit, offset }: { limit: number; offset: number }): Promise<GivenFeedback[]> {
    return this.db
      .selectFrom("feedback")
      .innerJoin("consultations", "id", "consultation_id")
      .select(["id as consultation", "created_at as createdAt", "account", "rating", "comment"])
      .orderBy(sql`feedback.rowid`, "desc")
      .limit(limit)
      .offset(offset)
      .execute();
  }

  async putFeedback(consultation: string, account: string, { rating, comment }: Feedback): Promise<void> {
    // A new row, so that it comes first among the latest.
    await inTransaction(this.db, async (db) => {
      await db
        .deleteFrom("feedback")
        .where("consultation_id", "=", consultation)
        .where("account", "=", account)
        .execute();
      await db.insertInto("feedback").values({ consultation_id: consultation, account, rating, comment }).execute();
    });
  }

  private async summariesWhere(condition: RawBuilder<SqlBool>): Promise<ThreadSummary[]> {
    const ofPatient = sql`patient_id = patients.id`;
    const { rows } = await sql<SummaryRow>`
      SELECT id, owner, ${UPDATED_AT} AS "updatedAt",
        (SELECT count(*) FROM consultations WHERE ${ofPatient}) AS turns,
        (SELECT count(*) FROM ${TURNS} WHERE ${ofPatient} AND ${IS_HELD}) AS held,
        (SELECT facts FROM consultations JOIN summaries ON consultation_id = consultations.id
          WHERE ${ofPatient} ORDER BY turn DESC LIMIT 1) AS facts,
        (SELECT ${this.dialect.jsonList(sql`account ORDER BY account`)} FROM shares WHERE ${ofPatient}) AS "sharedWith",
        (SELECT ${this.dialect.jsonList(sql`DISTINCT reviewer`)}
          FROM ${TURNS} WHERE ${ofPatient} AND reviewer IS NOT NULL) AS reviewers
      FROM patients WHERE ${condition} ORDER BY "updatedAt" DESC, rowid DESC`.execute(this.db);
    return rows.map(({ facts, sharedWith, reviewers, ...row }) => ({
      ...row,
      outline: facts === null ? null : outlineFrom(facts),
      hasEmergency: (JSON.parse(facts ?? "{}") as Partial<ThreadSummary>).hasEmergency ?? false,
      sharedWith: JSON.parse(sharedWith) as string[],
      reviewers: JSON.parse(reviewers) as string[],
    }));
  }
}
