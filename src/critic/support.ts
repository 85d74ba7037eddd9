import type { Recommendation } from "../domain/consultation/answer.js";
import { quotedText } from "../domain/consultation/quotes.js";
import type { Evidence } from "../domain/library/evidence.js";
import type { Vocabulary } from "../domain/library/vocabulary.js";
import { passageLines } from "../domain/text/passage-text.js";
import { isTherapy } from "../options/therapies/therapy-phrases.js";

/** Why a recommendation's quotes are not the source's, or null. Only whole sentences count: half of one can say the opposite. */
export function supportProblem(
  recommendation: Recommendation,
  evidence: readonly Evidence[],
  vocabulary: Vocabulary,
): string | null {
  const { name, text, context, quotes, citations, wording } = recommendation;
  const cited = evidence.filter(({ id }) => citations.includes(id));
  const isWhole = quotes.every((quote) => {
    const sentences = passageLines(cited.find(({ id }) => id === quote.evidence)?.text ?? "").flatMap(
      (line) => line.sentences,
    );
    return sentences.some(({ start }) => start === quote.start) && sentences.some(({ end }) => end === quote.end);
  });
  if (quotes.length === 0 || !isWhole) return "It does not quote whole sentences of the passages that it cites.";
  const isQuoted = wording !== undefined || text === quotedText(quotes, "claim", cited);
  if (!isQuoted || (context ?? "") !== quotedText(quotes, "context", cited))
    return "Its text differs from the source's words.";

  const therapies = (words: string): string[] =>
    vocabulary.find(words).flatMap(({ concept }) => (isTherapy(concept, vocabulary) ? [concept.id] : []));
  const source = cited.flatMap((passage) => [
    passage.title,
    ...passage.headings,
    ...passage.text.split("\n"),
    ...passage.background.study,
  ]);
  const named = source.flatMap(therapies).flatMap((id) => [id, ...(vocabulary.get(id)?.parts ?? [])]);
  const isInSource = source.some((words) => words.toLowerCase().includes(name.toLowerCase()));
  return isInSource || therapies(name).every((id) => named.includes(id))
    ? null
    : "It names a therapy that its passages do not.";
}
