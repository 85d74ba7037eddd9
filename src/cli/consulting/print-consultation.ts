import { referenceTo } from "../../answer/references.js";
import { authorName } from "../../domain/consultation/answer.js";
import type { Consultation, Review } from "../../domain/consultation/consultation.js";
import type { Evidence } from "../../domain/library/evidence.js";
import { tokensOf } from "../../domain/models/model-call.js";
import { counted } from "../../domain/text/wording.js";
import { styled, wrapped } from "../shell/terminal.js";
import { answerSections } from "./print-answer.js";
import { alertText, toolSection } from "./print-tools.js";

function reviewLines({ reasons, decision, followedByLaterTurn }: Review): string {
  if (decision) {
    const { verdict, reviewer, decidedAt, comment } = decision;
    return wrapped(
      `${verdict === "approved" ? "Approved" : "Rejected"} by ${reviewer} on ${decidedAt.slice(0, 10)}.${comment ? ` Comment: ${comment}` : ""}`,
    );
  }
  const later = followedByLaterTurn ? " A later turn has followed it." : "";
  return styled(
    "yellow",
    wrapped(`DRAFT, NOT RELEASED: it waits for a clinician's sign-off. ${reasons.join(" ")}${later}`),
  );
}

/** `Written by qwen (Tier 1) · 1 draft refused · 3 model calls, 4,210 tokens, 12.4 s` */
function authorship({ answer, checks = [], modelCalls = [] }: Consultation): string {
  const refused = checks.filter(({ objections }) => objections.length > 0).length;
  const tokens = tokensOf(modelCalls);
  const seconds = modelCalls.reduce((sum, { milliseconds }) => sum + milliseconds / 1000, 0);
  const parts = [
    answer && authorName(answer.author),
    refused > 0 && `${counted(refused, "draft")} refused by the checks`,
    modelCalls.length > 0 && `${counted(modelCalls.length, "model call")}, ${tokens} tokens, ${seconds.toFixed(1)} s`,
  ];
  return parts.filter(Boolean).join(" · ");
}

function heading(consultation: Consultation): string {
  const { patient, status, routing, confidence, evidence } = consultation;
  const author = authorship(consultation);
  const state = { answered: "Answered", needs_review: "Held for review", declined: "Declined" }[status];
  const factors =
    routing.factors.map(({ name, weight }) => `${name} ${weight.toFixed(2)}`).join(" + ") || "no factor applies";
  const lines = [
    styled("bold", `${patient} · ${state}${status === "declined" ? "" : ` · confidence ${confidence.toFixed(2)}`}`),
    styled(
      "dim",
      wrapped(
        `Tier ${routing.tier}${routing.override ? " (as asked)" : ""} · complexity ${routing.score.toFixed(2)}: ${factors}`,
      ),
    ),
    ...(author ? [styled("dim", wrapped(author))] : []),
    ...(evidence.some(({ sample }) => sample)
      ? [styled("yellow", "SAMPLE LIBRARY: model-written, not for patient care.")]
      : []),
  ];
  return lines.join("\n");
}

export function consultationText(consultation: Consultation): string {
  const { answer, declined, review, notice, alerts, record } = consultation;
  // An answer has these among its warnings.
  const skipped = record?.notes.map((note) => wrapped(note)) ?? [];
  return [
    ...alerts.filter(({ kind }) => kind === "emergency").map(alertText),
    heading(consultation),
    ...(review ? [reviewLines(review)] : []),
    ...alerts.filter(({ kind }) => kind !== "emergency").map(alertText),
    ...(declined ? [wrapped(declined.message), ...skipped, ...toolSection(consultation)] : []),
    ...(answer ? [...answerSections(answer, consultation), styled("dim", wrapped(notice))] : []),
  ].join("\n\n");
}

export function evidenceText(passage: Evidence): string {
  const lines = passage.text.split("\n").map((line) => wrapped(line.trim(), `     ${/^ */.exec(line)?.[0]}`));
  return [styled("bold", wrapped(referenceTo(passage), `[${passage.id}] `)), ...lines].join("\n");
}

/** `67F, lung adenocarcinoma, stage IV` */
export function caseLabel(latest: Consultation["case"] | null): string {
  const facts = latest?.actual ?? latest;
  if (!facts?.cancer) return "no cancer named";
  const person = `${facts.age === null ? "" : Math.floor(facts.age)}${facts.sex?.[0]?.toUpperCase() ?? ""}`;
  return [person, facts.cancer.name, facts.stage && `stage ${facts.stage}`].filter(Boolean).join(", ");
}
