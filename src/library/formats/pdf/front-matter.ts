import { letters } from "./headings.js";
import { lookOf, type Paragraph, type Part, textOf } from "./paragraphs.js";
import type { Properties } from "./properties.js";
import { endsSentence, wording } from "./wording.js";

const isParagraph = (part: Part): part is Paragraph => part.kind === "paragraph";
const sizeOf = ({ lines }: Paragraph): number => lines[0]?.size ?? 0;

/** The paragraph of the first page that the file names as its title, or else the one in the largest type. */
export function titleOf(parts: readonly Part[], properties: Properties, bodySize: number): Paragraph | undefined {
  const opening = parts
    .filter(isParagraph)
    .filter((part) => part.page === parts[0]?.page && /\p{L}{3}/u.test(textOf(part)));
  const named = opening.find((part) => letters(textOf(part)) === letters(properties.title) && sizeOf(part) > bodySize);
  const candidates = opening.filter(
    (part) => textOf(part).length < 400 && !/^\d+(?:\.\d+)*\.? \p{Lu}/u.test(textOf(part)),
  );
  // A journal's or a hospital's name may be larger, but is short.
  const score = (part: Paragraph): number => sizeOf(part) * (textOf(part).split(" ").length < 3 ? 0.8 : 1);
  const [largest] = candidates.filter((part) => sizeOf(part) > bodySize * 1.12).sort((a, b) => score(b) - score(a));
  const [first] = candidates;
  const isBoldOpening = first && first === opening[0] && lookOf(first.lines.flatMap((line) => line.words)).bold;
  const title = named ?? largest ?? (isBoldOpening ? first : undefined);
  // The first of several headings of one size, with text above it, is only a heading.
  const isPreceded =
    title &&
    opening
      .slice(0, opening.indexOf(title))
      .some((part) => part.lines.length > 2 && endsSentence(textOf(part)) && sizeOf(part) >= bodySize);
  return isPreceded && !named ? undefined : title;
}

/** Whether a file is from a journal, whose first page is crowded with what is not its text. */
export function isFromJournal(parts: readonly Part[]): boolean {
  const opening = parts
    .filter(isParagraph)
    .filter((part) => part.page === parts[0]?.page)
    .map(textOf);
  return opening.some(
    (text) =>
      /^(?:a ?b ?s ?t ?r ?a ?c ?t\b|received\b.{0,30}\d{4}|key ?words)/i.test(text) ||
      /\bcorrespond(?:ing author|ence)\b/i.test(text),
  );
}

/** `A. Smith¹, B. Jones², …`: mostly capitalised words, with commas and raised marks. */
function isByline(paragraph: Paragraph): boolean {
  const words = paragraph.lines.flatMap((line) => line.words);
  const named = words.filter((word) => !word.script && /^\p{L}{2}/u.test(word.text));
  const isMarked = words.some((word) => word.script === "raised") || textOf(paragraph).split(",").length > 3;
  return isMarked && named.filter((word) => /^\p{Lu}/u.test(word.text)).length > named.length * 0.75;
}

/** Drops the title, the masthead over it, and a journal's notes on authors and dates. */
export function withoutFrontMatter(parts: readonly Part[], title: Paragraph | undefined, bodySize: number): Part[] {
  const isJournal = isFromJournal(parts);
  const titleAt = title ? parts.indexOf(title) : -1;
  const abstractAt = parts.findIndex(
    (part) => isParagraph(part) && part.page === title?.page && /^abstract$/.test(letters(textOf(part))),
  );
  return parts.filter((part, index) => {
    if (!isParagraph(part) || part.page > (parts[0]?.page ?? 0) + 1) return true;
    const text = textOf(part);
    if (part === title || (index < titleAt && text.length < 150 && (isJournal || !endsSentence(text)))) return false;
    if (!isJournal) return true;
    if (index < abstractAt && !endsSentence(text)) return false;
    const isSmall = sizeOf(part) < bodySize * 0.95;
    if (wording("imprint").test(text) && (isSmall || text.length < 300)) return false;
    return (
      part.page > (parts[0]?.page ?? 0) ||
      !(isByline(part) || (isSmall && wording("affiliation").test(text) && !/\bwe(?:re)?\b/i.test(text)))
    );
  });
}
