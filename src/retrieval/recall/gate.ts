import { readFileSync } from "node:fs";
import type { Embedder } from "../../domain/models/encoders.js";
import { resourcePath } from "../../domain/resources.js";
import type { LibraryStore } from "../../domain/stores/library-store.js";
import type { Scope } from "../../domain/stores/scope.js";

/**
 * The share of off-topic questions that the gate is set to let through. The probes that come nearest are medical, and
 * a gate that stopped them all would stop questions on supportive care too. Grading stops what gets past.
 */
const LET_THROUGH = 0.5;

/**
 * Measures the distance past which a question is foreign, and records it. Distances differ with the embedder and
 * shrink as a library grows, so no constant would do: this asks how near known off-topic questions come.
 */
export async function calibrateGate(store: LibraryStore, embedder: Embedder, scope: Scope): Promise<number> {
  const lines = readFileSync(resourcePath("off-topic-questions.txt"), "utf8").split("\n");
  const distances: number[] = [];
  for (const vector of await embedder.embed(lines.filter((line) => line && !line.startsWith("#")))) {
    const [nearest] = await store.searchVectors(vector, scope, 1);
    distances.push(nearest?.distance ?? 0);
  }
  const gate = distances.sort((a, b) => a - b)[Math.floor(distances.length * LET_THROUGH)] ?? 0;
  await store.setGate(embedder.identity, gate);
  return gate;
}
