import type { Candidate } from "./recogniser.js";

/** Overlapping candidates become one, so that no part of either is left. So do the neighbouring words of a name. */
export function merge(text: string, candidates: readonly Candidate[]): Candidate[] {
  const merged: Candidate[] = [];
  for (const candidate of candidates.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    const last = merged.at(-1);
    if (!last || (candidate.start >= last.end && !continues(text, last, candidate))) {
      merged.push({ ...candidate });
    } else if (candidate.end >= last.end) {
      const coversLast = candidate.start === last.start;
      if (candidate.score > last.score && (coversLast || candidate.end > last.end)) {
        Object.assign(last, { type: candidate.type, score: candidate.score });
      }
      last.end = candidate.end;
    }
  }
  return merged;
}

function continues(text: string, last: Candidate, next: Candidate): boolean {
  const isWordy = last.type === "name" || last.type === "facility" || last.type === "address";
  return isWordy && last.type === next.type && text.slice(last.end, next.start) === " ";
}
