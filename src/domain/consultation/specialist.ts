import type { CaseFacts } from "../case/case-facts.js";
import type { Chart } from "../case/chart.js";
import type { RedactedText } from "../case/redacted-text.js";
import type { Calling } from "../models/model-call.js";
import type { ToolResult } from "../tools/tools.js";
import type { Answer } from "./answer.js";
import type { Audience } from "./audience.js";
import type { Retrieval } from "./retrieval.js";
import type { ToolReport } from "./toolbox.js";

/** A fault that the critic found in a draft. */
export interface Objection {
  check: "format" | "safety" | "support";
  /** The name of the recommendation at fault, or null where it is the answer as a whole. */
  subject: string | null;
  /** In the critic's own words, so it may be shown to anyone. */
  problem: string;
  /** It may quote the draft, so it goes only to whoever wrote that. */
  detail?: string;
  /** The fault is a check that could not run, which no redraft would mend. */
  isFinal?: boolean;
}

export interface Critique {
  /** Empty for a draft that passes. */
  objections: Objection[];
  /** Worth knowing, and no reason to refuse. */
  notes?: string[];
  /** Each becomes a warning, and holds the answer for review. */
  flags?: string[];
  /** Of the tools that ran on the options of a draft that passes. */
  reports?: ToolReport[];
}

/** What a draft is written from, and checked against. */
export interface Grounds {
  facts: CaseFacts;
  retrieval: Retrieval;
  /** A clinician, unless it says otherwise. */
  audience?: Audience | undefined;
  chart?: Chart | undefined;
  toolResults?: readonly ToolResult[];
}

export interface Brief extends Grounds {
  /** Every objection to this specialist's earlier drafts of this turn. */
  objections: readonly Objection[];
}

export interface Specialist {
  readonly name: string;
  draft(brief: Brief): Promise<Answer>;
}

/** A turn of a thread, with the names of what its released answer offered. */
export interface EarlierTurn {
  text: RedactedText;
  offered: string[];
}

export interface ModelBrief extends Brief {
  text: RedactedText;
  /** Oldest first. */
  history: readonly EarlierTurn[];
}

export interface ModelSpecialist {
  /** Null where the model declines. Fails as its `ChatModel` does. */
  draft(brief: ModelBrief, calling: Calling): Promise<Answer | null>;
  /** Where its endpoint supports tool calls: runs those that it asks for. It fails only on the signal. */
  useTools?(brief: ModelBrief, calling: Calling): Promise<ToolReport[]>;
}

export interface Critic {
  check(draft: Answer, grounds: Grounds, calling?: Calling): Promise<Critique>;
}
