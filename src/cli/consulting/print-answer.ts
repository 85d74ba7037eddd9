import { referencesOf } from "../../answer/references.js";
import { SETTING_NAMES } from "../../applicability/setting.js";
import { type Answer, type Recommendation, STRENGTH_NAMES, type Statement } from "../../domain/consultation/answer.js";
import { studyText } from "../../domain/consultation/audience.js";
import type { Consultation } from "../../domain/consultation/consultation.js";
import { gradeText } from "../../domain/library/grade-text.js";
import { capitalised } from "../../domain/text/wording.js";
import { alertHeading } from "../../domain/tools/tool-text.js";
import { styled, wrapped } from "../shell/terminal.js";
import { toolSection } from "./print-tools.js";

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

const UNDER_OPTION = "     ";

function option(offered: Recommendation, number: number): string {
  const { name, text, context, citations, levelOfEvidence, condition, strength, wording, study } = offered;
  const grades = [strength && STRENGTH_NAMES[strength], levelOfEvidence && gradeText(levelOfEvidence)];
  const graded = grades.filter(Boolean).join("; ");
  const lines = [
    ...(offered.alerts ?? []).map((alert) => `! ${alertHeading(alert)}`),
    condition && `${condition} only. The case does not show that this holds.`,
    `${wording ? text : `“${text}”`} ${marks(citations)}`,
    ...(offered.contraindications ?? []).map((words) => `Contraindication: “${words}”`),
    study && `Study: ${studyText(study)}`,
  ];
  return [
    styled("bold", wrapped(graded ? `${name} (${graded})` : name, `  ${number}. `)),
    ...lines.flatMap((line) => (line ? wrapped(line, UNDER_OPTION) : [])),
    ...(context ? [styled("dim", wrapped(`${wording ? "Source" : "Context"}: “${context}”`, UNDER_OPTION))] : []),
  ].join("\n");
}

/** Each keeps the number of its rank. Lines of therapy stand apart, where there is more than one. */
function options(offered: readonly Recommendation[]): string[] {
  const lines = [...new Set(offered.map(({ line }) => line ?? null))];
  const isSplit = lines.filter(Boolean).length > 1;
  const printed = offered.map((one, index) => ({ line: one.line ?? null, text: option(one, index + 1) }));
  if (!isSplit) return printed.map(({ text }) => text);
  return lines.flatMap((line) => [
    `  ${line ? capitalised(SETTING_NAMES[line]) : "Line not stated"}:`,
    ...printed.filter((one) => one.line === line).map(({ text }) => text),
  ]);
}

export function answerSections(answer: Answer, consultation: Consultation): string[] {
  const { evidence, audience, checks } = consultation;
  const { guide } = answer;
  const restated = (statements: readonly Statement[]) => [
    ...prose(statements),
    ...readFrom(statements, consultation.case.turn),
  ];
  const validation = (heading?: string): Statement[] =>
    answer.validation.filter((said) => (said.basis === "passage" ? said.heading : undefined) === heading);
  const sources = referencesOf(answer, evidence, audience).flatMap(({ id, text, works = [] }) => [
    wrapped(text, `  [${id}] `),
    ...works.map((work) => wrapped(work, "       - ")),
  ]);
  return [
    ...section("Findings", restated(answer.findings)),
    ...section("Diagnostic validation", restated(validation())),
    ...section("Diagnostic criteria", prose(validation("criteria"))),
    ...section("Differential", prose(validation("differential"))),
    ...section("Staging", restated(answer.staging)),
    ...section(
      answer.conclusion ? "Management options" : "What the sources say",
      options(answer.recommendations),
      "\n\n",
    ),
    ...section("Recommendation", prose(answer.conclusion ? [answer.conclusion] : [])),
    ...toolSection(consultation),
    ...section("Not for this patient", bullets(answer.notApplicable.map(({ name, reason }) => `${name}: ${reason}`))),
    ...section("Not given, and could change the answer", bullets(answer.missing)),
    ...section("What the words mean", bullets(guide?.terms.map(({ term, meaning }) => `${term}: ${meaning}`) ?? [])),
    ...section("When to seek care", bullets(guide?.seekCare ?? [])),
    ...section("Warnings", bullets(answer.warnings)),
    ...section("Notes from the checks", bullets(checks?.at(-1)?.notes ?? [])),
    ...section("Sources", sources),
  ];
}
