import type { Command } from "commander";
import { withJson } from "../shell/options.js";

const trust = () => import("./trust.js");

export function addTrustCommands(fusion: Command): void {
  withJson(
    fusion,
    "status [group]",
    "show each group's policy, the monitor's alerts, and the candidate's record",
  ).action(async (group, flags) => (await trust()).status(group, flags));
  withJson(fusion, "learn <group>", "train a candidate on clinicians' decisions, to run in shadow").action(
    async (group, flags) => (await trust()).learn(group, flags),
  );
  withJson(fusion, "propose <group> <file>", "run a policy from fusion train in shadow").action(
    async (group, file, flags) => (await trust()).propose(group, file, flags),
  );
  withJson(fusion, "promote <group> [version]", "put the candidate in force, on its record")
    .option("--force", "even if its record is too short, or worse")
    .action(async (group, version, flags) => (await trust()).promote(group, version, flags));
  withJson(fusion, "rollback <group> [version]", "undo the last promotion, if it is of that version").action(
    async (group, version, flags) => (await trust()).rollBack(group, version, flags),
  );
  withJson(fusion, "resume <group>", "trust the policy again, after the monitor set it aside").action(
    async (group, flags) => (await trust()).resume(group, flags),
  );
}
