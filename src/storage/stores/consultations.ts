import { type Kysely, type RawBuilder, type SqlBool, sql } from "kysely";
import { withSources } from "../../domain/case/case-sources.js";
import type { ThreadMemory } from "../../domain/case/redacted-text.js";
import type { Consultation, Decision } from "../../domain/consultation/consultation.js";
import { type ConsultationStore, checkpointThread, type Patient } from "../../domain/stores/consultation-store.js";
import type { Dialect } from "./dialect.js";
import { fileServings, fileSummary } from "./filing.js";
import type { Tables } from "./tables.js";
import { inThread, inTransaction } from "./transaction.js";

const LAST_TURN = sql<number>`(SELECT max(turn) FROM consultations AS later WHERE later.patient_id = consultations.patient_id)`;

export class SqlConsultationStore implements ConsultationStore {
  constructor(
    private readonly db: Kysely<Tables>,
    private readonly dialect: Dialect,
  ) {}

  async createPatient(id: string, owner: string, createdAt: string): Promise<boolean> {
    const { numInsertedOrUpdatedRows } = await this.db
      .insertInto("patients")
      .values({ id, owner, created_at: createdAt })
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirstOrThrow();
    return numInsertedOrUpdatedRows === 1n;
  }

  async patient(id: string): Promise<Patient | undefined> {
    return (await this.patientsWhere(sql`patients.id = ${id}`))[0];
  }

  patients(): Promise<Patient[]> {
    return this.patientsWhere(sql`true`);
  }

  async deletePatient(id: string): Promise<boolean> {
    const prefix = checkpointThread({ patient: id, id: "" });
    const ofPatient = sql`thread_id >= ${prefix} AND thread_id < ${`${prefix}\uffff`}`;
    const { numDeletedRows } = await inTransaction(this.db, async (db) => {
      for (const table of this.dialect.checkpointTables) {
        await sql`DELETE FROM ${sql.table(table)} WHERE ${ofPatient}`.execute(db);
      }
      return db.deleteFrom("patients").where("id", "=", id).executeTakeFirstOrThrow();
    });
    if (!this.db.isTransaction) await this.dialect.afterDeletion?.(this.db);
    return numDeletedRows === 1n;
  }

  purge(): Promise<void> {
    return this.dialect.purge(this.db);
  }

  async memory(patient: string): Promise<ThreadMemory | undefined> {
    const thread = await this.db
      .selectFrom("thread_salts")
      .select("salt")
      .where("patient_id", "=", patient)
      .executeTakeFirst();
    const words = await this.db
      .selectFrom("remembered_words")
      .select(["hash", "type", "person"])
      .where("patient_id", "=", patient)
      .orderBy(sql`rowid`)
      .execute();
    return thread && { salt: thread.salt, words };
  }

  remember(patient: string, { salt, words }: ThreadMemory): Promise<void> {
    return inThread(this.db, patient, async (db) => {
      await db
        .insertInto("thread_salts")
        .values({ patient_id: patient, salt })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      for (const word of words) {
        await db
          .insertInto("remembered_words")
          .values({ ...word, patient_id: patient })
          .onConflict((conflict) => conflict.doNothing())
          .execute();
      }
    });
  }

  add(consultation: Consultation): Promise<void> {
    const { id, patient, owner, status, createdAt } = consultation;
    const turn = sql<number>`(SELECT coalesce(max(turn), 0) + 1 FROM consultations WHERE patient_id = ${patient})`;
    return inThread(this.db, patient, async (db) => {
      const record = JSON.stringify(consultation);
      await db
        .insertInto("consultations")
        .values({ id, patient_id: patient, turn, owner, status, created_at: createdAt, record })
        .execute();
      await fileSummary(db, consultation);
      await fileServings(db, consultation);
    });
  }

  async get(id: string): Promise<Consultation | undefined> {
    return (await this.consultationsWhere(sql`consultations.id = ${id}`))[0];
  }

  thread(patient: string): Promise<Consultation[]> {
    return this.consultationsWhere(sql`patient_id = ${patient}`);
  }

  held(): Promise<Consultation[]> {
    return this.consultationsWhere(sql`status = 'needs_review'`);
  }

  async claim(id: string, { verdict, reviewer, comment, decidedAt, edit }: Decision): Promise<boolean> {
    const { numAffectedRows } = await sql`
      INSERT INTO decisions (consultation_id, verdict, reviewer, comment, decided_at, edit)
      SELECT id, ${verdict}, ${reviewer}, ${comment}, ${decidedAt}, ${edit ? JSON.stringify(edit) : null}
      FROM consultations
      WHERE id = ${id} AND status = 'needs_review'
      ON CONFLICT DO NOTHING`.execute(this.db);
    return numAffectedRows === 1n;
  }

  settle(consultation: Consultation): Promise<void> {
    return inTransaction(this.db, async (db) => {
      const { numUpdatedRows } = await db
        .updateTable("consultations")
        .set({ status: consultation.status, record: JSON.stringify(consultation) })
        .where("id", "=", consultation.id)
        .where("status", "=", "needs_review")
        .executeTakeFirstOrThrow();
      if (numUpdatedRows === 1n) await fileServings(db, consultation);
    });
  }

  private async patientsWhere(condition: RawBuilder<SqlBool>): Promise<Patient[]> {
    const rows = await this.db
      .selectFrom("patients")
      .leftJoin("consultations", (join) => join.onRef("patient_id", "=", "patients.id").on("turn", "=", LAST_TURN))
      .select(["patients.id", "patients.owner", "patients.created_at as createdAt", "turn", "record"])
      .where(condition)
      .orderBy("patients.created_at", "desc")
      .execute();
    return rows.map(({ turn, record, ...patient }) => ({
      ...patient,
      turns: turn ?? 0,
      latestCase: record === null ? null : withSources((JSON.parse(record) as Consultation).case, turn ?? 1),
    }));
  }

  private async consultationsWhere(condition: RawBuilder<SqlBool>): Promise<Consultation[]> {
    const rows = await this.db
      .selectFrom("consultations")
      .leftJoin("decisions", "consultation_id", "consultations.id")
      .select(["record", "turn", LAST_TURN.as("lastTurn"), "verdict", "reviewer", "comment", "decided_at as decidedAt"])
      .select(sql<string | null>`CASE status WHEN 'needs_review' THEN edit END`.as("edit"))
      .where(condition)
      .orderBy(sql`consultations.rowid`)
      .execute();
    return rows.map(({ record, turn, lastTurn, verdict, reviewer, comment, decidedAt, edit }) => {
      const stored = JSON.parse(record) as Consultation;
      const edited = edit === null ? {} : { edit: JSON.parse(edit) as NonNullable<Decision["edit"]> };
      const decision =
        verdict && reviewer !== null && decidedAt ? { verdict, reviewer, comment, decidedAt, ...edited } : null;
      return {
        ...stored,
        case: withSources(stored.case, turn),
        review: stored.review && { ...stored.review, decision, followedByLaterTurn: turn < lastTurn },
      };
    });
  }
}
