import { referenceTo } from "../../answer/references.js";
import type { Alert } from "../../domain/case/alerts.js";
import {
  type Answer,
  authorName,
  type Recommendation,
  STRENGTH_NAMES,
  type Statement,
  statementsOf,
} from "../../domain/consultation/answer.js";
import { studyText } from "../../domain/consultation/audience.js";
import { NOT_CHECKED } from "../../domain/consultation/cautions.js";
import type { Consultation } from "../../domain/consultation/consultation.js";
import type { Reference } from "../../domain/library/evidence.js";
import { gradeText } from "../../domain/library/grade-text.js";
import { oneLine } from "../../domain/text/wording.js";
import { alertHeading, reportedResult } from "../../domain/tools/tool-text.js";
import type { Report } from "../types/views.js";

export type Released = Consultation & { answer: Answer };

const minute = (time: string): string => `${time.slice(0, 10)} ${time.slice(11, 16)} UTC`;

interface Section {
  title: string;
  lines: string[];
}

export type Heading = Omit<Report, "consultation" | "text">;

function section(title: string, given: readonly (string | false | null | undefined)[]): Section[] {
  const lines = given.flatMap((line) => (line ? oneLine(line) : []));
  return lines.length > 0 ? [{ title, lines }] : [];
}

function sentence(said: Statement): string {
  if (said.basis !== "passage") return said.text;
  return `${said.text}${said.wording ? ` (${said.wording}'s words)` : ""} [${said.citations.join(", ")}]`;
}

function option(offered: Recommendation, index: number): string {
  const {
    name,
    text,
    citations,
    strength,
    levelOfEvidence,
    condition,
    wording,
    contraindications = [],
    study,
  } = offered;
  const grades = [strength && STRENGTH_NAMES[strength], levelOfEvidence && gradeText(levelOfEvidence)].filter(Boolean);
  const parts = [
    `${index + 1}. ${name}${grades.length > 0 ? ` (${grades.join("; ")})` : ""}.`,
    condition && `${condition} only.`,
    `${wording ? `${text} (${wording}'s words)` : `"${text}"`} [${citations.join(", ")}]`,
    ...contraindications.map((words) => `Contraindication: "${words}"`),
    study && `Study: ${studyText(study)}`,
  ];
  return parts.filter(Boolean).join(" ");
}

function finding(alert: Alert): string {
  const concerned = alert.options.length > 0 ? ` Concerns: ${alert.options.join("; ")}.` : "";
  return `${alertHeading(alert)}. ${alert.text}${concerned}`;
}

/** The stored references are those of the options. A sentence may cite another passage. */
export function referencesIn({ answer, evidence, references }: Released): Reference[] {
  const cited = statementsOf(answer).flatMap((said) => (said.basis === "passage" ? said.citations : []));
  return evidence.flatMap((passage) => {
    const { id } = passage;
    return (
      references.find((reference) => reference.id === id) ??
      (cited.includes(id) ? { id, text: referenceTo(passage) } : [])
    );
  });
}

function signOff({ review, answer, owner, createdAt }: Released): (string | null | undefined)[] {
  const decision = review?.decision;
  return [
    `Asked by ${owner} on ${minute(createdAt)}. ${authorName(answer.author)}.`,
    decision
      ? `Approved by ${decision.reviewer} on ${minute(decision.decidedAt)}.`
      : "Released without review. No clinician has signed it.",
    decision?.comment && `Comment: ${decision.comment}`,
  ];
}

export function reportSections(released: Released, { asked, cautions }: Heading): Section[] {
  const { answer, alerts, toolResults } = released;
  const { findings, validation, staging, conclusion, guide } = answer;
  const listed = (lines: readonly string[]): string[] => lines.map((line) => `- ${line}`);
  return [
    ...section("ALERTS", listed(alerts.map(finding))),
    ...section("CHANGED SINCE THIS ANSWER", cautions),
    ...section("AS ASKED", asked),
    ...section(
      "CASE",
      [findings, validation, staging].map((part) => part.map(sentence).join(" ")),
    ),
    ...section("RECOMMENDATION", [conclusion && sentence(conclusion)]),
    ...section(conclusion ? "OPTIONS" : "WHAT THE SOURCES SAY", answer.recommendations.map(option)),
    ...section("CALCULATIONS AND CHECKS", listed(toolResults.map(reportedResult))),
    ...section("NOT FOR THIS PATIENT", listed(answer.notApplicable.map(({ name, reason }) => `${name}: ${reason}`))),
    ...section("UNKNOWN, AND COULD CHANGE THE ANSWER", listed(answer.missing)),
    ...section("WHAT THE WORDS MEAN", listed(guide?.terms.map(({ term, meaning }) => `${term}: ${meaning}`) ?? [])),
    ...section("WHEN TO SEEK CARE", listed(guide?.seekCare ?? [])),
    ...section("WARNINGS", listed([...answer.warnings, NOT_CHECKED])),
    ...section(
      "REFERENCES",
      referencesIn(released).flatMap(({ id, text, works = [] }) => [`[${id}] ${text}`, ...listed(works)]),
    ),
    ...section("SIGN-OFF", signOff(released)),
  ];
}

export function reportText(released: Released, heading: Heading): string {
  const { id, patient, routing, confidence, notice } = released;
  const { title, label } = heading;
  return [
    `OncoAgent · ${title}: ${patient} · ${label}\nConsultation ${id} · Tier ${routing.tier} · confidence ${confidence.toFixed(2)}`,
    ...reportSections(released, heading).map(({ title, lines }) => [title, ...lines].join("\n  ")),
    notice,
  ].join("\n\n");
}
