import type { Evidence } from "../library/evidence.js";
import type { Quote } from "./answer.js";

/** Between two quotes that follow each other in the source there is only space, or the marker of the next line. */
const NOTHING_LEFT_OUT = /^\s*(?:-|\d+\.|\|)?\s*$/;

/** The words of the quotes that have a role, with an ellipsis wherever the source has others between them. */
export function quotedText(all: readonly Quote[], role: Quote["role"], evidence: readonly Evidence[]): string {
  const quotes = all.filter((quote) => quote.role === role);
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
