import type { Consultation } from "../../domain/consultation/consultation.js";
import { withAgent } from "../shell/open-agent.js";
import { print, printJson, table, wrapped } from "../shell/terminal.js";
import { caseLabel, consultationText } from "./print-consultation.js";

interface Flags {
  json?: boolean;
  comment?: string;
}

export function withCase(consultation: Consultation): string {
  return `${wrapped(consultation.case.text, "Case: ")}\n\n${consultationText(consultation)}`;
}

export function list(flags: Flags): Promise<void> {
  return withAgent(async (agent) => {
    const held = await agent.reviews.list();
    if (flags.json) return printJson(held);
    const rows = held.map(({ id, patient, owner, createdAt, case: facts, review }) => [
      id,
      patient,
      `${createdAt.slice(0, 10)} by ${owner}`,
      caseLabel(facts),
      `${review?.reasons.join(" ")}${review?.followedByLaterTurn ? " A later turn has followed it." : ""}`,
    ]);
    print(
      rows.length > 0
        ? table([["Id", "Patient", "Asked", "Case", "Why it is held"], ...rows])
        : "Nothing waits for review.",
    );
  });
}

export function show(id: string, flags: Flags): Promise<void> {
  return withAgent(async (agent) => {
    const consultation = await agent.reviews.get(id);
    return flags.json ? printJson(consultation) : print(withCase(consultation));
  });
}

export function decide(action: "approve" | "reject", id: string, flags: Flags): Promise<void> {
  return withAgent(async (agent) => {
    const consultation = await agent.reviews[action](id, flags);
    return flags.json ? printJson(consultation) : print(consultationText(consultation));
  });
}

export function exportFhir(id: string): Promise<void> {
  return withAgent(async (agent) => printJson(await agent.exportFhir(id)));
}
