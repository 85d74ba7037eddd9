import { counted } from "../../domain/text/wording.js";
import { reporting } from "../shell/open-agent.js";
import { showStatus } from "../shell/progress.js";
import { plain, print, printError, printJson } from "../shell/terminal.js";

interface Flags {
  library?: boolean;
  replace?: boolean;
  json?: boolean;
}

/** A signal would end the process without its exit handlers, which remove the unpacked copy. */
function exitAtSignals(): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, () => process.exit(1));
}

export async function backUp(file: string, { json, ...flags }: Flags): Promise<void> {
  exitAtSignals();
  const made = await (await import("../../app/backup/backup.js")).backUp(file, { ...reporting(), ...flags });
  showStatus("");
  if (json) return printJson(made);
  const contents = flags.library
    ? "It holds the library and the terminology, and nothing of patients or accounts."
    : "It holds the whole home, patients too, and is not encrypted.";
  print(plain(`Wrote ${made.file} (${(made.bytes / 2 ** 20).toFixed(1)} MB). ${contents}`));
}

async function restoreLibrary(file: string, { json, ...flags }: Flags): Promise<void> {
  const restored = await (await import("../../app/backup/restore-library.js")).restoreLibrary(file, {
    ...reporting(),
    ...flags,
  });
  showStatus("");
  if (json) return printJson(restored);
  const { createdAt, kept, notes, touched } = restored;
  for (const note of notes) printError(`${note}.`);
  const counts = (["added", "updated", "unchanged", "removed"] as const).flatMap((outcome) =>
    restored[outcome] > 0 ? `${restored[outcome]} ${outcome}` : [],
  );
  print(`Restored the library of ${createdAt.slice(0, 10)}: ${counts.join(", ")}.`);
  if (kept > 0) print(`Kept ${counted(kept, "document")} of this home's own. To remove such too, add --replace.`);
  if (touched > 0)
    print(`${counted(touched, "consultation")} cited text that has since changed. Run: oncoagent library status`);
}

export async function restore(file: string, flags: Flags): Promise<void> {
  exitAtSignals();
  if (flags.library) return restoreLibrary(file, flags);
  const restored = await (await import("../../app/backup/restore.js")).restoreHome(file, {
    ...reporting(),
    replace: flags.replace,
  });
  showStatus("");
  if (flags.json) return printJson(restored);
  const { home, createdAt, documents } = restored;
  print(
    plain(
      `Restored ${home} as it was at ${createdAt.slice(0, 16).replace("T", " ")} UTC, with ${counted(documents, "document")} in use.`,
    ),
  );
}
