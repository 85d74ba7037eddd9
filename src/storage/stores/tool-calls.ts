import type { Kysely } from "kysely";
import type { ToolCallStore } from "../../domain/stores/tool-store.js";
import type { ToolCall } from "../../domain/tools/tools.js";
import type { Tables } from "./tables.js";
import { inTransaction } from "./transaction.js";

/** Of each tool: enough for a chart of its health. */
const CALLS_KEPT = 2000;

export class SqlToolCallStore implements ToolCallStore {
  constructor(private readonly db: Kysely<Tables>) {}

  add(calls: readonly ToolCall[]): Promise<void> {
    return inTransaction(this.db, async (db) => {
      for (const call of calls) await db.insertInto("tool_calls").values(call).execute();
      for (const tool of new Set(calls.map((call) => call.tool))) {
        const own = db.selectFrom("tool_calls").select("id").where("tool", "=", tool);
        const newestDropped = own.orderBy("id", "desc").limit(1).offset(CALLS_KEPT);
        await db.deleteFrom("tool_calls").where("tool", "=", tool).where("id", "<=", newestDropped).execute();
      }
    });
  }

  async latest(tool: string, limit: number): Promise<ToolCall[]> {
    const calls = await this.db
      .selectFrom("tool_calls")
      .select(["tool", "at", "milliseconds", "fault", "confidence"])
      .where("tool", "=", tool)
      .orderBy("id", "desc")
      .limit(limit)
      .execute();
    return calls.reverse();
  }
}
