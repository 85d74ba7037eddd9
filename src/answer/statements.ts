import type { Recommendation } from "../domain/answer.js";
import type { Reranker } from "../domain/encoders.js";
import { unlessUnavailable } from "../domain/errors.js";
import type { Evidence } from "../domain/evidence.js";
import { passageLines } from "../domain/passage-text.js";
import { searchTerms } from "../domain/search-terms.js";
import type { Span } from "../domain/sentences.js";
import { quotesOf, recommendationOf } from "./quoting.js";

const MOST_STATEMENTS = 4;
const SENTENCES_EACH = 3;

/** In logits. A sentence this far below the best does not answer the question. */
const WIDEST_GAP = 3.5;
const WEIGHTS = { overlap: 4, figures: 1.5, perRank: 0.4 };

const ASKS_FOR_FIGURES =
  /\b(?:how (?:many|much|long|often|early|soon|high|big)|rates?|median|proportion|percent|risk|dose|survival|numbers?|ratio|limits?|age)\b/i;
const FIGURE = /\d\s?(?:%|percent|months|years|weeks|days|mg|Gy|cm|mm)|\b(?:HR|RR|OR)\b/;

/** A sentence that leans on the one before it: `This`, `However,`, `These patients`. */
const LEANS_BACK = /^(?:This|These|Those|They|It|Its|Such|However|Similarly|In contrast|Therefore|Thus)\b/;

interface Sentence {
  passage: Evidence;
  span: Span;
  /** What it cannot be understood without: its trial's opening, its list's lead-in, or the sentence before. */
  context: Span[];
  /** The items that it introduces. */
  items: Span[];
}

function sentencesOf(passage: Evidence): Sentence[] {
  const lines = passageLines(passage.text);
  const words = ({ start, end }: Span): string => passage.text.slice(start, end);
  return lines.flatMap((line, index) => {
    const isAbove = (other: (typeof lines)[number]): boolean =>
      other.kind === "paragraph" || (line.kind !== "paragraph" && other.depth < line.depth);
    const parent = line.kind === "paragraph" ? undefined : lines.slice(0, index).findLast(isAbove);
    const opening = parent?.kind === "paragraph" ? parent.sentences.slice(-1) : (parent?.sentences.slice(0, 1) ?? []);
    const following = lines.slice(index + 1);
    const listEnd = following.findIndex(({ kind }) => kind === "paragraph");
    return line.sentences.flatMap((span, position): Sentence[] => {
      if (/^Evidence\b.*:$|^Table \d/.test(words(span))) return [];
      const items = words(span).endsWith(":")
        ? following.slice(0, listEnd < 0 ? undefined : listEnd).flatMap(({ sentences }) => sentences.slice(0, 1))
        : [];
      const leansOn = LEANS_BACK.test(words(span)) ? line.sentences.slice(Math.max(0, position - 1), position) : [];
      const ownOpening =
        line.kind === "item" && position > 0
          ? line.sentences.slice(0, 1)
          : opening.filter((other) => !/^Evidence\b/.test(words(other)));
      return [{ passage, span, context: [...ownOpening, ...leansOn], items }];
    });
  });
}

/** For a factual question: the sentences that answer it, by passage, each with what it needs to be understood. */
export async function answeringStatements(
  question: string,
  evidence: readonly Evidence[],
  reranker: Reranker,
): Promise<Recommendation[]> {
  const sentences = evidence.flatMap(sentencesOf);
  const words = ({ passage }: Sentence, spans: readonly Span[]): string =>
    spans.map(({ start, end }) => passage.text.slice(start, end)).join(" ");
  const inputs = sentences.map(
    (sentence) =>
      `${sentence.passage.headings.at(-1) ?? sentence.passage.title}: ${words(sentence, [sentence.span, ...sentence.items, ...sentence.context])}`,
  );
  const logits = await unlessUnavailable(reranker.score(question, inputs));

  const stems = (text: string): Set<string> => new Set(searchTerms(text).map((term) => term.slice(0, 6)));
  const own = sentences.map((sentence) => stems(words(sentence, [sentence.span, ...sentence.items])));
  // A word of the question that few of these sentences hold is the one that tells them apart.
  const rarity = [...stems(question)].map((stem) => ({
    stem,
    weight: Math.log(1 + own.length / (1 + own.filter((held) => held.has(stem)).length)),
  }));
  const total = rarity.reduce((sum, { weight }) => sum + weight, 0) || 1;
  const scored = sentences
    .map((sentence, index) => {
      const overlap = rarity.reduce((sum, { stem, weight }) => sum + (own[index]?.has(stem) ? weight : 0), 0) / total;
      const figures =
        ASKS_FOR_FIGURES.test(question) && FIGURE.test(words(sentence, [sentence.span, ...sentence.items]));
      const score =
        (logits?.[index] ?? 0) +
        WEIGHTS.overlap * overlap +
        (figures ? WEIGHTS.figures : 0) -
        WEIGHTS.perRank * evidence.indexOf(sentence.passage);
      return { sentence, score };
    })
    .sort((a, b) => b.score - a.score);

  const said = new Set<string>();
  const chosen = new Map<Evidence, Sentence[]>();
  for (const { sentence, score } of scored) {
    const siblings = chosen.get(sentence.passage) ?? [];
    const text = words(sentence, [sentence.span]);
    if (score < (scored[0]?.score ?? 0) - WIDEST_GAP || said.has(text) || siblings.length >= SENTENCES_EACH) continue;
    for (const span of [sentence.span, ...sentence.context, ...sentence.items]) said.add(words(sentence, [span]));
    chosen.set(sentence.passage, [...siblings, sentence]);
  }
  return [...chosen].slice(0, MOST_STATEMENTS).map(([passage, held]) => {
    const quotes = quotesOf(
      passage,
      held.flatMap(({ context, span, items }) => [...context, span, ...items]),
    );
    return recommendationOf(passage.headings.at(-1) ?? passage.title, quotes, evidence);
  });
}
