import { interrupt, type LangGraphRunnableConfig } from "@langchain/langgraph";
import { forAudience } from "../answer/audiences/audiences.js";
import { oldSourceWarnings } from "../answer/old-sources.js";
import { withAlerts } from "../answer/option-alerts.js";
import { referencesOf } from "../answer/references.js";
import { scoreComplexity } from "../cases/complexity.js";
import { readWithTerminology } from "../cases/read-with-terminology.js";
import { seemsAnotherPatient } from "../cases/same-patient.js";
import type { CaseFacts } from "../domain/case/case-facts.js";
import type { RedactedText } from "../domain/case/redacted-text.js";
import type { Audience } from "../domain/consultation/audience.js";
import type { Decision } from "../domain/consultation/consultation.js";
import type { Retrieval } from "../domain/consultation/retrieval.js";
import type { Critic, Critique, Objection } from "../domain/consultation/specialist.js";
import { alertsOf, type Toolbox } from "../domain/consultation/toolbox.js";
import type { Terminology } from "../domain/library/terminology.js";
import type { Calling, ModelCall } from "../domain/models/model-call.js";
import { declineOf, reasonsToHoldPanels } from "./declining.js";
import { askedByModel, groundsIn, nextDraft, type Specialists } from "./next-draft.js";
import { reasonsToHold, route } from "./review-policy.js";
import { checkedAnswer, type State, type Update, written } from "./state.js";
import { toolFlags } from "./tool-findings.js";

/** What drafts an answer. It is opened only when a node needs it, so that a review resumes without any model. */
export interface Drafting extends Specialists {
  retriever: {
    retrieve(text: RedactedText, facts: CaseFacts, calling: Calling, audience?: Audience): Promise<Retrieval>;
  };
  critic: Critic;
  toolbox: Toolbox;
  terminology: Terminology;
  /** An answer warns of a source that is older. */
  oldAfterYears?: number | undefined;
  /** Every answer carries these, and none is held for them. */
  warnings?: readonly string[];
}

const ANOTHER_PATIENT =
  "This turn seems to describe another patient than its thread does. If so, ask it in a new thread.";
const CRITIC_DOWN: Objection = { check: "format", subject: null, problem: "The critic could not run.", isFinal: true };

/** A node that may call a language model: a cancellation reaches the call, and the call is recorded. */
function withCalls(node: (state: State, calling: Calling) => Promise<Update>) {
  return async (state: State, { signal }: LangGraphRunnableConfig): Promise<Update> => {
    const calls: ModelCall[] = [];
    const update = await node(state, { signal, onCall: (call) => calls.push(call) });
    return { ...update, calls };
  };
}

async function critiqueOf(state: State, critic: Critic, calling: Calling): Promise<Critique> {
  try {
    return await critic.check(written(state.drafts.at(-1)), groundsIn(state), calling);
  } catch {
    calling.signal?.throwIfAborted();
    // The error is dropped, since it may quote the case. An unchecked draft is never released.
    return { objections: [CRITIC_DOWN] };
  }
}

export function createNodes(drafting: () => Promise<Drafting>) {
  return {
    async ingestion({ turn }: State): Promise<Update> {
      const { text, earlier, corrected } = written(turn);
      return { facts: corrected ?? (await readWithTerminology(text, earlier, (await drafting()).terminology)) };
    },

    async router({ turn, facts }: State): Promise<Update> {
      const { terminology } = await drafting();
      return { routing: route(scoreComplexity(written(facts), terminology.core), written(turn).tier) };
    },

    correctiveRag: withCalls(async ({ turn, facts }, calling) => {
      const { earlier, audience, recorded } = written(turn);
      const text = recorded?.asked ?? written(turn).text;
      const retrieval = await (await drafting()).retriever.retrieve(text, written(facts), calling, audience);
      const flags = seemsAnotherPatient(earlier, written(facts))
        ? [ANOTHER_PATIENT, ...retrieval.flags]
        : retrieval.flags;
      return { retrieval: { ...retrieval, flags } };
    }),

    async tools(state: State, { signal, writer }: LangGraphRunnableConfig): Promise<Update> {
      const { toolbox } = await drafting();
      const { charts, recorded } = written(state.turn);
      const text = recorded?.asked ?? written(state.turn).text;
      const { whole, acute } = written(charts);
      const facts = written(state.facts);
      const urgent = await toolbox.emergencies({ facts, chart: acute }, { signal });
      if (urgent.length > 0) writer?.(alertsOf(urgent));
      return { reports: [...urgent, ...(await toolbox.forCase({ facts, chart: whole, text }, { signal }))] };
    },

    specialist: withCalls(async (state, calling) => {
      const parts = await drafting();
      const reports = await askedByModel(state, parts, calling);
      const { draft, ...handover } = await nextDraft(
        { ...state, reports: [...state.reports, ...reports] },
        parts,
        calling,
      );
      const { facts, chart } = groundsIn(state);
      const found = await parts.toolbox.forOptions({ facts, chart: written(chart) }, draft.recommendations, calling);
      return { ...handover, reports, drafts: [withAlerts(draft, found)] };
    }),

    critic: withCalls(async (state, calling) => {
      const { critic, terminology, oldAfterYears, warnings = [] } = await drafting();
      const critique = await critiqueOf(state, critic, calling);
      if (critique.objections.length > 0) return { critiques: [critique] };
      const answer = forAudience(written(state.drafts.at(-1)), groundsIn(state), terminology.core);
      const old = oldAfterYears ? oldSourceWarnings(answer, written(state.retrieval).evidence, oldAfterYears) : [];
      const skipped = written(state.turn).recorded?.notes ?? [];
      return {
        critiques: [critique],
        passed: {
          ...answer,
          warnings: [
            ...toolFlags(state, critique),
            ...skipped,
            ...answer.warnings,
            ...old,
            ...warnings,
            ...(critique.flags ?? []),
          ],
        },
      };
    }),

    /** On resuming, this runs again from its top, and `interrupt` then returns the decision. */
    reviewGate(state: State): Update {
      const reasons = reasonsToHold(state);
      return reasons.length > 0 ? { decision: interrupt<string[], Decision>(reasons) } : {};
    },

    formatter(state: State): Update {
      const answer = state.decision?.edit?.answer ?? checkedAnswer(state);
      const references = referencesOf(answer, written(state.retrieval).evidence, written(state.turn).audience);
      return { outcome: { answer, references, declined: null } };
    },

    fallback(state: State): Update {
      const reasons = state.decision ? [] : reasonsToHoldPanels(state);
      const decided = reasons.length > 0 && { decision: interrupt<string[], Decision>(reasons) };
      return { ...decided, outcome: { answer: null, references: [], declined: declineOf({ ...state, ...decided }) } };
    },
  };
}
