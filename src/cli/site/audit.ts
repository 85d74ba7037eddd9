import { once } from "node:events";
import type { AuditEntry } from "../../domain/access/audit.js";
import { csvLine } from "../shell/csv.js";
import { withAdministration } from "../shell/open-agent.js";
import { print, printJson } from "../shell/terminal.js";

const COLUMNS = [
  "sequence",
  "at",
  "actor",
  "via",
  "action",
  "patient",
  "subject",
  "detail",
  "previousHash",
  "hash",
] as const;

function csvRow(entry: AuditEntry): string {
  return csvLine(COLUMNS.map((key) => (key === "detail" ? JSON.stringify(entry.detail) : String(entry[key] ?? ""))));
}

export function verify(flags: { head?: string; json?: boolean }): Promise<void> {
  return withAdministration(async (administration) => {
    const verdict = await administration.verifyAudit(flags.head);
    const { isWhole, entries, head, fault } = verdict;
    if (!isWhole) process.exitCode = 1;
    if (flags.json) return printJson(verdict);
    if (!isWhole) return print(`The audit record is broken. ${fault}`);
    print(head ? `The audit record is whole, up to entry ${entries}.\nHead: ${head}` : "The audit record is empty.");
  });
}

export function exportAll({ format }: { format: "jsonl" | "csv" }): Promise<void> {
  return withAdministration(async (administration) => {
    if (format === "csv") process.stdout.write(`${csvLine(COLUMNS)}\r\n`);
    for await (const entry of administration.exportAudit(format)) {
      const line = format === "csv" ? `${csvRow(entry)}\r\n` : `${JSON.stringify(entry)}\n`;
      if (!process.stdout.write(line)) await once(process.stdout, "drain");
    }
  });
}
