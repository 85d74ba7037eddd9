import type { InteractionPair } from "../case/medicines.js";
import type { ToolCall } from "../tools/tools.js";

export interface ToolCallStore {
  /** Only each tool's newest calls are kept. */
  add(calls: readonly ToolCall[]): Promise<void>;
  /** Oldest first. */
  latest(tool: string, limit: number): Promise<ToolCall[]>;
}

export interface InteractionTable {
  name: string;
  /** The day that its content is of. */
  updated: string;
  pairs: number;
}

export interface TablePair extends InteractionPair {
  /** The name of the table that lists it. */
  table: string;
}

export interface InteractionStore {
  /** Takes the place of a table of the same name, whole or not at all. */
  put(table: Omit<InteractionTable, "pairs">, pairs: readonly InteractionPair[]): Promise<void>;
  remove(name: string): Promise<boolean>;
  tables(): Promise<InteractionTable[]>;
  /** The pairs of which both drugs are among the names, and the names that are in any pair at all. */
  among(names: readonly string[]): Promise<{ pairs: TablePair[]; known: string[] }>;
}
