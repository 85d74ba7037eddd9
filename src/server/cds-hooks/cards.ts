import { randomUUID } from "node:crypto";
import type { OrderFindings, RecordFindings, ViewFindings } from "../../app/types/hooks.js";
import type { Alert, Severity } from "../../domain/case/alerts.js";
import { alertHeading } from "../../domain/tools/tool-text.js";
import type { ServerFault } from "../faults.js";
import { type Card, cardOn, type Suggestion } from "./card.js";
import { fhirIdSchema } from "./requests.js";

const INDICATORS: Record<Severity, Card["indicator"]> = {
  emergency: "critical",
  major: "critical",
  moderate: "warning",
  unknown: "warning",
  minor: "info",
};

const NOT_SAFE = "The lack of a finding on these does not mean that there is none.";

const OUTCOMES = {
  answered: "was answered",
  needs_review: "waits for a reviewer",
  declined: "was declined",
} as const;

/** A card can be accepted only by a suggestion. This one is offered, and not recommended. */
function removals({ drugs }: Alert, orders: OrderFindings["orders"]): Suggestion[] {
  return orders.flatMap(({ resource: { resourceType, id }, drugs: ordered }) => {
    if (!fhirIdSchema.safeParse(id).success || !ordered.some((drug) => drugs.includes(drug))) return [];
    const label = `Remove the order of ${ordered.join(" and ")}`;
    const action = { type: "delete", description: label, resourceId: `${resourceType}/${id}` } as const;
    return [{ uuid: randomUUID(), label, actions: [action] }];
  });
}

function alertCard(alert: Alert, orders: OrderFindings["orders"]): Card {
  return cardOn(alert.kind, {
    summary: alertHeading(alert),
    indicator: INDICATORS[alert.severity],
    paragraphs: [alert.text, `Source: ${alert.source}`],
    suggestions: removals(alert, orders),
  });
}

function uncheckedCards(summary: string, paragraphs: readonly string[]): Card[] {
  if (paragraphs.length === 0) return [];
  return [cardOn("unchecked", { summary, indicator: "warning", paragraphs: [...paragraphs, NOT_SAFE] })];
}

/** A card for each finding, one for all the drugs that are not covered, and one for all the `gaps` in what was read. */
export function findingCards(findings: RecordFindings & Partial<OrderFindings>, gaps: readonly string[]): Card[] {
  const { alerts, skipped, orders = [] } = findings;
  const unchecked = alerts.filter(({ kind }) => kind === "unchecked");
  return [
    ...alerts.filter(({ kind }) => kind !== "unchecked").map((alert) => alertCard(alert, orders)),
    ...uncheckedCards(
      unchecked.map(({ title }) => title).join("; "),
      unchecked.map(({ text }) => text),
    ),
    ...uncheckedCards("Part of the record was not checked, so a finding may be missing", [...gaps, ...skipped]),
  ];
}

export function failureCard({ message }: ServerFault): Card {
  const paragraphs = [message, "Nothing was checked. This does not mean that there is nothing to find."];
  return cardOn("check_failed", { summary: "Not checked: the safety checks failed", indicator: "warning", paragraphs });
}

/** It tells that there is a consultation, and nothing of what that says. The pages ask who follows a link. */
export function consultationCards({ latest, link }: ViewFindings, base: string): Card[] {
  const links = [
    ...(latest ? [{ label: `Open ${latest.patient} in OncoAgent`, url: `${base}/patients/${latest.patient}` }] : []),
    // A browser sends no fragment, so no proxy logs it.
    ...(link ? [{ label: "Consult on this record", url: `${base}/record#${link}` }] : []),
  ].map((named) => ({ ...named, type: "absolute" as const }));
  if (links.length === 0) return [];
  const summary = latest
    ? `The consultation of ${latest.createdAt.slice(0, 10)} on this patient ${OUTCOMES[latest.status]}`
    : "Ask OncoAgent what the guidelines say for this patient";
  const paragraphs = [
    ...(latest ? ["It opens for the clinician who asked, and for those with whom it is shared."] : []),
    ...(link ? ["The record goes to OncoAgent without its identifiers. That link lasts for an hour."] : []),
  ];
  return [cardOn("consultation", { summary, indicator: "info", paragraphs, links })];
}
