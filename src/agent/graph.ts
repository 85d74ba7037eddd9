import { type BaseCheckpointSaver, Command, END, START, StateGraph } from "@langchain/langgraph";
import type { Decision } from "../domain/consultation/consultation.js";
import { createNodes, type Drafting } from "./nodes.js";
import { afterCritic, afterRetrieval, afterReview } from "./routes.js";
import { ConsultationState, type State, type Turn, written } from "./state.js";
import { type RunOptions, STEP_LABELS, type Step } from "./steps.js";
import { untraced } from "./untraced.js";

export interface ConsultationGraph {
  /** Runs until the end, or until the review gate pauses, in which case the state has no `outcome`. */
  start(thread: string, turn: Turn, options?: RunOptions): Promise<State>;
  /** Goes on from wherever the thread stands. With one decision, it is safe to call again or twice at once. */
  resume(thread: string, decision: Decision): Promise<State>;
  /** As it stands at the review gate, or later. Undefined for a thread that is gone. */
  state(thread: string): Promise<State | undefined>;
}

export function createGraph(drafting: () => Promise<Drafting>, checkpointer: BaseCheckpointSaver): ConsultationGraph {
  const graph = new StateGraph(ConsultationState)
    .addNode(createNodes(drafting))
    .addEdge(START, "ingestion")
    .addEdge("ingestion", "router")
    .addEdge("router", "correctiveRag")
    // These two run side by side, and what follows the search waits for both.
    .addEdge("router", "tools")
    .addEdge("tools", END)
    .addConditionalEdges("correctiveRag", afterRetrieval, ["specialist", "fallback"])
    .addEdge("specialist", "critic")
    .addConditionalEdges("critic", afterCritic, ["reviewGate", "specialist", "fallback"])
    .addConditionalEdges("reviewGate", afterReview, ["formatter", "fallback"])
    .addEdge("formatter", END)
    .addEdge("fallback", END)
    .compile({ checkpointer });

  /** The state comes from this run's own stream: the thread's newest checkpoint may be another resume's, half done. */
  async function run(
    thread: string,
    input: Parameters<typeof graph.stream>[0],
    { onStep, onAlerts, signal }: RunOptions,
  ): Promise<State> {
    signal?.throwIfAborted();
    const events = await graph.stream(input, {
      configurable: { thread_id: thread },
      streamMode: ["tasks", "values", "custom"],
      durability: "sync",
      signal,
    });
    let state: State | undefined;
    for await (const [mode, event] of events) {
      if (mode === "values" && "turn" in event) state = event;
      if (mode === "custom") onAlerts?.(event);
      if (mode === "tasks" && "input" in event) {
        const name = event.name as Step["name"];
        onStep?.({ name, label: STEP_LABELS[name] });
      }
    }
    return written(state);
  }

  return {
    start: (thread, turn, options = {}) => untraced(() => run(thread, { turn }, options)),
    resume: (thread, decision) => untraced(() => run(thread, new Command({ resume: decision }), {})),
    async state(thread) {
      const { values } = await untraced(() => graph.getState({ configurable: { thread_id: thread } }));
      return values.turn ? values : undefined;
    },
  };
}
