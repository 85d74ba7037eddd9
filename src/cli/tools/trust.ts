import type { GroupStatus, TrustCommands } from "../../app/types/trust.js";
import { OncoAgentError } from "../../domain/errors.js";
import { withAgent } from "../shell/open-agent.js";
import { print, printJson } from "../shell/terminal.js";
import { candidateText, statusText } from "./trust-text.js";

type Flags = { json?: boolean };

function showing(flags: Flags, work: (trust: TrustCommands) => Promise<GroupStatus | GroupStatus[]>): Promise<void> {
  return withAgent(async ({ trust }) => {
    const shown = await work(trust);
    if (flags.json) printJson(shown);
    else print([shown].flat().map(statusText).join("\n\n"));
  });
}

export function status(group: string | undefined, flags: Flags): Promise<void> {
  return showing(flags, (trust) => (group === undefined ? trust.groups() : trust.group(group)));
}

export function learn(group: string, flags: Flags): Promise<void> {
  return showing(flags, (trust) => trust.trainCandidate(group));
}

export function propose(group: string, file: string, flags: Flags): Promise<void> {
  return showing(flags, (trust) => trust.propose(group, file));
}

export function promote(group: string, version: string | undefined, flags: Flags & { force?: boolean }): Promise<void> {
  return showing(flags, async (trust) => {
    const { name, candidate } = await trust.group(group);
    if (!candidate)
      throw new OncoAgentError(
        "invalid_argument",
        `There is no candidate. Run: oncoagent fusion learn ${name}, or oncoagent fusion propose ${name} FILE`,
      );
    if (!flags.json) print(`${candidateText(candidate)}\n`);
    return trust.promote(name, version ?? candidate.version, { force: flags.force });
  });
}

export function rollBack(group: string, version: string | undefined, flags: Flags): Promise<void> {
  return showing(flags, (trust) => trust.rollBack(group, version));
}

export function resume(group: string, flags: Flags): Promise<void> {
  return showing(flags, (trust) => trust.resume(group));
}
