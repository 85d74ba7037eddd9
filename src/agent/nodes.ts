import { interrupt } from "@langchain/langgraph";
import { referencesOf } from "../answer/references.js";
import { scoreComplexity } from "../cases/complexity.js";
import { readWithTerminology } from "../cases/read-with-terminology.js";
import { seemsAnotherPatient } from "../cases/same-patient.js";
import type { CaseFacts } from "../domain/case-facts.js";
import type { Decision, Decline } from "../domain/consultation.js";
import type { RedactedText } from "../domain/redacted-text.js";
import type { Retrieval } from "../domain/retrieval.js";
import type { Critic, Objection, Specialist } from "../domain/specialist.js";
import type { Terminology } from "../domain/terminology.js";
import { reviewReasons, route } from "./review-policy.js";
import { type State, type Update, written } from "./state.js";

/** What drafts an answer. It is opened only when a node needs it, so that a review resumes without any model. */
export interface Drafting {
  retriever: { retrieve(text: RedactedText, facts: CaseFacts): Promise<Retrieval> };
  specialist: Specialist;
  critic: Critic;
  terminology: Terminology;
}

const NO_CONCLUSION = "The provided guidelines hold no conclusive information.";
const ANOTHER_PATIENT =
  "This turn seems to describe another patient than its thread does. If so, ask it in a new thread.";
const CRITIC_DOWN: Objection = { check: "format", subject: null, problem: "The critic could not run." };

function reasonToDecline({ retrieval, critiques, decision }: State): Decline {
  if (decision?.verdict === "rejected") return { code: "rejected", message: "A reviewer rejected the draft." };
  const problems = new Set(critiques.at(-1)?.objections.map(({ problem }) => problem));
  return (
    retrieval?.declined ?? { code: "failed_checks", message: `No draft passed the checks. ${[...problems].join(" ")}` }
  );
}

export function createNodes(drafting: () => Promise<Drafting>) {
  return {
    async ingestion({ turn }: State): Promise<Update> {
      const { text, earlier } = written(turn);
      return { facts: await readWithTerminology(text, earlier, (await drafting()).terminology) };
    },

    async router({ turn, facts }: State): Promise<Update> {
      const { terminology } = await drafting();
      return { routing: route(scoreComplexity(written(facts), terminology.core), written(turn).tier) };
    },

    async correctiveRag({ turn, facts }: State): Promise<Update> {
      const { text, earlier } = written(turn);
      const retrieval = await (await drafting()).retriever.retrieve(text, written(facts));
      const flags = seemsAnotherPatient(earlier, written(facts))
        ? [ANOTHER_PATIENT, ...retrieval.flags]
        : retrieval.flags;
      return { retrieval: { ...retrieval, flags } };
    },

    async specialist({ facts, retrieval, critiques }: State): Promise<Update> {
      const objections = critiques.flatMap((critique) => critique.objections);
      const { specialist } = await drafting();
      return { drafts: [await specialist.draft({ facts: written(facts), retrieval: written(retrieval), objections })] };
    },

    async critic({ facts, retrieval, drafts }: State): Promise<Update> {
      const { critic } = await drafting();
      const brief = { facts: written(facts), retrieval: written(retrieval) };
      try {
        return { critiques: [{ objections: await critic.check(written(drafts.at(-1)), brief) }] };
      } catch {
        // The error is dropped, since it may quote the case. An unchecked draft is never released.
        return { critiques: [{ objections: [CRITIC_DOWN] }] };
      }
    },

    /** On resuming, this runs again from its top, and `interrupt` then returns the decision. */
    reviewGate({ routing, retrieval }: State): Update {
      const reasons = reviewReasons(written(routing), written(retrieval));
      return reasons.length > 0 ? { decision: interrupt<string[], Decision>(reasons) } : {};
    },

    formatter({ drafts, retrieval }: State): Update {
      const answer = written(drafts.at(-1));
      return { outcome: { answer, references: referencesOf(answer, written(retrieval).evidence), declined: null } };
    },

    fallback(state: State): Update {
      const { code, message } = reasonToDecline(state);
      return { outcome: { answer: null, references: [], declined: { code, message: `${NO_CONCLUSION} ${message}` } } };
    },
  };
}
