import type { Audience, Author, Decision, Decline, Setting, Strength, Wording } from "../api/types.js";
import { moment } from "../ui/format.js";

export const STRENGTHS: Record<Strength, string> = {
  recommended: "Recommended",
  mayBeConsidered: "May be considered",
  notRecommended: "Source advises against the treatment",
};

export const SETTINGS: Record<Setting, string> = {
  neoadjuvant: "Neoadjuvant",
  adjuvant: "Adjuvant",
  firstLine: "First line",
  maintenance: "Maintenance",
  laterLine: "Later line",
};

export const AUDIENCES: Record<Audience, string> = {
  clinician: "For a clinician",
  patient: "For a patient",
  researcher: "For a researcher",
};

export const WORDINGS: Record<Wording, string> = { model: "Model’s words", reviewer: "Reviewer’s words" };

export const DECLINES: Record<Decline["code"], string> = {
  out_of_scope: "This is outside what OncoAgent answers",
  not_in_library: "The library does not cover this",
  no_evidence: "No passage answers this",
  low_confidence: "The evidence is too weak to answer",
  failed_checks: "No draft passed the checks",
  rejected: "The reviewer rejected the draft",
};

export function authorName(author: Author | undefined): string {
  if (author?.kind === "reviewer") return `Edited by the reviewer, ${author.name}`;
  if (author?.kind !== "model") return "Quoted from the sources";
  return `Written by ${author.model}${author.endpoint === "second" ? " (second endpoint)" : ""}`;
}

export function decisionText({ verdict, reviewer, decidedAt }: Decision): string {
  return `${verdict === "approved" ? "Approved" : "Rejected"} by ${reviewer}, ${moment(decidedAt)}`;
}

export const conditionText = (condition: string): string =>
  `${condition} only. The case does not show that this holds.`;
