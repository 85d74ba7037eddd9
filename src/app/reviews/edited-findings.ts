import type { Alert } from "../../domain/case/alerts.js";
import type { Objection } from "../../domain/consultation/specialist.js";

/** An edit may bring a finding that would have held the draft. The reviewer must show that they have seen it. */
export function unseenFindings(found: readonly Alert[], seen: readonly Alert[], comment: string): Objection[] {
  return found
    .filter(({ severity, kind }) => severity === "major" || kind === "check_failed")
    .filter(({ title }) => !seen.some((alert) => alert.title === title))
    .filter(({ title }) => !comment.toLowerCase().includes(title.toLowerCase()))
    .map(({ title, text, options }) => ({
      check: "safety",
      subject: options[0] ?? null,
      problem: `${title}: ${text} To release it all the same, write "${title}" in the comment.`,
    }));
}
