import { Annotation } from "@langchain/langgraph";
import type { CaseFacts } from "../domain/case/case-facts.js";
import type { Chart } from "../domain/case/chart.js";
import type { RedactedText } from "../domain/case/redacted-text.js";
import type { Answer } from "../domain/consultation/answer.js";
import type { Audience } from "../domain/consultation/audience.js";
import type { Consultation, Decision, Routing, Tier } from "../domain/consultation/consultation.js";
import type { Retrieval } from "../domain/consultation/retrieval.js";
import type { Critique, EarlierTurn } from "../domain/consultation/specialist.js";
import type { ToolReport } from "../domain/consultation/toolbox.js";
import type { ModelCall } from "../domain/models/model-call.js";

/** One turn of a thread, as it enters the graph. */
export interface Turn {
  text: RedactedText;
  /** The facts of the patient's earlier turns. */
  earlier: CaseFacts | null;
  tier: Tier | null;
  /** A turn that was held before format 4 lacks these two. */
  audience?: Audience;
  history?: EarlierTurn[];
  /** Facts that a clinician has corrected, or that a record gave. The text is then not read again. */
  corrected?: CaseFacts;
  /** Where the text opens with a FHIR record: the question that follows it, and what was skipped or in doubt. */
  recorded?: { asked: RedactedText; notes: string[] };
  /** Of the thread with this turn, and of its last day alone. A turn that was held before format 7 has none. */
  charts?: { whole: Chart; acute: Chart };
}

type Outcome = Pick<Consultation, "answer" | "references" | "declined">;

/** A channel that one node writes, once. */
function once<Value>() {
  return Annotation<Value | undefined>({
    reducer(written, value) {
      if (written !== undefined) throw new Error("A node tried to rewrite the state");
      return value;
    },
    default: () => undefined,
  });
}

function appended<Value>() {
  return Annotation<Value[]>({ reducer: (before, added) => [...before, ...added], default: () => [] });
}

/** A node adds to the state and never rewrites it, so the state is the audit trail. Held reviews resume from it. */
export const ConsultationState = Annotation.Root({
  turn: once<Turn>(),
  facts: once<CaseFacts>(),
  routing: once<Routing>(),
  retrieval: once<Retrieval>(),
  /** Of the tools that ran on the case, and of those that a model asked for. */
  reports: appended<ToolReport>(),
  drafts: appended<Answer>(),
  /** One for each draft. */
  critiques: appended<Critique>(),
  /** Why the tier's model handed over to the quoting specialist. */
  failover: once<string>(),
  /** The draft that passed, as its reader gets it. */
  passed: once<Answer>(),
  calls: appended<ModelCall>(),
  decision: once<Decision>(),
  outcome: once<Outcome>(),
});

export type State = typeof ConsultationState.State;
export type Update = typeof ConsultationState.Update;

/** What an earlier node must have written. */
export function written<Value>(value: Value | undefined): Value {
  if (value === undefined) throw new Error("A node ran before the one that it depends on");
  return value;
}

/** What a reviewer sees, and what is then released. A draft that was held before format 4 is only in `drafts`. */
export function checkedAnswer({ passed, drafts }: Pick<State, "passed" | "drafts">): Answer {
  return passed ?? written(drafts.at(-1));
}
