import type { Recommendation } from "../domain/answer.js";
import type { Reranker } from "../domain/encoders.js";
import { unlessUnavailable } from "../domain/errors.js";
import type { Evidence } from "../domain/evidence.js";
import { searchTerms } from "../domain/search-terms.js";
import type { Vocabulary } from "../domain/vocabulary.js";
import { stanceOf } from "../options/stance.js";
import { therapyPhrases } from "../options/therapy-phrases.js";
import { quotableSentences, wordsOf } from "./passage-sentences.js";
import { type Excerpt, recommendationOf } from "./quoting.js";

const MOST_STATEMENTS = 5;

/** Sentences of one passage and context are joined into one statement up to this many characters. */
const LONGEST_STATEMENT = 570;

/** In logits. A sentence this far below the best does not answer the question. */
const WIDEST_GAP = 9;

const WEIGHTS = { overlap: 4, wantedKind: 4, perRank: 1, perSentenceAway: 1 };

/** What a question asks for, and what a sentence that gives it looks like. */
const WANTED: readonly { asks: RegExp; gives: RegExp }[] = [
  { asks: /\b(?:doses?|dosage|dosing)\b/i, gives: /\d[ -]?(?:[mµμ]?g|mcg|Gy|IU|units)\b/ },
  { asks: /\b(?:size|diameter|margins?|how big)\b/i, gives: /\d[ -]?[cm]m\b/ },
  {
    asks: /\b(?:how (?:long|often|early|soon)|what age|interval|duration)\b/i,
    gives: /\b(?:years?|months?|weeks?|days?|hours?|annual\w*)\b/,
  },
  {
    asks: /\b(?:how (?:many|much|high)|rates?|median|proportion|percent\w*|risk|survival|numbers?|ratio|show|find|results?)\b/i,
    gives: /\d\s?(?:%|percent)|\b(?:was|were|of|versus|vs\.) [\d.]+ months|\b(?:HR|RR|OR|ratio)\b.{0,20}\d\.\d/,
  },
];
const ASKS_FOR_THERAPY =
  /\b(?:which|what|best)\b.{0,25}\b(?:drugs?|agents?|medications?|treatments?|regimens?)\b|\b(?:treated|managed)\?|\bwhat do (?:you|I|we) (?:give|use|go|try)/i;

/** Headings that would not tell a reader what a statement is about. */
const GENERIC_HEADING =
  /^(?:overview|introduction|background|general information|summary|other\b.*|future directions)$/i;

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

/** Whether a sentence holds the kind of thing that was asked for: a dose, a figure, a drug not in the question. */
function givesWanted(question: string, words: string, vocabulary: Vocabulary): boolean {
  // How a study was set up is no result of it, whatever figures that takes.
  const isDesign = /\b(?:eligible|enrolled|end ?points? w\w+|margin of|power)\b/i.test(words);
  const isAboutHarm = (text: string): boolean => /adverse|toxic|side.effect|safe/i.test(text);
  if (isAboutHarm(words) && !isAboutHarm(question) && !/\b(?:dose|risk|how (?:many|often))\b/i.test(question))
    return false;
  if (!isDesign && WANTED.some(({ asks, gives }) => asks.test(question) && gives.test(words))) return true;
  if (!ASKS_FOR_THERAPY.test(question)) return false;
  const stance = stanceOf(words, vocabulary);
  const asked = therapyPhrases(question, vocabulary).flatMap(({ concepts }) => concepts);
  const isNew = therapyPhrases(words, vocabulary).some(({ concepts }) =>
    concepts.some((concept) => !asked.includes(concept)),
  );
  return isNew && (stance ? stance.kind !== "reported" : /\b(?:effective|evidence|relie|help)/i.test(words));
}

function subjectOf({ headings, title }: Evidence): string {
  const unnumbered = headings.map((heading) => heading.replace(/^\d+(?:\.\d*)+ /, ""));
  return unnumbered.findLast((heading) => !GENERIC_HEADING.test(heading)) ?? title;
}

interface Scored extends Excerpt {
  score: number;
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

function statementsFrom(sentences: readonly Scored[]): Excerpt[] {
  const ranked = sentences.toSorted((a, b) => b.score - a.score);
  const said = new Set<string>();
  const statements: Excerpt[] = [];
  for (const seed of ranked.filter(({ score }) => score >= (ranked[0]?.score ?? 0) - WIDEST_GAP)) {
    if (statements.length === MOST_STATEMENTS) break;
    if (said.has(wordsOf(seed.passage, seed.claims.slice(0, 1)))) continue;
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
  const sentences = evidence.flatMap(quotableSentences);
  const texts = sentences.map(
    ({ passage, claims, context }) => `${subjectOf(passage)}: ${wordsOf(passage, [...claims, ...context])}`,
  );
  const logits = await unlessUnavailable(reranker.score(question, texts));
  const overlap = overlaps(question, texts);
  const scored = sentences.map((sentence, index) => {
    const wanted = givesWanted(question, wordsOf(sentence.passage, sentence.claims), vocabulary);
    const score =
      (logits?.[index] ?? 0) +
      WEIGHTS.overlap * (overlap[index] ?? 0) +
      (wanted ? WEIGHTS.wantedKind : 0) -
      WEIGHTS.perRank * evidence.indexOf(sentence.passage);
    return { ...sentence, score };
  });
  return statementsFrom(scored).map((statement) => recommendationOf(subjectOf(statement.passage), [statement]));
}
