import { briefIn } from "../agent/next-draft.js";
import { createNodes } from "../agent/nodes.js";
import type { State, Turn } from "../agent/state.js";
import { chatModelsFor } from "../app/chat-models.js";
import { chartsOf } from "../app/consulting/thread-charts.js";
import type { Home } from "../app/home.js";
import type { DraftingParts, Parts } from "../app/parts.js";
import { DEFAULT_CONTEXT_TOKENS, servedName } from "../chat/settings.js";
import type { RedactedText } from "../domain/case/redacted-text.js";
import type { Answer } from "../domain/consultation/answer.js";
import type { Retrieval } from "../domain/consultation/retrieval.js";
import type { ModelBrief } from "../domain/consultation/specialist.js";
import { OncoAgentError } from "../domain/errors.js";
import type { Evidence } from "../domain/library/evidence.js";
import type { ChatModel } from "../domain/models/chat.js";
import { isOutage } from "../retrieval/recall/outages.js";
import type { Dropped } from "./record.js";

/** What examples are made with. */
export interface School extends DraftingParts {
  parts: Parts;
  /** The Tier 2 model. Without one, the quoting specialist teaches. */
  teacher: { name: string; chat: ChatModel; contextTokens: number } | undefined;
  /** Of the tier that will be tuned. It decides how full a prompt is, as it does in a consultation. */
  contextTokens: number;
  /** Notes on the terms of use, by document id. */
  licences: ReadonlyMap<string, string | null>;
}

/** All that a tier's model would be given for one case. */
export interface Lesson {
  brief: ModelBrief;
  quoted: Answer;
}

export async function openSchool({ parts, settings, stores }: Home, contextTokens?: number): Promise<School> {
  await parts.annotator().refresh();
  const { tier1, tier2 } = settings.chat;
  const chat = chatModelsFor(settings.chat, process.env).tiers[2];
  return {
    ...(await parts.drafting()),
    parts,
    teacher: tier2 && chat && { name: servedName(tier2), chat, contextTokens: tier2.contextTokens },
    contextTokens: contextTokens ?? tier1?.contextTokens ?? DEFAULT_CONTEXT_TOKENS,
    licences: new Map((await stores.library.documents()).map(({ id, licence }) => [id, licence])),
  };
}

/** For passages that no search has to find. */
export function retrievalOf(query: string, evidence: Evidence[]): Retrieval {
  const nothingElse = { notApplicable: [], missing: [], ruledOut: [], flags: [], declined: null };
  return { queries: [query], evidence, confidence: 1, ...nothingElse };
}

export function firstTurn(school: School, text: RedactedText): Turn {
  const charts = chartsOf([], { text, earlier: null }, school.terminology.core);
  return { text, earlier: null, tier: null, audience: "clinician", charts };
}

/** Runs a consultation's own nodes up to the specialist, and stores nothing. A given `retrieval` takes the search's place. */
export async function briefFor(school: School, turn: Turn, retrieval?: Retrieval): Promise<ModelBrief> {
  const nodes = createNodes(async () => school);
  const unwritten = {
    facts: undefined,
    routing: undefined,
    failover: undefined,
    passed: undefined,
    decision: undefined,
  };
  const state: State = {
    ...unwritten,
    outcome: undefined,
    turn,
    retrieval,
    reports: [],
    drafts: [],
    critiques: [],
    calls: [],
  };
  Object.assign(state, await nodes.ingestion(state));
  Object.assign(state, await nodes.tools(state, {}));
  if (!retrieval) Object.assign(state, await nodes.correctiveRag(state, {}));
  const brief = briefIn(state);
  const outage = brief.retrieval.flags.find(isOutage);
  if (outage) throw new OncoAgentError("model_unavailable", `${outage} Run the command again to go on.`);
  return brief;
}

/** A case that would never reach a tier's model teaches it nothing. */
export async function lessonFor(school: School, brief: ModelBrief): Promise<Lesson | Dropped> {
  const { declined, disagreements = [], extracts = [] } = brief.retrieval;
  if (declined) return { dropped: `The search declines it (${declined.code}).` };
  if (disagreements.length + extracts.length > 0) return { dropped: "Its answer is only ever quoted." };
  const quoted = await school.specialist.draft(brief);
  return quoted.recommendations.length > 0 ? { brief, quoted } : { dropped: "The passages offer it nothing." };
}
