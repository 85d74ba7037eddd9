import { patientId } from "../../app/patient-ids.js";
import { counted } from "../../domain/text/wording.js";
import { withAdministration, withAgent } from "../shell/open-agent.js";
import { print, printJson, table } from "../shell/terminal.js";
import { caseLabel } from "./print-consultation.js";
import { withCase } from "./review.js";

export function list(flags: { json?: boolean }): Promise<void> {
  return withAgent(async (agent) => {
    const patients = await agent.patients.list();
    if (flags.json) return printJson(patients);
    const rows = patients.map(({ id, owner, createdAt, turns, latestCase }) => [
      id,
      createdAt.slice(0, 10),
      owner,
      String(turns),
      // A run that was killed, or met a full disk, leaves a thread with checkpoints alone. It is shown for deletion.
      latestCase ? caseLabel(latestCase) : "its first turn has not finished",
    ]);
    print(
      rows.length > 0 ? table([["Patient", "Since", "Owner", "Turns", "Case"], ...rows]) : "There are no patients.",
    );
  });
}

export function show(id: string, flags: { json?: boolean }): Promise<void> {
  return withAgent(async (agent) => {
    const thread = await agent.patients.thread(id);
    return flags.json ? printJson(thread) : print(thread.map(withCase).join(`\n\n${"─".repeat(40)}\n\n`));
  });
}

export function remove(id: string): Promise<void> {
  return withAgent(async (agent) => {
    await agent.patients.delete(id);
    print(`Deleted ${patientId(id)}, with its consultations, reviews and checkpoints.`);
  });
}

export function expire(): Promise<void> {
  return withAdministration(async (administration) => {
    print(`Deleted ${counted(await administration.applyRetention(), "thread")} past the retention period.`);
  });
}
