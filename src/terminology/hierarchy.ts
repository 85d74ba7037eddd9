import type { Concept } from "../domain/library/vocabulary.js";

interface Hierarchy {
  /** Each with the targets and the rarity that it inherits. */
  concepts: ReadonlyMap<string, Concept>;
  lineages: ReadonlyMap<string, readonly string[]>;
}

function indexById(concepts: readonly Concept[]): Map<string, Concept> {
  const byId = new Map<string, Concept>();
  for (const concept of concepts) {
    if (byId.has(concept.id)) throw new Error(`The id ${concept.id} is used twice`);
    byId.set(concept.id, concept);
  }
  return byId;
}

function checkReferences(concept: Concept, byId: ReadonlyMap<string, Concept>): void {
  const unknown = [
    ...concept.parents.filter((id) => !byId.has(id)).map((id) => `parent ${id}`),
    ...concept.parts.filter((id) => !byId.has(id)).map((id) => `part ${id}`),
    ...concept.targets.filter((id) => byId.get(id)?.kind !== "biomarker").map((id) => `target ${id}`),
  ];
  if (unknown.length > 0) throw new Error(`${concept.id} has an unknown ${unknown.join(", ")}`);
}

/** Breadth first, so that the nearest come first, and parents in the order in which they are given. */
function lineageOf(concept: Concept, byId: ReadonlyMap<string, Concept>): string[] {
  const lineage = new Set([concept.id]);
  for (const id of lineage) {
    for (const parent of byId.get(id)?.parents ?? []) {
      if (parent === concept.id) throw new Error(`${concept.id} is its own ancestor`);
      lineage.add(parent);
    }
  }
  return [...lineage];
}

/** Joins concepts into an is-a graph. Refuses a repeated id, a reference to nothing, and a cycle. */
export function buildHierarchy(stated: readonly Concept[]): Hierarchy {
  const byId = indexById(stated);
  const concepts = new Map<string, Concept>();
  const lineages = new Map<string, readonly string[]>();
  for (const concept of stated) {
    checkReferences(concept, byId);
    const lineage = lineageOf(concept, byId);
    const targets = [...new Set(lineage.flatMap((id) => byId.get(id)?.targets ?? []))];
    concepts.set(concept.id, { ...concept, targets, rare: lineage.some((id) => byId.get(id)?.rare) });
    lineages.set(concept.id, lineage);
  }
  return { concepts, lineages };
}
