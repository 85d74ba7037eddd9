import type { Quote } from "./answer.js";
import type { Evidence } from "./evidence.js";

/** Between two quotes that follow each other in the source there is only space, or the marker of the next line. */
const NOTHING_LEFT_OUT = /^\s*(?:-|\d+\.|\|)?\s*$/;

/** The words of some quotes, with an ellipsis wherever the source has others between them. */
export function quotedText(quotes: readonly Quote[], evidence: readonly Evidence[]): string {
  const parts = quotes.map((quote, index) => {
    const source = evidence.find(({ id }) => id === quote.evidence)?.text ?? "";
    const previous = quotes[index - 1];
    const follows =
      previous?.evidence === quote.evidence &&
      previous.end <= quote.start &&
      NOTHING_LEFT_OUT.test(source.slice(previous.end, quote.start));
    return `${!previous ? "" : follows ? " " : " … "}${source.slice(quote.start, quote.end)}`;
  });
  return parts.join("");
}
