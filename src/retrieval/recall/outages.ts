import type { Decline } from "../../domain/consultation/consultation.js";
import { isUnfinishedFlag } from "../../domain/library/unfinished.js";
import type { RetrieverGroup } from "./retriever-group.js";

export const EMBEDDER_DOWN = "The embedder was down, so passages were found by their words alone.";
export const RERANKER_DOWN = "The reranker was down, so passages were not graded by it.";
const FAILED = "failed, so passages may have been missed.";

interface Searched {
  flags: ReadonlySet<string>;
  retrievers: Pick<RetrieverGroup, "failed">;
}

export function isOutage(flag: string): boolean {
  return isUnfinishedFlag(flag) || [EMBEDDER_DOWN, RERANKER_DOWN, FAILED].some((words) => flag.endsWith(words));
}

/** The flags, and one for each retriever that failed for a reason of its own. */
export function withOutageFlags({ flags, retrievers }: Searched): string[] {
  const failed = [...retrievers.failed].filter(({ method }) => method !== "vector" || !flags.has(EMBEDDER_DOWN));
  return [...flags, ...failed.map(({ title }) => `${title} ${FAILED}`)];
}

/** A search that was not whole must not read as a library that holds nothing. */
export function withOutages({ code, message }: Decline, searched: Searched): Decline {
  return { code, message: [message, ...withOutageFlags(searched).filter(isOutage)].join(" ") };
}
