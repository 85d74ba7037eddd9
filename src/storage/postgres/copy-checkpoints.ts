import { type CheckpointTuple, type PendingWrite, WRITES_IDX_MAP } from "@langchain/langgraph-checkpoint";
import { SqliteSaver } from "@langchain/langgraph-checkpoint-sqlite";
import type Database from "better-sqlite3";
import { CompiledQuery, type Kysely } from "kysely";
import type pg from "pg";
import { valuesByKey } from "../../domain/grouped.js";
import type { Tables } from "../stores/tables.js";
import { PostgresCheckpointer } from "./checkpointer.js";

/** The checkpointer would begin and commit transactions of its own, and so end the one that it must be part of. */
function poolWithin(db: Kysely<Tables>): pg.Pool {
  const query = async (text: string, values?: unknown[]) =>
    /^(?:BEGIN|COMMIT|ROLLBACK)$/.test(text) || db.executeQuery(CompiledQuery.raw(text, values));
  return { query, connect: async () => ({ query, release() {} }) } as unknown as pg.Pool;
}

async function copyCheckpoint(tuple: CheckpointTuple, target: PostgresCheckpointer): Promise<void> {
  const { config, parentConfig, checkpoint, metadata, pendingWrites = [] } = tuple;
  const parent = parentConfig ?? { configurable: { ...config.configurable, checkpoint_id: undefined } };
  await target.put(parent, checkpoint, metadata as NonNullable<typeof metadata>, checkpoint.channel_versions);
  const byTask = valuesByKey(pendingWrites.map(([task, ...write]): [string, PendingWrite] => [task, write]));
  for (const [task, writes] of byTask) {
    // An ordinary write is numbered by its place among those that are put with it, and an interrupt by its kind.
    for (const isSpecial of [false, true]) {
      const some = writes.filter(([channel]) => channel in WRITES_IDX_MAP === isSpecial);
      if (some.length > 0) await target.putWrites(config, some, task);
    }
  }
}

/** The two checkpointers lay out their tables differently, so each checkpoint is read by one and written by the other. */
export async function copyCheckpoints(source: Database.Database, db: Kysely<Tables>, place: string): Promise<void> {
  const [saver, target] = [new SqliteSaver(source), new PostgresCheckpointer(poolWithin(db), place)];
  for (const thread of source.prepare<[], string>("SELECT DISTINCT thread_id FROM checkpoints").pluck().all()) {
    for await (const tuple of saver.list({ configurable: { thread_id: thread } })) await copyCheckpoint(tuple, target);
  }
}
