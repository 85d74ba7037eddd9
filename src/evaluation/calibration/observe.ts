import type { DraftingParts } from "../../app/parts.js";
import type { CaseFacts } from "../../domain/case/case-facts.js";
import type { RedactedText } from "../../domain/case/redacted-text.js";
import { OncoAgentError } from "../../domain/errors.js";
import type { Reranker } from "../../domain/models/encoders.js";
import type { OnProgress } from "../../domain/progress.js";
import type { Calibration } from "../../retrieval/confidence/confidence.js";
import { FITTED_WEIGHTS } from "../../retrieval/confidence/site-calibration.js";
import type { Fusion } from "../../retrieval/recall/fusion.js";
import { isOutage } from "../../retrieval/recall/outages.js";
import { isRight, type LabelledCase } from "../runs/labelled-cases.js";
import { isBeyondNoise } from "./noise.js";
import { isAnswered, type Trial, type Weights } from "./outcomes.js";

export interface ReadCase {
  labelled: LabelledCase;
  text: RedactedText;
  facts: CaseFacts;
}

/** Each to either side of its default. Smaller steps change hardly any case. */
const TRIED = { vector: [0.15, 0.9], concepts: [0.05, 0.4], authority: [0, 0.2] };

export function weightsToTry(fixed: readonly string[]): Weights[] {
  const free = FITTED_WEIGHTS.filter((name) => !fixed.includes(name));
  return free.flatMap((name) => TRIED[name].map((weight) => ({ [name]: weight })));
}

/** Other weights bring mostly the same passages, and the cross-encoder is most of a search's cost. */
function remembering(reranker: Reranker, logits: Map<string, number>): Reranker {
  return {
    identity: reranker.identity,
    async score(query, passages) {
      const keyOf = (passage: string): string => `${query}\0${passage}`;
      const fresh = passages.filter((passage) => !logits.has(keyOf(passage)));
      const scores = fresh.length > 0 ? await reranker.score(query, fresh) : [];
      for (const [index, passage] of fresh.entries()) logits.set(keyOf(passage), scores[index] ?? 0);
      return passages.map((passage) => logits.get(keyOf(passage)) ?? 0);
    },
  };
}

/** Tries cases with the gate open and no floor, so that any calibration can be judged afterwards. Nothing is stored. */
export class Observer {
  private readonly logits = new Map<string, number>();

  constructor(
    private readonly parts: Pick<DraftingParts, "retriever" | "specialist">,
    private readonly fusion: Fusion,
    private readonly defaults: Calibration,
    private readonly onProgress?: OnProgress,
  ) {}

  async trials(cases: readonly ReadCase[], weights: Weights, label: string): Promise<Trial[]> {
    const trials: Trial[] = [];
    for (const read of cases) {
      trials.push(await this.trial(read, weights));
      this.onProgress?.({ label, done: trials.length, total: cases.length });
    }
    return trials;
  }

  /** Weights that mend too few of the misses cannot win in any fold, so they are never tried on the other cases. */
  async promising(cases: readonly ReadCase[], first: readonly Trial[], candidates: readonly Weights[]) {
    const isMiss = (trial: Trial, { labelled }: ReadCase): boolean => {
      const answered = isAnswered(trial, this.defaults);
      return labelled.must.length > 0 ? !(answered && trial.isRight) : answered && trial.isRight === false;
    };
    const misses = cases.filter((read, index) => first[index] && isMiss(first[index], read));
    const kept: { weights: Weights; trials: Trial[] }[] = [];
    if (!isBeyondNoise(misses.length, 0, candidates.length)) return kept;
    for (const [index, weights] of candidates.entries()) {
      const label = `Trying other weights (${index + 1} of ${candidates.length})`;
      const again = await this.trials(misses, weights, label);
      const moved = misses.filter((read, own) => this.differs(again[own], first[cases.indexOf(read)]));
      if (isBeyondNoise(moved.length, 0, candidates.length))
        kept.push({ weights, trials: await this.trials(cases, weights, label) });
    }
    return kept;
  }

  private differs(...pair: (Trial | undefined)[]): boolean {
    const [one, other] = pair.map((trial) => (trial && isAnswered(trial, this.defaults) ? trial.isRight : null));
    return one !== other;
  }

  private async trial({ labelled, text, facts }: ReadCase, weights: Weights): Promise<Trial> {
    const { defaults } = this;
    const certain = { ...defaults.factual, intercept: Number.POSITIVE_INFINITY };
    const retriever = this.parts.retriever.with(({ reranker }) => ({
      fusion: { ...this.fusion, ...weights },
      calibration: { ...defaults, gate: Number.POSITIVE_INFINITY, floor: 0, factualFloor: 0, factual: certain },
      reranker: remembering(reranker, this.logits),
      aid: undefined,
    }));
    const retrieval = await retriever.retrieve(text, facts);
    const outage = retrieval.flags.find(isOutage);
    if (outage) throw new OncoAgentError("model_unavailable", `Nothing was fitted. ${outage}`);
    if (!retrieval.search) return { search: null, isRight: false };
    const { recommendations } = await this.parts.specialist.draft({ facts, retrieval, objections: [] });
    if (recommendations.length === 0) return { search: null, isRight: false };
    const passes = isRight(labelled, recommendations);
    return { search: retrieval.search, isRight: passes && labelled.must.length === 0 ? null : passes };
  }
}
