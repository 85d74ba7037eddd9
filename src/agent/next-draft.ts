import type { Answer, Tier } from "../domain/consultation/answer.js";
import type { Grounds, ModelBrief, ModelSpecialist, Specialist } from "../domain/consultation/specialist.js";
import type { ToolReport } from "../domain/consultation/toolbox.js";
import { hasCode, type OncoAgentError } from "../domain/errors.js";
import type { Calling } from "../domain/models/model-call.js";
import { languageOf } from "../domain/text/language.js";
import { MODEL_DECLINED } from "./review-policy.js";
import { MOST_REDRAFTS } from "./routes.js";
import { type State, written } from "./state.js";
import { toolFindings } from "./tool-findings.js";

export interface Specialists {
  /** The quoting one. */
  specialist: Specialist;
  tiers?: Partial<Record<Tier, ModelSpecialist>>;
}

const IN_ENGLISH = {
  en: [],
  es: ["This answer is in English, the only language that its checks read. (Solo se puede verificar en inglés.)"],
  zh: ["This answer is in English, the only language that its checks read. （目前只能核查英文回答。）"],
};

export function groundsIn(state: State): Grounds {
  const { audience, charts } = written(state.turn);
  const { toolResults } = toolFindings(state);
  return {
    facts: written(state.facts),
    retrieval: written(state.retrieval),
    audience,
    chart: charts?.whole,
    toolResults,
  };
}

export function briefIn(state: State): ModelBrief {
  const { text, history = [] } = written(state.turn);
  return { ...groundsIn(state), objections: state.critiques.flatMap(({ objections }) => objections), text, history };
}

function withWarnings(draft: Answer, added: readonly string[]): Answer {
  return { ...draft, warnings: [...draft.warnings, ...added] };
}

/** A draft, or why the model is done. */
async function byModel(model: ModelSpecialist, state: State, calling: Calling): Promise<Answer | string> {
  const brief = briefIn(state);
  const unchecked = brief.objections.find(({ isFinal }) => isFinal);
  if (unchecked) return `its draft could not be checked. ${unchecked.detail ?? unchecked.problem}`;
  const { disagreements = [], extracts = [] } = written(state.retrieval);
  if (disagreements.length > 0) return "sources that disagree are shown in their own words.";
  if (extracts.length > 0) return "a drug's label is shown in its own words.";
  if (state.drafts.length > MOST_REDRAFTS) return "none of its drafts passed the checks.";
  try {
    return (await model.draft(brief, calling)) ?? MODEL_DECLINED;
  } catch (error) {
    if (!hasCode(error, "model_unavailable", "model_reply_invalid")) throw error;
    return `it gave no usable reply. ${(error as OncoAgentError).message}`;
  }
}

/** Before its first draft, the tier's model may ask for tools. */
export async function askedByModel(state: State, { tiers }: Specialists, calling: Calling): Promise<ToolReport[]> {
  const model = state.drafts.length === 0 ? tiers?.[written(state.routing).tier] : undefined;
  return (await model?.useTools?.(briefIn(state), calling)) ?? [];
}

/** From the tier's model while it answers and has redrafts left, and then from the quoting specialist. */
export async function nextDraft(
  state: State,
  { specialist, tiers }: Specialists,
  calling: Calling,
): Promise<{ draft: Answer; failover?: string }> {
  const { tier } = written(state.routing);
  const model = tiers?.[tier];
  const attempt = model && (state.failover ?? (await byModel(model, state, calling)));
  const language = model ? IN_ENGLISH[languageOf(written(state.turn).text)] : [];
  if (typeof attempt === "object") return { draft: withWarnings(attempt, language) };

  const objections = state.critiques
    .filter((_, index) => state.drafts[index]?.author?.kind !== "model")
    .flatMap((critique) => critique.objections);
  const quoted = await specialist.draft({ ...groundsIn(state), objections });
  if (attempt === undefined) return { draft: quoted };
  const marked = withWarnings(quoted, [
    `This is quoted, not written by the Tier ${tier} model: ${attempt}`,
    ...language,
  ]);
  return { draft: marked, ...(state.failover === undefined && { failover: attempt }) };
}
