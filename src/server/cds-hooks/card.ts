import { CARD_TOPICS, type CardTopic, cardId } from "../../domain/consultation/card-ids.js";
import { OVERRIDE_REASONS } from "../../domain/stores/card-feedback.js";
import { oneLine } from "../../domain/text/wording.js";

export const REASON_SYSTEM = "urn:oncoagent:override-reason";
const TOPIC_SYSTEM = "urn:oncoagent:card-topic";
/** The specification asks for fewer than 140 characters. */
const LONGEST_SUMMARY = 139;

interface Coding {
  system: string;
  code: string;
  display: string;
}

export interface Suggestion {
  uuid: string;
  label: string;
  actions: { type: "delete"; description: string; resourceId: string }[];
}

export interface Card {
  uuid: string;
  summary: string;
  detail: string;
  indicator: "info" | "warning" | "critical";
  source: { label: string; topic: Coding };
  suggestions?: Suggestion[];
  selectionBehavior?: "any";
  overrideReasons?: Coding[];
  links?: { label: string; url: string; type: "absolute" }[];
}

/** A paragraph that GitHub's Markdown shows as it is. It links a bare e-mail address even where that is escaped. */
function inert(text: string): string {
  return oneLine(text)
    .replace(/[\\`*_[\]<>&~|#!]|^[-+=]|(?<=^\d{1,9})[.)]|:(?=\/\/)|(?<=www)\./gi, "\\$&")
    .replaceAll("@", "＠");
}

function shortened(text: string): string {
  const line = oneLine(text);
  // Without half of a surrogate pair at the cut.
  return line.length <= LONGEST_SUMMARY ? line : `${line.slice(0, LONGEST_SUMMARY - 1).replace(/\p{Cs}$/u, "")}…`;
}

interface Content extends Pick<Card, "summary" | "indicator" | "links" | "suggestions"> {
  /** Plain text. There must be at least one. */
  paragraphs: readonly string[];
}

/** The specification forbids an empty list. */
export function cardOn(topic: CardTopic, { summary, indicator, paragraphs, links, suggestions }: Content): Card {
  const reasons = Object.entries(OVERRIDE_REASONS).map(([code, display]) => ({ system: REASON_SYSTEM, code, display }));
  return {
    uuid: cardId(topic),
    summary: shortened(summary),
    detail: paragraphs.map(inert).join("\n\n"),
    indicator,
    source: { label: "OncoAgent", topic: { system: TOPIC_SYSTEM, code: topic, display: CARD_TOPICS[topic] } },
    ...(suggestions?.length && { suggestions, selectionBehavior: "any" }),
    ...(links?.length ? { links } : { overrideReasons: reasons }),
  };
}
