import { z } from "zod";
import { answerKind, type CaseFacts } from "../../domain/case/case-facts.js";
import { languageOf } from "../../domain/text/language.js";
import type { ByTool, FusionContext, ToolAnswer } from "../../domain/tools/fusion.js";
import { spreadConfidence } from "../../domain/tools/tool-state.js";
import type { Standing, ToolGroup, Weighed } from "../../domain/tools/trust.js";
import { weigh } from "../../fusion/fuse.js";
import { neutralPolicy } from "../../fusion/policy.js";
import type { ToolRunner } from "../../tools/runner.js";
import { LOCAL_TIMEOUT_SECONDS, type Tool } from "../../tools/tool.js";
import type { Fusion } from "./fusion.js";

/** Best first. */
export type Scored = readonly { id: number; score: number }[];

type Method = Exclude<keyof Fusion, "authority">;

interface Search {
  find(): Promise<Scored>;
  depth: number;
}

/** Confidence and likeness go by the head of a ranking, so that they mean the same at any depth. */
const HEAD = 10;
const LONG_QUESTION_WORDS = 40;

function retrieverTool(method: Method, title: string): Tool<Search, Scored> & { method: Method } {
  return {
    method,
    name: `search-${method}`,
    title,
    source: "The library",
    group: "retrievers",
    kind: "retriever",
    place: "local",
    timeoutSeconds: LOCAL_TIMEOUT_SECONDS,
    // A search costs little, and a pause would hold answers after the embedder is back.
    neverPaused: true,
    run: ({ find }) => find(),
    reply: z.array(z.object({ id: z.number(), score: z.number() })),
    rate: (found, { depth }) => ({
      confidence: spreadConfidence(found.slice(0, HEAD).map(({ score }) => score)),
      fit: Number(found.length > 0),
      completeness: Math.min(1, found.length / Math.min(HEAD, depth)),
      freshness: 1,
    }),
  };
}

export const RETRIEVER_TOOLS = [
  retrieverTool("vector", "Search by vectors"),
  retrieverTool("text", "Search by words (BM25)"),
  retrieverTool("concepts", "Search by concepts"),
];

export const RETRIEVERS: ToolGroup = {
  name: "retrievers",
  title: "Retrievers",
  firstPolicy: () =>
    neutralPolicy({ tools: RETRIEVER_TOOLS, context: ["factual", "workup", "namesCancer", "english", "length"] }),
};

function contextOf(facts: CaseFacts): FusionContext {
  const { text } = facts.question;
  return {
    factual: answerKind(facts) === "factual",
    workup: answerKind(facts) === "workup",
    namesCancer: facts.cancer !== null,
    english: languageOf(text) === "en",
    length: Math.min(1, text.split(/\s+/).length / LONG_QUESTION_WORDS),
  };
}

/** From 0 for a retriever's last to 1 for its best. */
function scaled(found: Scored): Map<number, number> {
  const [best, worst] = [found[0]?.score ?? 0, found.at(-1)?.score ?? 0];
  return new Map(found.map(({ id, score }) => [id, best === worst ? 1 : (score - worst) / (best - worst)]));
}

/** The three retrievers, for one question. Its first search settles how the attention scales their weights. */
export class RetrieverGroup {
  /** Those that failed in any search. */
  readonly failed = new Set<(typeof RETRIEVER_TOOLS)[number]>();
  private first: Pick<Weighed, "answers" | "weights"> | undefined;
  private readonly searches: { tool: string; scores: Map<number, number> }[] = [];
  private readonly context: FusionContext;

  constructor(
    private readonly runner: ToolRunner,
    private readonly standing: Standing,
    private readonly fusion: Fusion,
    facts: CaseFacts,
  ) {
    this.context = contextOf(facts);
  }

  /** The weight and the scaled scores of each retriever that is turned on, and found something. */
  async search(
    finders: Record<Method, Search["find"]>,
    depth: number,
  ): Promise<{ weight: number; scores: Map<number, number> }[]> {
    const answers: ToolAnswer[] = [];
    const found = [];
    for (const tool of RETRIEVER_TOOLS.filter(({ method }) => this.fusion[method] > 0)) {
      const { output, state } = await this.runner.call(tool, { find: finders[tool.method], depth });
      answers.push({
        tool: tool.name,
        state,
        ...(output && { ranking: output.slice(0, HEAD).map(({ id }) => String(id)) }),
      });
      if (!output) this.failed.add(tool);
      else if (output.length > 0) found.push({ tool: tool.name, method: tool.method, scores: scaled(output) });
    }
    this.first ??= { answers, weights: weigh(this.standing.policy, this.context, answers)?.weights ?? {} };
    this.searches.push(...found);
    return found.map(({ tool, method, scores }) => ({ weight: this.fusion[method] * this.scaleOf(tool), scores }));
  }

  /** For the monitor and for learning. `shown` are the ids of the passages that the answer rests on. */
  weighed(shown: readonly number[]): { weighed?: Weighed } {
    if (!this.first) return {};
    const { policy, setAside } = this.standing;
    const answered = Object.keys(this.first.weights);
    const each = (of: (tool: string) => number): ByTool => Object.fromEntries(answered.map((tool) => [tool, of(tool)]));
    const backing = (tool: string, id: number): number =>
      Math.max(0, ...this.searches.map((search) => (search.tool === tool && search.scores.get(id)) || 0));
    const weighed = {
      group: RETRIEVERS.name,
      policy: policy.version,
      context: this.context,
      ...this.first,
      ...(setAside !== null && { fixedWeights: each(() => 1 / answered.length) }),
      ...(shown.length > 0 && {
        support: each((tool) => shown.reduce((sum, id) => sum + backing(tool, id), 0) / shown.length),
      }),
    };
    return { weighed };
  }

  /** Equal attention leaves α, β and BM25's weight as the settings have them. So does a policy that is set aside. */
  private scaleOf(tool: string): number {
    const weights = this.standing.setAside === null ? (this.first?.weights ?? {}) : {};
    const weight = weights[tool];
    return weight === undefined ? 1 : weight * Object.keys(weights).length;
  }
}
