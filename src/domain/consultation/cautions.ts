import type { ChangedCitation, SourceChange } from "../library/library-status.js";

export const NOT_CHECKED =
  "Only the calculations and checks listed here were run, on what the case states. No alert does not mean that there is no interaction or emergency.";

/** A fact of a case in words, as one turn had it and as a later one does. */
export interface FactChange {
  name: string;
  was: string;
  now: string;
}

export function factChangeText({ name, was, now }: FactChange): string {
  return `${name}: was ${was}, now ${now}`;
}

const FATES: Record<SourceChange, string> = {
  changed: "has a new version, which no longer says this",
  superseded: "is superseded, and no version in use says this",
  withdrawn: "is withdrawn",
  removed: "is removed from the library",
};

/** A sentence for each document: `Colon Cancer Treatment [E1, E4] is withdrawn.` */
export function sourceChangeTexts(citations: readonly ChangedCitation[]): string[] {
  const sentences = citations.map(({ documentId, title, change }) => {
    const ids = citations.filter((other) => other.documentId === documentId).map(({ evidence }) => evidence);
    return `${title} [${ids.join(", ")}] ${FATES[change]}.`;
  });
  return [...new Set(sentences)];
}
