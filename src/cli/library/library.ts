import { SAMPLE_WARNING } from "../../domain/consultation/answer.js";
import type { AddedFile } from "../../domain/library/added-file.js";
import type { LibraryDocument } from "../../domain/library/document.js";
import { emptyLibrary } from "../../domain/stores/library-store.js";
import { counted } from "../../domain/text/wording.js";
import { answering } from "../../library/census.js";
import { isListed } from "../../library/versions/finding.js";
import { named } from "../../library/versions/succession.js";
import { withAgent } from "../shell/open-agent.js";
import { plain, print, printError, printJson, table, wrapped } from "../shell/terminal.js";

const OUTCOMES = ["added", "updated", "unchanged", "skipped", "failed"] as const;
const NOTE_OPENINGS: Record<AddedFile["outcome"], string> = {
  added: "Added",
  updated: "Updated",
  unchanged: "Unchanged",
  skipped: "Skipped",
  failed: "Cannot add",
};

export function add(paths: string[], flags: { json?: boolean }): Promise<void> {
  return withAgent(async (agent) => {
    const files = await agent.library.add(paths);
    for (const { path, outcome, note, warning } of files) {
      if (note) printError(`${NOTE_OPENINGS[outcome]} ${path}: ${note}.`);
      if (warning) printError(`Warning: ${path}: ${warning}.`);
    }
    const counts = OUTCOMES.map((outcome) => ({
      outcome,
      count: files.filter((file) => file.outcome === outcome).length,
    }));
    const summary = counts.filter(({ count }) => count > 0).map(({ outcome, count }) => `${count} ${outcome}`);
    const documents = await agent.library.list();
    const held = answering(documents).length;
    const aside = documents.filter(({ status }) => status !== "current").length;
    const holding = `${counted(held, "document")}${aside > 0 ? ` in use, and ${aside} superseded or withdrawn` : ""}`;
    if (flags.json) printJson(files);
    else print(`${summary.join(", ") || "No file was found"}. The library has ${holding}.`);
    if (files.some(({ outcome }) => outcome === "failed") || held === 0) process.exitCode = 1;
  });
}

export function documentTable(
  documents: readonly LibraryDocument[],
  unlisted: readonly LibraryDocument[] = [],
): string {
  const rows = documents.map(({ id, date, status, kind, passages, title, sample }) => {
    const earlier = unlisted.filter(({ earlierVersionOf }) => earlierVersionOf === id).length;
    const marks = `${sample ? " [sample]" : ""}${earlier > 0 ? ` [${counted(earlier, "earlier version")}]` : ""}`;
    return [id, date ?? "undated", status, kind, String(passages), `${title}${marks}`];
  });
  return table([["Id", "Updated", "Status", "Kind", "Passages", "Title"], ...rows]);
}

export function list({ all, json }: { all?: boolean; json?: boolean }): Promise<void> {
  return withAgent(async (agent) => {
    if (json) return printJson(await agent.library.list({ all }));
    const stored = await agent.library.list({ all: true });
    if (stored.length === 0) return print(emptyLibrary().message);
    const usesSamples = answering(stored).some(({ sample }) => sample);
    const shelf = stored.filter(({ sample, status }) => usesSamples || !sample || status !== "current");
    const unlisted = all ? [] : shelf.filter((document) => !isListed(document));
    print(documentTable(all ? shelf : shelf.filter(isListed), unlisted));
    if (unlisted.length > 0) print("\nTo list the earlier versions too, add --all.");
    if (shelf.length < stored.length)
      print(`\nNot in use beside real documents: ${counted(stored.length - shelf.length, "sample")}.`);
    else if (usesSamples) print(`\n${wrapped(SAMPLE_WARNING)}`);
  });
}

export function remove(names: string[]): Promise<void> {
  return withAgent(async (agent) => {
    const before = await agent.library.list({ all: true });
    const removed = await agent.library.remove(names);
    for (const { id, title, earlierVersionOf } of removed)
      print(plain(`Removed ${id}: ${title}${earlierVersionOf ? " (an earlier version)" : ""}`));
    const wereInUse = new Set<string | null>(removed.filter(({ status }) => status === "current").map(({ id }) => id));
    for (const older of before) {
      if (
        older.status !== "superseded" ||
        !wereInUse.has(older.supersededBy) ||
        removed.some(({ id }) => id === older.id)
      )
        continue;
      print(plain(`${named(older)} stays out of use. To use it, run: oncoagent library restore ${older.id}`));
    }
  });
}

export function reindex(): Promise<void> {
  return withAgent(async (agent) => {
    const { reading } = (await agent.library.status({ limit: 0 })).unfinished;
    await agent.library.reindex();
    for (const path of reading.flat())
      printError(
        `The addition of ${path} was cut short, so some of its files may be missing. To get them, add it again.`,
      );
    print("The library is indexed with the configured embedder.");
  });
}
