import { type Kysely, type SqlBool, sql } from "kysely";
import type {
  CalledWeights,
  GroupState,
  Judged,
  KeptWeighing,
  TrustStore,
  Watch,
} from "../../domain/stores/trust-store.js";
import type { Policy } from "../../domain/tools/fusion.js";
import { type Dialect, NO_LIMIT } from "./dialect.js";
import type { Tables } from "./tables.js";
import { inTransaction } from "./transaction.js";

/** Of each group: so many from consultations, and so many from runs alone. */
const WEIGHINGS_KEPT = 5000;
/** The audit record has them all. */
const EVENTS_KEPT = 50;

export class SqlTrustStore implements TrustStore {
  constructor(
    private readonly db: Kysely<Tables>,
    private readonly dialect: Dialect,
  ) {}

  async state(group: string): Promise<GroupState> {
    const state = await this.read(group, "state");
    return state ? JSON.parse(state) : { promoted: [], candidate: null, setAside: null, alerts: [], changes: [] };
  }

  async putState(group: string, state: GroupState): Promise<void> {
    const { promoted, candidate, alerts, changes } = state;
    const kept = { ...state, alerts: alerts.slice(0, EVENTS_KEPT), changes: changes.slice(0, EVENTS_KEPT) };
    await this.write(group, { state: JSON.stringify(kept) });
    await this.db
      .deleteFrom("policies")
      .where("tool_group", "=", group)
      .where(
        sql<SqlBool>`NOT (${this.dialect.isAmong("version", candidate ? [...promoted, candidate.version] : promoted)})`,
      )
      .execute();
  }

  async policy(group: string, version: string): Promise<string | null> {
    const row = await this.db
      .selectFrom("policies")
      .select("content")
      .where("tool_group", "=", group)
      .where("version", "=", version)
      .executeTakeFirst();
    return row?.content ?? null;
  }

  async putPolicy(group: string, policy: Policy): Promise<void> {
    const content = JSON.stringify(policy);
    await this.db
      .insertInto("policies")
      .values({ tool_group: group, version: policy.version, content })
      .onConflict((conflict) => conflict.columns(["tool_group", "version"]).doUpdateSet({ content }))
      .execute();
  }

  async watch(group: string): Promise<Watch | null> {
    return JSON.parse((await this.read(group, "watch")) ?? "null");
  }

  putWatch(group: string, watch: Watch | null): Promise<void> {
    return this.write(group, { watch: JSON.stringify(watch) });
  }

  add(
    group: string,
    weights: CalledWeights,
    of: { consultation: string; weighed: KeptWeighing } | null,
  ): Promise<void> {
    return inTransaction(this.db, async (db) => {
      await db
        .insertInto("weighings")
        .values({
          tool_group: group,
          at: new Date().toISOString(),
          weights: JSON.stringify(weights),
          consultation_id: of?.consultation ?? null,
          episode: of && JSON.stringify(of.weighed),
        })
        .execute();
      const dropped = db
        .selectFrom("weighings")
        .select("id")
        .where("tool_group", "=", group)
        .where("consultation_id", of ? "is not" : "is", null)
        .orderBy("id", "desc")
        .limit(NO_LIMIT)
        .offset(WEIGHINGS_KEPT);
      await db.deleteFrom("weighings").where("id", "in", dropped).execute();
    });
  }

  async weights(group: string): Promise<{ at: string; weights: CalledWeights }[]> {
    const rows = await this.db
      .selectFrom("weighings")
      .select(["at", "weights"])
      .where("tool_group", "=", group)
      .orderBy("id")
      .execute();
    return rows.map(({ at, weights }) => ({ at, weights: JSON.parse(weights) }));
  }

  async judged(group: string): Promise<Judged[]> {
    const { rows } = await sql<Pick<Judged, "at" | "review"> & { episode: string; ratings: string }>`
      SELECT at, episode, CASE WHEN edit IS NULL THEN verdict ELSE 'edited' END AS review, (
        SELECT ${this.dialect.jsonList(sql`rating`)}
        FROM feedback JOIN consultations ON consultations.id = feedback.consultation_id
        WHERE feedback.consultation_id = weighings.consultation_id AND status = 'answered') AS ratings
      FROM weighings LEFT JOIN decisions USING (consultation_id)
      WHERE tool_group = ${group} AND episode IS NOT NULL
      ORDER BY weighings.id`.execute(this.db);
    return rows.map(({ episode, ratings, ...row }) => ({
      ...row,
      weighed: JSON.parse(episode),
      ratings: JSON.parse(ratings),
    }));
  }

  private async read(name: string, column: "state" | "watch"): Promise<string | null> {
    const row = await this.db.selectFrom("tool_groups").select(column).where("name", "=", name).executeTakeFirst();
    return row?.[column] ?? null;
  }

  private async write(name: string, value: { state: string } | { watch: string }): Promise<void> {
    await this.db
      .insertInto("tool_groups")
      .values({ name, ...value })
      .onConflict((conflict) => conflict.column("name").doUpdateSet(value))
      .execute();
  }
}
