export { capitalised } from "./wording.js";

export interface Span {
  start: number;
  end: number;
}

/** A full stop with its closing marks and any grade after it: `months.”`, `longer.[Level of evidence A1]`. */
const FULL_STOP = /[.!?]["”’)]{0,3}(?: ?\[Level of evidence[^\]]{0,20}\];?){0,8}/u;

/** A space, then a capital, a digit, or a name that opens in lower case: `mFOLFOX6`, `nab-Paclitaxel`. */
const NEXT_SENTENCE = /\s+["“(]?(?:[\p{Lu}\d]|\p{Ll}{1,3}-?\p{Lu})/u;

const CHINESE_STOP = /[。！？][”」）]?/u;
const SENTENCE_END = new RegExp(`${FULL_STOP.source}(?=${NEXT_SENTENCE.source})|${CHINESE_STOP.source}`, "gu");

/** Words whose full stop ends no sentence: `vs.`, `et al.`, `Table 5.`, and dotted letters such as `U.S.` or `b.i.d.`. */
const ABBREVIATION =
  /(?:^|[\s(])(?:vs|al|cf|approx|max|incl|inj|tab|figs?|nos?|st|dr|mrs?|prof|(?:\p{L}\.)+\p{L})$|^(?:table|figure) \d+$/iu;

/** An aside in brackets: `(HR, 0.46; 95% CI, 0.37–0.57. See below)`. The cap keeps a stray bracket from hiding a page. */
const ASIDE = /\([^()]{1,300}\)/g;

/** The sentences of one line of text. Together they cover all of it but the spaces between them. */
export function sentenceSpans(text: string): Span[] {
  const masked = text.replace(ASIDE, (aside) => aside.replace(/[.!?](?!\)$)/g, "_"));
  const spans: Span[] = [];
  let start = 0;
  const close = (end: number): void => {
    const sentence = text.slice(start, end);
    const indent = sentence.length - sentence.trimStart().length;
    if (sentence.trim()) spans.push({ start: start + indent, end: start + sentence.trimEnd().length });
    start = end;
  };
  for (const stop of masked.matchAll(SENTENCE_END)) {
    const before = text.slice(Math.max(0, stop.index - 16), stop.index);
    if (!ABBREVIATION.test(before)) close(stop.index + stop[0].length);
  }
  close(text.length);
  return spans;
}

export function splitSentences(text: string): string[] {
  return sentenceSpans(text).map(({ start, end }) => text.slice(start, end));
}
