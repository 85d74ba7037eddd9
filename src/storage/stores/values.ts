import { type Kysely, type RawBuilder, type SqlBool, sql } from "kysely";
import { hasCode } from "../../domain/errors.js";
import { unknownPatient } from "../../domain/stores/consultation-store.js";
import type { ValueOptions, ValueStore } from "../../domain/stores/value-store.js";
import type { Dialect } from "./dialect.js";
import type { Tables } from "./tables.js";

/** SQLite's code and PostgreSQL's. */
const BROKEN_REFERENCE = ["SQLITE_CONSTRAINT_FOREIGNKEY", "23503"];

function isLive(): RawBuilder<SqlBool> {
  return sql`(expires_at IS NULL OR expires_at > ${new Date().toISOString()})`;
}

function columnsOf(value: unknown, { expiresAt, patient }: ValueOptions) {
  return { value: JSON.stringify(value), expires_at: expiresAt?.toISOString() ?? null, patient_id: patient ?? null };
}

export class SqlValueStore implements ValueStore {
  constructor(
    private readonly db: Kysely<Tables>,
    private readonly dialect: Dialect,
  ) {}

  async get<Value>(kind: string, key: string): Promise<Value | undefined> {
    const row = await this.live(kind).where("key", "=", key).executeTakeFirst();
    return row && (JSON.parse(row.value) as Value);
  }

  async list<Value>(kind: string): Promise<{ key: string; value: Value }[]> {
    const rows = await this.live(kind).orderBy("key").execute();
    return rows.map(({ key, value }) => ({ key, value: JSON.parse(value) as Value }));
  }

  async put(kind: string, key: string, value: unknown, options: ValueOptions = {}): Promise<void> {
    const columns = columnsOf(value, options);
    await this.writing(kind, key, () =>
      this.db
        .insertInto("named_values")
        .values({ kind, key, ...columns })
        .onConflict((conflict) => conflict.columns(["kind", "key"]).doUpdateSet(columns))
        .execute(),
    );
  }

  async putIfAbsent(kind: string, key: string, value: unknown, options: ValueOptions = {}): Promise<boolean> {
    const { numInsertedOrUpdatedRows } = await this.writing(kind, key, () =>
      this.db
        .insertInto("named_values")
        .values({ kind, key, ...columnsOf(value, options) })
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirstOrThrow(),
    );
    return numInsertedOrUpdatedRows === 1n;
  }

  async replace(
    kind: string,
    key: string,
    expected: unknown,
    value: unknown,
    options: ValueOptions = {},
  ): Promise<boolean> {
    const { numUpdatedRows } = await this.writing(kind, key, () =>
      this.db
        .updateTable("named_values")
        .set(columnsOf(value, options))
        .where("kind", "=", kind)
        .where("key", "=", key)
        .where("value", "=", JSON.stringify(expected))
        .executeTakeFirstOrThrow(),
    );
    return numUpdatedRows === 1n;
  }

  async take<Value>(kind: string, key: string): Promise<Value | undefined> {
    const row = await this.deletion(kind, key).where(isLive()).returning("value").executeTakeFirst();
    return row && (JSON.parse(row.value) as Value);
  }

  async increment(kind: string, key: string, options: ValueOptions & { by?: number } = {}): Promise<number> {
    const { by = 1 } = options;
    const sum = sql<string>`CAST(CAST(named_values.value AS BIGINT) + CAST(excluded.value AS BIGINT) AS TEXT)`;
    const { value } = await this.writing(kind, key, () =>
      this.db
        .insertInto("named_values")
        .values({ kind, key, ...columnsOf(by, options) })
        .onConflict((conflict) => conflict.columns(["kind", "key"]).doUpdateSet({ value: sum }))
        .returning("value")
        .executeTakeFirstOrThrow(),
    );
    return Number(value);
  }

  async delete(kind: string, key: string): Promise<void> {
    await this.deletion(kind, key).execute();
  }

  private live(kind: string) {
    return this.db.selectFrom("named_values").select(["key", "value"]).where("kind", "=", kind).where(isLive());
  }

  private deletion(kind: string, key: string) {
    return this.db.deleteFrom("named_values").where("kind", "=", kind).where("key", "=", key);
  }

  /** Each write first clears away what has expired, so nothing else has to. None waits for a turn as a transaction does. */
  private async writing<Result>(kind: string, key: string, write: () => Promise<Result>): Promise<Result> {
    const hasExpired = sql<SqlBool>`expires_at <= ${new Date().toISOString()}`;
    await sql`DELETE FROM named_values WHERE (kind, key) IN (
      SELECT kind, key FROM named_values WHERE ${hasExpired} ${this.dialect.unlessLocked})`.execute(this.db);
    await this.deletion(kind, key).where(hasExpired).execute();
    try {
      return await write();
    } catch (error) {
      throw error instanceof Error && hasCode(error.cause, ...BROKEN_REFERENCE) ? unknownPatient() : error;
    }
  }
}
