import { referencesOf, referenceTo } from "../answer/references.js";
import type { Answer, Recommendation, Statement } from "../domain/answer.js";
import type { Consultation, Review } from "../domain/consultation.js";
import type { Evidence } from "../domain/evidence.js";
import { styled, wrapped } from "./terminal.js";

function section(title: string, body: readonly string[], separator = "\n"): string[] {
  return body.length > 0 ? [`${styled("bold", title)}\n${body.join(separator)}`] : [];
}

function marks(citations: readonly string[]): string {
  return `[${citations.join(", ")}]`;
}

function prose(statements: readonly Statement[]): string[] {
  const sentences = statements.map((statement) =>
    statement.basis === "passage" ? `${statement.text} ${marks(statement.citations)}` : statement.text,
  );
  return sentences.length > 0 ? [wrapped(sentences.join(" "), "  ")] : [];
}

/** The case's own words behind some statements, each once. Those of an earlier turn say which. */
function readFrom(statements: readonly Statement[], latestTurn: number): string[] {
  const sources = statements.flatMap((statement) => (statement.basis === "case" ? (statement.sources ?? []) : []));
  const quotes = sources
    .filter(
      (source) =>
        !sources.some(
          (other) =>
            other.turn === source.turn &&
            other.words !== source.words &&
            other.start <= source.start &&
            other.end >= source.end,
        ),
    )
    .sort((first, second) => first.turn - second.turn || first.start - second.start)
    .map(({ words, turn }) => `“${words.replace(/\s+/g, " ")}”${turn === latestTurn ? "" : ` (turn ${turn})`}`);
  return quotes.length > 0 ? [styled("dim", wrapped(`Read from: ${[...new Set(quotes)].join(", ")}`, "  "))] : [];
}

function bullets(lines: readonly string[]): string[] {
  return lines.map((line) => wrapped(line, "  - "));
}

function option({ name, text, context, citations, levelOfEvidence, condition }: Recommendation, index: number): string {
  const title = `${name}${levelOfEvidence ? ` (level of evidence ${levelOfEvidence})` : ""}`;
  const lines = [
    styled("bold", wrapped(title, `  ${index + 1}. `)),
    ...(condition ? [wrapped(`${condition} only. The case does not show that this holds.`, "     ")] : []),
    wrapped(`“${text}” ${marks(citations)}`, "     "),
    ...(context ? [styled("dim", wrapped(`Context: “${context}”`, "     "))] : []),
  ];
  return lines.join("\n");
}

function answerSections(answer: Answer, evidence: readonly Evidence[], turn: number): string[] {
  const restated = (statements: readonly Statement[]) => [...prose(statements), ...readFrom(statements, turn)];
  return [
    ...section("Findings", restated(answer.findings)),
    ...section("Diagnostic validation", restated(answer.validation)),
    ...section("Staging", restated(answer.staging)),
    ...section(
      answer.conclusion ? "Management options" : "What the sources say",
      answer.recommendations.map(option),
      "\n\n",
    ),
    ...section("Recommendation", prose(answer.conclusion ? [answer.conclusion] : [])),
    ...section("Not for this patient", bullets(answer.notApplicable.map(({ name, reason }) => `${name}: ${reason}`))),
    ...section("Not given, and could change the answer", bullets(answer.missing)),
    ...section("Warnings", bullets(answer.warnings)),
    ...section(
      "Sources",
      referencesOf(answer, evidence).map(({ id, text }) => wrapped(text, `  [${id}] `)),
    ),
  ];
}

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

function heading({ patient, status, routing, confidence, evidence }: Consultation): string {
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
    ...(evidence.some(({ sample }) => sample)
      ? [styled("yellow", "SAMPLE LIBRARY: model-written, not for patient care.")]
      : []),
  ];
  return lines.join("\n");
}

export function consultationText(consultation: Consultation): string {
  const { answer, declined, review, evidence, notice } = consultation;
  return [
    heading(consultation),
    ...(review ? [reviewLines(review)] : []),
    ...(declined ? [wrapped(declined.message)] : []),
    ...(answer ? [...answerSections(answer, evidence, consultation.case.turn), styled("dim", wrapped(notice))] : []),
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
