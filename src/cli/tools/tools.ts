import type { ImportedTable } from "../../app/types/tools.js";
import { unknownTool } from "../../domain/consultation/toolbox.js";
import { OncoAgentError } from "../../domain/errors.js";
import { counted } from "../../domain/text/wording.js";
import type { ToolField, ToolListing } from "../../domain/tools/tools.js";
import { alertText, resultText } from "../consulting/print-tools.js";
import { textFrom } from "../shell/case-file.js";
import { withAgent } from "../shell/open-agent.js";
import { print, printError, printJson, styled, table, wrapped } from "../shell/terminal.js";

const SKIPPED_SHOWN = 10;
const UNKNOWN_SHOWN = 10;

function healthRow({ name, group, title, health }: ToolListing): string[] {
  const { status, calls, successRate, medianMilliseconds } = health;
  if (group === "panels") return [name, group, "by tool", "", "", "", title];
  const figures = successRate === null ? ["", ""] : [`${Math.round(successRate * 100)}%`, `${medianMilliseconds} ms`];
  return [name, group, status, String(calls), ...figures, title];
}

function fieldRow({ name, label, type, units = [], range, choices, hint }: ToolField): string[] {
  const [unit = "", ...others] = units;
  const numbers = range && `${range.join(" to ")} ${unit}${others.length > 0 ? ` (or ${others.join(", ")})` : ""}`;
  return [name, label, numbers ?? choices?.join(", ") ?? (type === "yesNo" ? "yes, no" : (hint ?? ""))];
}

function listingText({ title, source, fields }: ToolListing): string {
  const inputs = fields ? table([["Field", "Meaning", "Takes"], ...fields.map(fieldRow)]) : "It reads a case.";
  return [styled("bold", wrapped(title)), wrapped(`Source: ${source}`), "", inputs].join("\n");
}

export function list(name: string | undefined, flags: { json?: boolean }): Promise<void> {
  return withAgent(async (agent) => {
    const listed = (await agent.tools.list()).filter((tool) => !name || tool.name === name.toLowerCase());
    if (listed.length === 0) throw unknownTool();
    if (flags.json) return printJson(listed);
    const header = ["Tool", "Group", "Health", "Calls", "Success", "Median", "Title"];
    print(name ? listed.map(listingText).join("") : table([header, ...listed.map(healthRow)]));
  });
}

function typedFields(words: readonly string[]): Record<string, string> {
  const pairs = words.map((word) => /^([^=]+)=(.*)$/s.exec(word)?.slice(1) ?? []);
  if (pairs.some((pair) => pair.length === 0))
    throw new OncoAgentError(
      "invalid_argument",
      'Give each input as field=value, in quotes if it has a space: weight="154 lb"',
    );
  const typed: Record<string, string> = Object.fromEntries(pairs);
  if (Object.keys(typed).length < pairs.length) throw new OncoAgentError("invalid_argument", "A field is given twice.");
  return typed;
}

export async function run(
  name: string,
  words: string[],
  flags: { json?: boolean; case?: string; file?: string },
): Promise<void> {
  const inputs = typedFields(words);
  const typedCase = flags.case === undefined ? [] : [flags.case];
  const text = typedCase.length > 0 || flags.file ? await textFrom(typedCase, flags.file) : undefined;
  return withAgent(async (agent) => {
    const result = await agent.tools.run(name, { inputs, text });
    if (result.status === "failed") process.exitCode = 1;
    if (flags.json) return printJson(result);
    print([...result.alerts.map(alertText), resultText(result)].join("\n\n"));
  });
}

function unknownText({ unknown }: ImportedTable): string {
  const shown = unknown
    .slice(0, UNKNOWN_SHOWN)
    .map(({ name, resembles }) => `${JSON.stringify(name)}${resembles ? ` (one slip from ${resembles})` : ""}`);
  const more = unknown.length > shown.length ? ", and more that --json lists" : "";
  return `OncoAgent does not know ${counted(unknown.length, "name")}: ${shown.join(", ")}${more}. A row with such a name fires only where a case spells it the same way.`;
}

export function importTables(paths: string[], flags: { json?: boolean; updated?: string }): Promise<void> {
  return withAgent(async (agent) => {
    const imported: ImportedTable[] = [];
    for (const path of paths) {
      const one = await agent.tools.importTable(path, { updated: flags.updated });
      imported.push(one);
      if (flags.json) continue;
      for (const { line, reason } of one.skipped.slice(0, SKIPPED_SHOWN)) printError(`Line ${line}: ${reason}`);
      print(
        wrapped(
          `${one.name}, of ${one.updated}: ${counted(one.pairs, "pair")}, ${counted(one.skipped.length, "row")} skipped.`,
        ),
      );
      if (one.unknown.length > 0) print(wrapped(unknownText(one)));
    }
    if (flags.json) printJson(imported);
  });
}

export function tables(flags: { json?: boolean }): Promise<void> {
  return withAgent(async (agent) => {
    const found = await agent.tools.tables();
    if (flags.json) return printJson(found);
    const rows = found.map(({ name, updated, pairs }) => [name, updated, String(pairs)]);
    print(rows.length > 0 ? table([["Table", "Of", "Pairs"], ...rows]) : "No table is imported.");
  });
}

export function remove(name: string): Promise<void> {
  return withAgent(async (agent) => {
    await agent.tools.removeTable(name);
    print("The table is removed.");
  });
}
