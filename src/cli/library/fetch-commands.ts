import type { Command } from "commander";
import { withJson } from "../shell/options.js";

const fetching = () => import("./fetch.js");

function fetchCommand(group: Command, usage: string, description: string): Command {
  return withJson(group, usage, description)
    .option("--base-url <url>", 'download from this mirror from now on, or with "publisher" from the source again')
    .option("--accept-changes", "take a page even if it is much shorter than before, older, or rewritten");
}

export function addFetchCommands(group: Command): void {
  fetchCommand(
    group,
    "fetch <source> [drugs...]",
    "download and add pdq (NCI's summaries), labels (all cancer drugs', or by name or set id) or civic",
  ).action(async (source, names, flags) => (await fetching()).fetch(source, names, flags));
  fetchCommand(group, "update", "refresh all that was fetched before").action(async (flags) =>
    (await fetching()).update(flags),
  );
}
