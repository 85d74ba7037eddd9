import type { Recommendation } from "../../domain/consultation/answer.js";
import { unlessUnavailable } from "../../domain/errors.js";
import type { Evidence } from "../../domain/library/evidence.js";
import type { Vocabulary } from "../../domain/library/vocabulary.js";
import type { Reranker } from "../../domain/models/encoders.js";
import { searchTerms } from "../../domain/text/search-terms.js";
import { stanceOf } from "../../options/offers/stance.js";
import { namedSections } from "../../retrieval/narrowing/named-sections.js";
import { meanLogits, Wanted, wantedWording } from "../../retrieval/question/wanted.js";
import { withoutOtherDoses } from "./other-doses.js";
import { quotableSentences, wordsOf } from "./passage-sentences.js";
import { type Excerpt, recommendationOf } from "./quoting.js";
import { namesOf } from "./statement-names.js";

const MOST_STATEMENTS = 5;

/** Sentences of one passage and context are joined into one statement up to this many characters. */
const LONGEST_STATEMENT = 570;

/** In logits. A sentence this far below the best does not answer the question. */
const WIDEST_GAP = 9;

const HEADINGS_READ = 3;

const WEIGHTS = { overlap: 4, wantedKind: 4, namedSection: 6, perRank: 1, perSentenceAway: 1, perRepeat: 2 };

/** The nearest headings, since the last alone is often no more than `Treatment`. */
function topicOf({ title, headings }: Evidence): string {
  return [title, ...headings].slice(-HEADINGS_READ).join(" > ");
}

function stems(text: string): Set<string> {
  return new Set(searchTerms(text).map((term) => term.slice(0, 6)));
}

/** For each text, the share of the question's words that it holds. A word that few of them hold counts for most. */
function overlaps(question: string, texts: readonly string[]): number[] {
  const held = texts.map(stems);
  const weighted = [...stems(question)].map((stem) => ({
    stem,
    weight: Math.log(1 + held.length / (1 + held.filter((own) => own.has(stem)).length)),
  }));
  const total = weighted.reduce((sum, { weight }) => sum + weight, 0) || 1;
  return held.map((own) => weighted.reduce((sum, { stem, weight }) => sum + (own.has(stem) ? weight : 0), 0) / total);
}

/** From -1 to 1: whether a sentence holds the kind of thing that was asked for: a dose, a figure, another drug. */
function givesWanted(question: string, wanted: Wanted, words: string, vocabulary: Vocabulary): number {
  const asksOfHarm = wanted.harm || /\b(?:dose|risk|how (?:many|often))\b/i.test(question);
  if (wantedWording("gives-harm").test(words) && !asksOfHarm) return 0;
  const isDesign = wantedWording("study-design").test(words) && !wantedWording("gives-result").test(words);
  const givesQuantity = isDesign ? wantedWording("asks-design").test(question) : wanted.quantitiesIn(words).length > 0;
  if (givesQuantity || !wanted.therapy) return Number(givesQuantity);
  if (wantedWording("fails").test(words)) return -1 / 2;
  if (wanted.otherDrugsIn(words).length === 0) return wantedWording("lists-remedies").test(words) ? 1 : 0;
  const stance = stanceOf(words, vocabulary);
  return (stance && stance.kind !== "reported") || wantedWording("helps").test(words) ? 1 : 1 / 2;
}

interface Scored extends Excerpt {
  score: number;
  isWanted: boolean;
}

/** The best sentence with those around it, since a question's words are often one sentence away from its answer. */
function grown(seed: Scored, sentences: readonly Scored[], said: ReadonlySet<string>): Excerpt {
  const { passage } = seed;
  const own = sentences.filter((sentence) => sentence.passage === passage);
  const lengthOf = (some: readonly Scored[]): number =>
    wordsOf(passage, [...new Set(some.flatMap(({ claims }) => claims))]).length;
  const taken = [seed];
  for (;;) {
    const places = taken.map((sentence) => own.indexOf(sentence));
    const [first, last] = [Math.min(...places), Math.max(...places)];
    const worth = (sentence: Scored): number => {
      const place = own.indexOf(sentence);
      const gap = place > last ? place - last - 1 : Math.max(0, first - place);
      return sentence.score - WEIGHTS.perSentenceAway * gap;
    };
    const [next] = own
      .filter((sentence) => !taken.includes(sentence) && !said.has(wordsOf(passage, sentence.claims)))
      .filter(
        (sentence) => worth(sentence) >= seed.score - WIDEST_GAP && lengthOf([...taken, sentence]) <= LONGEST_STATEMENT,
      )
      .sort((a, b) => worth(b) - worth(a));
    if (!next) break;
    taken.push(next);
  }
  return { passage, claims: taken.flatMap(({ claims }) => claims), context: taken.flatMap(({ context }) => context) };
}

/** One at a time, and it counts against a sentence that its passage is quoted already. */
function statementsFrom(sentences: readonly Scored[]): Excerpt[] {
  const floor = Math.max(...sentences.map(({ score }) => score)) - WIDEST_GAP;
  const said = new Set<string>();
  const statements: Excerpt[] = [];
  const worth = ({ score, passage }: Scored): number =>
    score - WEIGHTS.perRepeat * statements.filter((statement) => statement.passage === passage).length;
  while (statements.length < MOST_STATEMENTS) {
    const [seed] = sentences
      .filter(({ score, isWanted }) => score >= floor - (isWanted ? WEIGHTS.wantedKind : 0))
      .filter(({ passage, claims }) => !said.has(wordsOf(passage, claims.slice(0, 1))))
      .sort((a, b) => worth(b) - worth(a));
    if (!seed) break;
    const statement = grown(seed, sentences, said);
    for (const span of statement.claims) said.add(wordsOf(seed.passage, [span]));
    statements.push(statement);
  }
  return statements;
}

/** For a factual question: the sentences that answer it, best first, each with what it needs to be understood. */
export async function answeringStatements(
  question: string,
  evidence: readonly Evidence[],
  { reranker, vocabulary }: { reranker: Reranker; vocabulary: Vocabulary },
): Promise<Recommendation[]> {
  const wanted = new Wanted(question, vocabulary);
  const sentences = withoutOtherDoses(evidence.flatMap(quotableSentences), question, wanted, vocabulary);
  const texts = sentences.map(
    ({ passage, claims, context }) => `${topicOf(passage)}: ${wordsOf(passage, [...claims, ...context])}`,
  );
  const logitsFor = (asked: string) => unlessUnavailable(reranker.score(asked, texts));
  const logits = meanLogits(await logitsFor(question), wanted.remedy ? await logitsFor(wanted.remedy) : null);
  const overlap = overlaps(question, texts);
  const isNamed = namedSections(question, vocabulary);
  const scored = sentences.map((sentence, index) => {
    const gives = givesWanted(question, wanted, wordsOf(sentence.passage, sentence.claims), vocabulary);
    const score =
      (logits?.[index] ?? 0) +
      WEIGHTS.overlap * (overlap[index] ?? 0) +
      WEIGHTS.namedSection * Number(isNamed(sentence.passage)) +
      WEIGHTS.wantedKind * gives -
      WEIGHTS.perRank * evidence.indexOf(sentence.passage);
    return { ...sentence, score, isWanted: gives === 1 };
  });
  const statements = statementsFrom(scored);
  const names = namesOf(statements, vocabulary);
  return statements.map((statement, index) => recommendationOf(names[index] ?? "", [statement]));
}
