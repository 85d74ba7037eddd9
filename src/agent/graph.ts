import { type BaseCheckpointSaver, Command, END, START, StateGraph } from "@langchain/langgraph";
import type { Decision } from "../domain/consultation.js";
import { createNodes, type Drafting } from "./nodes.js";
import { afterCritic, afterRetrieval, afterReview } from "./routes.js";
import { ConsultationState, type State, type Turn } from "./state.js";

const STEP_LABELS = {
  ingestion: "Reading the case",
  router: "Scoring its complexity",
  correctiveRag: "Searching the guidelines",
  specialist: "Drafting the answer",
  critic: "Checking the draft",
  reviewGate: "Checking whether it needs sign-off",
  formatter: "Writing the references",
  fallback: "Declining",
};

/** A step of a consultation, as it begins. */
export interface Step {
  name: keyof typeof STEP_LABELS;
  label: string;
}

export interface RunOptions {
  onStep?: ((step: Step) => void) | undefined;
  signal?: AbortSignal | undefined;
}

/**
 * With any of these set, LangChain posts the state to a cloud service, or prints it. It reads them at each step and
 * has no setting that overrules them all.
 */
const TRACING_VARIABLE = /^LANG(?:SMITH|CHAIN)_(?:TRACING|VERBOSE)/;

function disableTracing(): void {
  for (const name of Object.keys(process.env)) if (TRACING_VARIABLE.test(name)) delete process.env[name];
}

export interface ConsultationGraph {
  /** Runs until the end, or until the review gate pauses, in which case the state has no `outcome`. */
  start(thread: string, turn: Turn, options?: RunOptions): Promise<State>;
  /** Goes on from wherever the thread stands. It is safe to call again after a crash. */
  resume(thread: string, decision: Decision): Promise<State>;
}

export function createGraph(drafting: () => Promise<Drafting>, checkpointer: BaseCheckpointSaver): ConsultationGraph {
  const graph = new StateGraph(ConsultationState)
    .addNode(createNodes(drafting))
    .addEdge(START, "ingestion")
    .addEdge("ingestion", "router")
    .addEdge("router", "correctiveRag")
    .addConditionalEdges("correctiveRag", afterRetrieval, ["specialist", "fallback"])
    .addEdge("specialist", "critic")
    .addConditionalEdges("critic", afterCritic, ["reviewGate", "specialist", "fallback"])
    .addConditionalEdges("reviewGate", afterReview, ["formatter", "fallback"])
    .addEdge("formatter", END)
    .addEdge("fallback", END)
    .compile({ checkpointer });

  async function run(
    thread: string,
    input: Parameters<typeof graph.stream>[0],
    { onStep, signal }: RunOptions,
  ): Promise<State> {
    disableTracing();
    const config = { configurable: { thread_id: thread } };
    for await (const task of await graph.stream(input, {
      ...config,
      streamMode: "tasks",
      durability: "sync",
      signal,
    })) {
      const name = task.name as Step["name"];
      if ("input" in task) onStep?.({ name, label: STEP_LABELS[name] });
    }
    return (await graph.getState(config)).values as State;
  }

  return {
    start: (thread, turn, options = {}) => run(thread, { turn }, options),
    resume: (thread, decision) => run(thread, new Command({ resume: decision }), {}),
  };
}
