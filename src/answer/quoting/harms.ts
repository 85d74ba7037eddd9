import type { CaseFacts } from "../../domain/case/case-facts.js";
import type { Evidence } from "../../domain/library/evidence.js";
import type { Vocabulary } from "../../domain/library/vocabulary.js";
import { passageLines } from "../../domain/text/passage-text.js";
import { isPartOf, type Therapy, therapyNamedBy } from "../../options/therapies/therapy-names.js";
import { therapyPhrases } from "../../options/therapies/therapy-phrases.js";
import { stanceWording } from "../../options/wording.js";
import type { Excerpt } from "./quoting.js";

const ASKS_FOR_HARMS = /side[ -]effects?|toxicit|adverse|monitor|\bwarn\b|watch (?:out )?for|efectos|副作用|不良反应/i;
const MOST_SENTENCES = 2;

/** What the evidence reports of a therapy's harms, where the question asks about them too. */
export function harmsOf(
  therapy: Therapy,
  evidence: readonly Evidence[],
  { question }: CaseFacts,
  vocabulary: Vocabulary,
): Excerpt[] {
  if (!ASKS_FOR_HARMS.test(question.text)) return [];
  const isOwn = (other: Therapy | null): boolean => other !== null && isPartOf(other, therapy);
  const excerpts = evidence.map((passage) => {
    const isHeaded = isOwn(therapyNamedBy(passage.headings.at(-1) ?? "", vocabulary));
    const harms = passageLines(passage.text)
      .flatMap(({ sentences }) => sentences)
      .filter(({ start, end }) => {
        const words = passage.text.slice(start, end);
        return stanceWording("harm").test(words) && (isHeaded || therapyPhrases(words, vocabulary).some(isOwn));
      });
    return { passage, claims: harms.slice(0, MOST_SENTENCES), context: [] };
  });
  return excerpts.filter(({ claims }) => claims.length > 0).slice(0, 1);
}
