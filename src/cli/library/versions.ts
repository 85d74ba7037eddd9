import type { OncoAgent } from "../../app/types/public.js";
import { OncoAgentError } from "../../domain/errors.js";
import { SETTABLE } from "../../domain/library/document.js";
import type { DocumentChanges, Revision } from "../../domain/library/library-status.js";
import { counted } from "../../domain/text/wording.js";
import { named } from "../../library/versions/succession.js";
import { withAgent } from "../shell/open-agent.js";
import { plain, print, printJson } from "../shell/terminal.js";
import { documentTable } from "./library.js";

type Flags = { json?: boolean };

function revise(
  verb: string,
  flags: Flags,
  change: (library: OncoAgent["library"]) => Promise<Revision>,
): Promise<void> {
  return withAgent(async ({ library }) => {
    const revision = await change(library);
    if (flags.json) return printJson(revision);
    const { document, notes } = revision;
    print(plain(`${verb} ${named(document)}${notes.length > 0 ? `: ${notes.join("; ")}` : ""}.`));
    const { total } = (await library.status({ document: document.id, limit: 0 })).touched;
    if (total === 0) return;
    print(
      `${counted(total, "consultation")} cited text that no version in use holds. Run: oncoagent library status ${document.id}`,
    );
  });
}

export function set(
  name: string,
  { reset = [], json, ...given }: Flags & DocumentChanges & { reset?: string[] },
): Promise<void> {
  const resettable: readonly string[] = SETTABLE;
  if (reset.some((setting) => !resettable.includes(setting) || setting in given)) {
    throw new OncoAgentError(
      "invalid_argument",
      `--reset takes some of ${SETTABLE.join(",")}, and none that is also being set.`,
    );
  }
  const changes = { ...given, ...Object.fromEntries(reset.map((setting) => [setting, null])) };
  return revise("Set", { json }, (library) => library.set(name, changes));
}

export function withdraw(name: string, flags: Flags): Promise<void> {
  return revise("Withdrew", flags, (library) => library.withdraw(name));
}

export function restore(name: string, flags: Flags): Promise<void> {
  return revise("Restored", flags, (library) => library.restore(name));
}

export function list(name: string, flags: Flags): Promise<void> {
  return withAgent(async ({ library }) => {
    const versions = await library.versions(name);
    return flags.json ? printJson(versions) : print(documentTable(versions));
  });
}
