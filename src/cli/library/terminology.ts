import { OncoAgentError } from "../../domain/errors.js";
import type { ConceptEntry, RelationKind } from "../../domain/library/terminology.js";
import type { ImportFilters, ImportResult, TerminologySource } from "../../domain/stores/concept-store.js";
import { counted } from "../../domain/text/wording.js";
import { caseFrom } from "../shell/input.js";
import { withAgent } from "../shell/open-agent.js";
import { plain, print, printError, printJson, styled, table, wrapped } from "../shell/terminal.js";

interface Flags {
  json?: boolean;
}

const RELATION_LABELS: Record<RelationKind, [label: string, inverse: string]> = {
  isA: ["Is a", "Children"],
  brandOf: ["Brand of", "Brands"],
  partOf: ["Part of", "Parts"],
  targets: ["Targets", "Targeted by"],
  mayTreat: ["May treat", "May be treated by"],
  diagnoses: ["Diagnoses", "Diagnosed by"],
  manifestationOf: ["Manifestation of", "Manifestations"],
  involves: ["Involves", "Involved in"],
};
const LABEL_WIDTH = 21;
/** `--json` has the rest. */
const MOST_SHOWN = 15;
const CONTEXTS = ["negated", "family", "history", "suspected"] as const;

function sourcesTable(sources: readonly TerminologySource[]): string {
  const rows = sources.map(({ name, format, terms, names, relations, importedAt, filters }) => [
    name,
    format,
    ...[terms, names, relations].map((count) => count.toLocaleString("en")),
    importedAt.slice(0, 10),
    filters,
  ]);
  return table([["Name", "Format", "Terms", "Names", "Relations", "Imported", "Filters"], ...rows]);
}

function report(result: ImportResult, flags: Flags): void {
  for (const path of result.skipped) printError(`Skipped ${path}: it is of no known format.`);
  if (flags.json) printJson(result);
  else print(`${sourcesTable(result.imported)}\n\nImported ${counted(result.imported.length, "file")}.`);
}

export function importFiles(paths: string[], { json, ...filters }: Flags & ImportFilters): Promise<void> {
  return withAgent(async ({ terminology }) => {
    report(await terminology.import(paths, filters), { json });
    const formats = (await terminology.list()).map(({ format }) => format);
    if (formats.includes("UMLS MRCONSO") && !formats.includes("UMLS MRSTY")) {
      printError("Import MRSTY.RRF too. Without their semantic types, most UMLS concepts are left out of searches.");
    }
  });
}

export function fetchOpen(sources: string[], flags: Flags & { mirror?: string }): Promise<void> {
  return withAgent(async ({ terminology }) => report(await terminology.fetch(sources, flags), flags));
}

export function list(flags: Flags): Promise<void> {
  return withAgent(async ({ terminology }) => {
    const sources = await terminology.list();
    if (flags.json) printJson(sources);
    else if (sources.length > 0) print(sourcesTable(sources));
    else print("Nothing is imported, and the core vocabulary is in use. For more, run: oncoagent terminology fetch");
  });
}

export function remove(names: string[]): Promise<void> {
  return withAgent(async ({ terminology }) => {
    await terminology.remove(names);
    for (const name of new Set(names)) print(plain(`Removed ${name}`));
  });
}

function described({ id, kind, name, cui, codes, synonyms, semanticTypes, neighbours }: ConceptEntry): string {
  const related = Object.entries(RELATION_LABELS).flatMap(([kindOfRelation, labels]) =>
    labels.map((label, side): [string, string[]] => [
      label,
      neighbours
        .filter(({ relation, inverse }) => relation === kindOfRelation && Number(inverse) === side)
        .map((neighbour) => neighbour.name),
    ]),
  );
  const rows: [string, string[]][] = [
    ["Id", [id]],
    ["CUI", cui ? [cui] : []],
    ["Codes", codes],
    ["Semantic types", semanticTypes],
    ...Object.entries(synonyms).map(([language, names]): [string, string[]] => [`Names (${language})`, names]),
    ...related,
  ];
  const lines = rows
    .filter(([, items]) => items.length > 0)
    .map(([label, items]) => {
      const rest = items.length > MOST_SHOWN ? [`and ${items.length - MOST_SHOWN} more`] : [];
      return wrapped([...items.slice(0, MOST_SHOWN), ...rest].join("; "), plain(`  ${label} `).padEnd(LABEL_WIDTH));
    });
  return [`${styled("bold", plain(name))} (${kind})`, ...lines].join("\n");
}

export function lookUp(words: string[], flags: Flags): Promise<void> {
  return withAgent(async ({ terminology }) => {
    const entries = await terminology.lookUp(words.join(" "));
    if (entries.length === 0) {
      const near = terminology.nearNames(words.join(" "));
      const advice =
        near.length > 0
          ? `Did you mean ${near.join(" or ")}?`
          : "For the concepts within a text, run: oncoagent terminology link";
      throw new OncoAgentError("unknown_term", `No concept has that name, id or code. ${advice}`);
    }
    if (flags.json) printJson(entries);
    else print(entries.map(described).join("\n\n"));
  });
}

export async function link(words: string[], flags: Flags): Promise<void> {
  const given = await caseFrom(words);
  return withAgent(async ({ terminology }) => {
    const linked = await terminology.link(given);
    if (flags.json) return printJson(linked);
    if (linked.text !== given) print(`${wrapped(linked.text.trim(), "Rewritten: ")}\n`);
    const rows = linked.mentions.map((mention) => [
      `${mention.start}-${mention.end}`,
      mention.text,
      mention.name,
      mention.kind,
      mention.code ?? "",
      CONTEXTS.filter((context) => mention[context]).join(", "),
    ]);
    const header = ["Offsets", "Text", "Concept", "Kind", "Code", "Context"];
    print(rows.length > 0 ? table([header, ...rows]) : "The text names no known concept.");
  });
}
