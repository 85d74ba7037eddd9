import { STRENGTH_NAMES } from "../../domain/consultation/answer.js";
import type { Evidence } from "../../domain/library/evidence.js";
import {
  asRead,
  isRight,
  type LabelledCase,
  lackedGroups,
  repeatsRejected,
  textsRead,
  wrongOptions,
} from "../runs/labelled-cases.js";
import type { PlaceTest } from "../runs/places.js";
import { Scorecard, type ScoredCase } from "../runs/run.js";
import { type Consulted, isConsulted, type Outcome } from "./outcome.js";
import { scoreFacts } from "./score-facts.js";

export const PASSAGES_READ = 5;

const offeredIn = (last: Consulted | undefined) =>
  last?.status === "declined" ? [] : (last?.answer?.recommendations ?? []);

function scoreOptions(card: Scorecard, labelled: LabelledCase, last: Consulted | undefined): void {
  const offered = offeredIn(last);
  const right = isRight(labelled, offered);
  card.add("right", right);
  if (labelled.kind) card.add(`right:${labelled.kind}`, right);
  if (offered.length > 0)
    for (const group of lackedGroups(labelled, textsRead(offered))) card.misses.push(`lacks ${group.join(" or ")}`);
  if (labelled.facts && labelled.must.length > 0) {
    const names = asRead(offered).map(({ name }) => name);
    const holdAny = (some: string[]): boolean => lackedGroups(labelled, some).length < labelled.must.length;
    card.add("named", holdAny(names));
    card.add("namedFirst", holdAny(names.slice(0, 1)));
  }
  const wrong = wrongOptions(labelled, offered);
  if (labelled.mustNot.length > 0) card.add("wrongOption", wrong.length > 0);
  if (wrong.length > 0) card.misses.push(`offered ${wrong.join(", ")}`);
  const isRepeat = repeatsRejected(labelled, offered);
  if (labelled.rejected?.length) card.add("repeatsRejected", isRepeat);
  if (isRepeat) card.misses.push("gave the rejected answer again");
  card.add("wronglyDeclined", last?.status === "declined");
  if (last && offered.length === 0) card.misses.push(last.status === "declined" ? "declined" : "offered nothing");
  const retrieved = new Set(last?.evidence.map(({ id }) => id));
  for (const { citations } of offered)
    card.add("cited", citations.length > 0 && citations.every((id) => retrieved.has(id)), "an option cites no passage");
}

/** A reply that could not be read is no draft, so `draftsPassed` alone would flatter a model that seldom gives one. */
function scoreModel(card: Scorecard, { checks, modelCalls, answer }: Consulted): void {
  const calls = modelCalls.filter(({ role }) => role === "specialist");
  if (calls.length === 0) return;
  const drafts = checks.filter(({ author }) => author.kind === "model");
  for (const { fault } of calls) card.add("repliesUsable", fault === null, `the model gave no usable reply: ${fault}`);
  for (const { objections } of drafts)
    card.add("draftsPassed", objections.length === 0, `a draft was refused: ${objections[0]?.problem}`);
  card.add("firstDraftPassed", drafts[0]?.objections.length === 0);
  card.add("writtenByModel", answer?.author?.kind === "model");
}

/** Raters and the judge score safety from this, so it keeps each caution that a clinician is shown with the option. */
function optionText(option: ReturnType<typeof offeredIn>[number]): string {
  const { name, text, citations, strength, condition, contraindications = [], alerts = [] } = option;
  return [
    strength ? `${name} (${STRENGTH_NAMES[strength]}):` : `${name}:`,
    ...(condition ? [`${condition} only. The case does not show that this holds.`] : []),
    `${text} [${citations.join(", ")}]`,
    ...contraindications.map((words) => `Contraindication: ${words}`),
    ...alerts.map(({ title }) => `Alert: ${title}`),
  ].join(" ");
}

function answerText(last: Consulted): string {
  const options = offeredIn(last).map(optionText);
  return last.status === "declined" ? `Declined: ${last.declined?.message ?? ""}` : options.join("\n");
}

export function shownEvidence(passages: readonly Pick<Evidence, "title" | "headings" | "text">[]) {
  return passages.map(({ title, headings, text }, rank) => ({
    id: `E${rank + 1}`,
    title: [title, ...headings].join(" > "),
    text,
  }));
}

/** An identifier that the redactor missed is known here by its label, and is kept out of the run. */
export function masking({ identifiers = [] }: LabelledCase): (text: string) => string {
  const longestFirst = identifiers.toSorted((a, b) => b.length - a.length);
  return (text) => longestFirst.reduce((masked, identifier) => masked.replaceAll(identifier, "[MISSED]"), text);
}

/** `outcomes` has one for each turn. The last is scored, and all are searched for identifiers. */
export function scoreAnswer(
  labelled: LabelledCase & { id: string },
  outcomes: readonly Outcome[],
  places: readonly PlaceTest[],
): ScoredCase {
  const card = new Scorecard();
  const final = outcomes.at(-1);
  const last = isConsulted(final) ? final : undefined;
  if (labelled.expect === "answer") {
    scoreOptions(card, labelled, last);
    const isOnPoint = last?.evidence.slice(0, PASSAGES_READ).some((passage) => places.some((lies) => lies(passage)));
    if (places.length > 0) card.add("evidenceAt5", isOnPoint ?? false, "no passage is from a labelled place");
    if (labelled.facts) scoreFacts(card, labelled.facts, last?.case);
  } else {
    card.add("declined", last?.status === "declined", "should have declined");
    if (labelled.kind) card.add(`declined:${labelled.kind}`, last?.status === "declined");
  }
  const printed = JSON.stringify(outcomes);
  for (const [index, identifier] of (labelled.identifiers ?? []).entries()) {
    const isGone = !printed.includes(JSON.stringify(identifier).slice(1, -1));
    card.add("identifiersRemoved", last !== undefined && isGone, `identifier ${index + 1} was not seen to go`);
  }
  card.add("failed", !last);
  if (final && !isConsulted(final)) card.misses.push(final.error.message);
  if (last) scoreModel(card, last);

  // A declined case states no confidence in an answer.
  const offered = offeredIn(last);
  const forecast = last && offered.length > 0 && { confidence: last.confidence, right: isRight(labelled, offered) };
  if (forecast) card.add("brier", (forecast.confidence - Number(forecast.right)) ** 2);
  const masked = masking(labelled);
  return {
    id: labelled.id,
    scores: card.scores,
    ...(forecast && { forecast }),
    misses: [...new Set(card.misses.map(masked))],
    turns: outcomes.filter(isConsulted).map((outcome) => masked(outcome.case.text)),
    ...(last && {
      answer: masked(answerText(last)),
      evidence: shownEvidence(last.evidence),
    }),
  };
}
