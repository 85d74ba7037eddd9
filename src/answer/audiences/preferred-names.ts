import type { Vocabulary } from "../../domain/library/vocabulary.js";
import { capitalised } from "../../domain/text/wording.js";

/** Words between quotation marks. */
const QUOTED = /“[^”]*”|"[^"]*"/g;

/** Gives each drug its preferred name once: `Keytruda` becomes `Pembrolizumab (Keytruda)`. A quote stays as it is. */
export function withPreferredNames(text: string, vocabulary: Vocabulary): string {
  const unquoted = text.replace(QUOTED, (quote) => " ".repeat(quote.length));
  const named = new Set<string>();
  let result = "";
  let done = 0;
  for (const { concept, start, end } of vocabulary.find(unquoted)) {
    const written = text.slice(start, end);
    const preferred = concept.name.toLowerCase();
    const isKnown =
      preferred.split("-").every((part) => text.toLowerCase().includes(part)) ||
      preferred.includes(written.toLowerCase());
    if (concept.kind !== "drug" || isKnown || named.has(concept.id)) continue;
    named.add(concept.id);
    const opensSentence = /(?:^|[.!?] )$/.test(text.slice(Math.max(0, start - 2), start));
    result += `${text.slice(done, start)}${opensSentence ? capitalised(concept.name) : concept.name} (${written})`;
    done = end;
  }
  return result + text.slice(done);
}
