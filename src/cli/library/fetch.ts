import type { LibraryFetching } from "../../app/types/library-fetch.js";
import { FETCH_OUTCOMES, type FetchedPage, type FetchReport, type FetchSource } from "../../library/fetch/report.js";
import { withAgent } from "../shell/open-agent.js";
import { print, printError, printJson } from "../shell/terminal.js";

interface Flags {
  json?: boolean;
  baseUrl?: string;
  acceptChanges?: boolean;
}

const OPENINGS: Partial<Record<FetchedPage["outcome"], string>> = {
  kept: "Kept the earlier version of",
  skipped: "Skipped",
  failed: "Cannot fetch",
};

/** A site that is down fails hundreds of pages for one reason. */
const MOST_ALIKE = 5;

function printNotes({ pages, problems }: FetchReport): void {
  for (const problem of problems) printError(problem);
  const alike = new Map<string, FetchedPage[]>();
  for (const page of pages) {
    if (page.warning) printError(`Warning: ${page.url}: ${page.warning}.`);
    const key = `${page.outcome} ${page.note}`;
    if (page.note) alike.set(key, [...(alike.get(key) ?? []), page]);
  }
  for (const group of alike.values()) {
    for (const { outcome, url, note } of group.slice(0, MOST_ALIKE))
      printError(`${OPENINGS[outcome] ?? "Note on"} ${url}: ${note}.`);
    if (group.length > MOST_ALIKE) printError(`The same for ${group.length - MOST_ALIKE} more, which --json lists.`);
  }
}

function summaryOf({ source, pages, complete }: FetchReport): string {
  const counts = FETCH_OUTCOMES.flatMap((outcome) => {
    const count = pages.filter((page) => page.outcome === outcome).length;
    return count > 0 ? `${count} ${outcome}` : [];
  });
  return `${source}: ${counts.join(", ") || "nothing was fetched"}.${complete ? "" : " No document was lost."}`;
}

function run(flags: Flags, work: (library: LibraryFetching) => Promise<FetchReport | FetchReport[]>): Promise<void> {
  return withAgent(async ({ library }) => {
    const result = await work(library);
    const reports = [result].flat();
    for (const report of reports) printNotes(report);
    if (flags.json) printJson(result);
    else print(reports.map(summaryOf).join("\n") || "Nothing has been fetched yet. Run: oncoagent library fetch pdq");
    if (reports.some(({ complete }) => !complete)) process.exitCode = 1;
  });
}

export function fetch(source: string, names: string[], flags: Flags): Promise<void> {
  return run(flags, (library) => library.fetch(source.toLowerCase() as FetchSource, { ...flags, names }));
}

export function update(flags: Flags): Promise<void> {
  return run(flags, (library) => library.update(flags));
}
