import { z } from "zod";
import type { Concept, ConceptKind, Vocabulary } from "../../domain/library/vocabulary.js";
import type { Note } from "./note.js";
import { patterns, ruleFields, ruleFile } from "./rules.js";
import { type Span, words } from "./wording.js";

const site = z
  .strictObject({
    ...ruleFields,
    cancer: z.string().nullable(),
    distant: z.boolean(),
    phrases: patterns,
    examples: z.array(z.string()).min(1),
  })
  .transform(({ phrases, ...rest }) => ({ ...rest, pattern: words(...phrases) }));

export type Site = z.infer<typeof site>;

export const loadSites = ruleFile("case-sites.yaml", site);

export interface SiteMention extends Span {
  site: Site;
}

/** The organs that a note names, in text order. The longer of two wins: "gall bladder", "hepatic flexure". */
export function findSites(note: Note): SiteMention[] {
  const all = loadSites().flatMap((candidate) =>
    note.find(candidate.pattern).map(({ start, end }) => ({ start, end, site: candidate })),
  );
  all.sort((first, second) => first.start - second.start || second.end - first.end);
  const found: SiteMention[] = [];
  for (const mention of all) if (mention.start >= (found.at(-1)?.end ?? 0)) found.push(mention);
  return found;
}

/** The concept that has this name as a whole. */
export function conceptNamed(name: string, kind: ConceptKind, vocabulary: Vocabulary): Concept | null {
  const [mention] = vocabulary.find(name);
  const isWhole = mention?.start === 0 && mention.end === name.length;
  return isWhole && mention.concept.kind === kind ? mention.concept : null;
}

export function cancerOfSite({ cancer }: Site, vocabulary: Vocabulary): Concept | null {
  return cancer === null ? null : conceptNamed(cancer, "cancer", vocabulary);
}

/** Whether a cancer is one of this site's own. */
export function arisesIn(cancerId: string, candidate: Site, vocabulary: Vocabulary): boolean {
  const own = cancerOfSite(candidate, vocabulary);
  return own !== null && vocabulary.isA(cancerId, own.id);
}
