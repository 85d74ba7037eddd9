import { SqliteSaver } from "@langchain/langgraph-checkpoint-sqlite";
import type Database from "better-sqlite3";
import type { Kysely } from "kysely";
import type { Tables } from "../stores/tables.js";
import { storageFault, whenFree } from "./file.js";

/**
 * LangGraph's checkpointer on the stores' own connection. It waits its turn for it, or a checkpoint would join a
 * store's open transaction and be rolled back with it.
 */
export class Checkpointer extends SqliteSaver {
  constructor(
    database: Database.Database,
    private readonly queries: Kysely<Tables>,
  ) {
    super(database);
    this.setup();
  }

  override getTuple(...call: Parameters<SqliteSaver["getTuple"]>): ReturnType<SqliteSaver["getTuple"]> {
    return whenFree(() => super.getTuple(...call));
  }

  override put(...call: Parameters<SqliteSaver["put"]>): ReturnType<SqliteSaver["put"]> {
    return this.inTurn(() => super.put(...call));
  }

  override putWrites(...call: Parameters<SqliteSaver["putWrites"]>): Promise<void> {
    return this.inTurn(() => super.putWrites(...call));
  }

  private async inTurn<Result>(write: () => Promise<Result>): Promise<Result> {
    try {
      return await this.queries.connection().execute(() => whenFree(write));
    } catch (error) {
      throw storageFault(error, this.db.name);
    }
  }
}
