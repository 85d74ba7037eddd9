import type { Alert } from "../../domain/case/alerts.js";
import type { UnknownName } from "../../domain/case/medicines.js";
import type { InteractionTable } from "../../domain/stores/tool-store.js";
import type { ToolListing, ToolResult } from "../../domain/tools/tools.js";

export interface ToolCallOptions {
  /** By field, as typed: `{ weight: "154 lb" }`. Each takes the place of what the case says. */
  inputs?: Record<string, string> | undefined;
  /** A case to read the inputs from. It is redacted, and nothing of it is stored. */
  text?: string | undefined;
}

export type ToolRun = ToolResult & { alerts: Alert[] };

export interface ImportedTable extends InteractionTable {
  skipped: { line: number; reason: string }[];
  unknown: UnknownName[];
}

export interface ToolCommands {
  list(): Promise<ToolListing[]>;
  run(name: string, options?: ToolCallOptions): Promise<ToolRun>;
  /** A table of interactions, under its file's name. `updated` is the day that it is of, by default the file's. */
  importTable(path: string, options?: { updated?: string | undefined }): Promise<ImportedTable>;
  tables(): Promise<InteractionTable[]>;
  removeTable(name: string): Promise<void>;
}
