import type { Concept, Mention } from "../domain/library/vocabulary.js";
import type { Name } from "./name-patterns.js";
import { type Token, tokenize } from "./tokens.js";
import { typoCorrector } from "./typos.js";

export interface Entry {
  name: Name;
  /** Null for a look-alike, such as "ER visit", which is matched so that nothing inside it is. */
  concept: Concept | null;
}

interface Branch {
  next?: Map<string, Branch>;
  entries?: Entry[];
}

interface Match {
  concept: Concept | null;
  /** The indexes of the tokens that the mention is made of. */
  path: number[];
}

/** May stand inside a name: "carcinoma of the left breast", "cáncer de la mama". */
const FILLERS = new Set(["the", "left", "right", "bilateral", "la", "el"]);
/** Enough for "the left", or "(SCC)". A bound keeps the search linear in the text. */
const MOST_TOKENS_SKIPPED = 3;
/** What follows is not meant: "non-platinum", "非霍奇金". */
const NEGATING_PREFIXES = new Set(["non", "非"]);
/** In a name, stands for any number: "HR #". */
const ANY_NUMBER = "#";
const DIGITS = /^\d+$/;
const DASHES = /[\p{Pd}−]/gu;

function strictness({ name }: Entry): number {
  return (name.written || name.head ? 2 : 0) + (name.composed ? 0 : 1);
}

function clash(first: Entry, second: Entry): boolean {
  if (first.concept === second.concept || strictness(first) !== strictness(second)) return false;
  if (first.name.head !== second.name.head) return false;
  return first.name.written?.some((form) => second.name.written?.includes(form)) ?? true;
}

function insert(root: Branch, entry: Entry): void {
  let branch = root;
  for (const word of entry.name.words) {
    branch.next ??= new Map();
    const child = branch.next.get(word) ?? {};
    branch.next.set(word, child);
    branch = child;
  }
  if (!branch.entries) {
    branch.entries = [entry];
    return;
  }
  const rival = branch.entries.find((other) => clash(other, entry));
  if (rival) {
    const owners = [rival, entry].map(({ concept }) => concept?.id ?? "a look-alike").join(" and ");
    throw new Error(`The name "${entry.name.words.join(" ")}" belongs to both ${owners}`);
  }
  branch.entries.push(entry);
  branch.entries.sort((first, second) => strictness(second) - strictness(first));
}

function childOf({ next }: Branch, { word }: Token): Branch | undefined {
  return next?.get(word) ?? (next?.has(ANY_NUMBER) && DIGITS.test(word) ? next.get(ANY_NUMBER) : undefined);
}

/** How many tokens at `index` a name may pass over: a filler, or the gloss in "central nervous system (CNS) tumor". */
function skippable(tokens: readonly Token[], index: number): number {
  const word = tokens[index]?.word ?? "";
  if (FILLERS.has(word)) return 1;
  return word === "(" && tokens[index + 2]?.word === ")" ? 3 : 0;
}

function fits({ name, concept }: Entry, matched: readonly Token[], text: string, corrected: Set<Token>): boolean {
  const toleratesTypos = concept?.kind === "cancer" || concept?.kind === "qualifier";
  if (!toleratesTypos && matched.some((token) => corrected.has(token))) return false;
  if (name.head) return matched.some((token) => token.spelling === name.head);
  if (!name.written) return true;
  const written = text.slice(matched[0]?.start, matched.at(-1)?.end).replace(DASHES, "-");
  return name.written.some((form) => written === form || written === `${form}s`);
}

/** Returns a function that finds the longest names in a text, from left to right. Refuses a name with two owners. */
export function createMatcher(entries: readonly Entry[]): (text: string) => Mention[] {
  const root: Branch = {};
  const knownWords = new Set<string>();
  const cancerWords = new Set(["carcinoma"]);
  for (const entry of entries) {
    insert(root, entry);
    const words = entry.concept?.kind === "cancer" ? cancerWords : knownWords;
    for (const word of entry.name.words) words.add(word);
  }
  const correct = typoCorrector(cancerWords);

  /** Mends the tokens in place, and returns those that it changed. */
  function correctTypos(tokens: Token[]): Set<Token> {
    const corrected = new Set<Token>();
    for (const token of tokens) {
      const correction = correct(token.word);
      if (!correction || knownWords.has(token.word) || cancerWords.has(token.word)) continue;
      const [meant] = tokenize(correction);
      if (!meant) continue;
      token.spelling = meant.spelling;
      token.word = meant.word;
      corrected.add(token);
    }
    return corrected;
  }

  function longestAt(first: number, tokens: readonly Token[], text: string, corrected: Set<Token>): Match | undefined {
    let best: Match | undefined;
    let branch = root;
    let skipped = 0;
    const path: number[] = [];
    const matched: Token[] = [];
    for (let index = first, token = tokens[index]; token; token = tokens[index]) {
      const child = childOf(branch, token);
      if (!child) {
        const length = index === first ? 0 : skippable(tokens, index);
        skipped += length;
        if (length === 0 || skipped > MOST_TOKENS_SKIPPED) break;
        index += length;
        continue;
      }
      branch = child;
      skipped = 0;
      path.push(index);
      matched.push(token);
      index += 1;
      const entry = branch.entries?.find((candidate) => fits(candidate, matched, text, corrected));
      if (entry) best = { concept: entry.concept, path: path.slice(0, entry.name.covered) };
    }
    return best;
  }

  return (text) => {
    const tokens = tokenize(text);
    const corrected = correctTypos(tokens);
    const mentions: Mention[] = [];
    for (let index = 0; index < tokens.length; index += 1) {
      const first = tokens[index];
      if (!first || !childOf(root, first)) continue;
      if (index > 0 && NEGATING_PREFIXES.has(tokens[index - 1]?.word ?? "")) continue;
      const match = longestAt(index, tokens, text, corrected);
      index = match?.path.at(-1) ?? index;
      const last = tokens[index];
      if (match?.concept && last) mentions.push({ concept: match.concept, start: first.start, end: last.end });
    }
    return mentions;
  };
}
