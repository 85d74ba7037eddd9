import type { Vocabulary } from "../../domain/library/vocabulary.js";
import { withoutAsides } from "../../domain/text/asides.js";
import { searchTerms } from "../../domain/text/search-terms.js";

/**
 * Whether a question holds, word for word, the heading of a passage on one operation. Sister sections, as on distal and
 * on total gastrectomy, are often lists that differ in a figure or two, and the cross-encoder cannot tell them apart.
 */
export function namedSections(
  question: string,
  vocabulary: Vocabulary,
): (passage: { headings: readonly string[] }) => boolean {
  const asked = ` ${searchTerms(question).join(" ")} `;
  return ({ headings }) => {
    const heading = withoutAsides(headings.at(-1) ?? "").replace(/^[\d. ]+/, "");
    const terms = searchTerms(heading);
    return (
      terms.length > 1 &&
      asked.includes(` ${terms.join(" ")} `) &&
      vocabulary.find(heading).some(({ concept }) => vocabulary.isA(concept.id, "surgery"))
    );
  };
}
