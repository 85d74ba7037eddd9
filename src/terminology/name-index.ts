import type { ConceptStore } from "../domain/stores/concept-store.js";
import { type KeyWord, keyWords, MOST_WORDS } from "./name-keys.js";

export interface Span<Meaning> {
  start: number;
  end: number;
  meaning: Meaning;
}

/** Names in memory, by their keys. */
export class NameIndex<Name extends { key: string; written: string }> {
  private readonly names = new Map<string, Name[]>();
  private readonly beginnings = new Set<string>();

  constructor(names: Iterable<Name>) {
    for (const name of names) {
      const { key } = name;
      const alike = this.names.get(key);
      if (alike) alike.push(name);
      else this.names.set(key, [name]);
      for (let space = key.indexOf(" "); space > 0; space = key.indexOf(" ", space + 1)) {
        this.beginnings.add(key.slice(0, space));
      }
    }
  }

  /** The longest names to which `choose` gives a meaning, from left to right, without overlaps. */
  find<Meaning>(
    text: string,
    choose: (names: Name[], start: number, end: number) => Meaning | undefined,
  ): Span<Meaning>[] {
    const words = this.names.size > 0 ? keyWords(text) : [];
    const spans: Span<Meaning>[] = [];
    for (const [first, { start }] of words.entries()) {
      // "Non-small" does not name what is small.
      if (start < (spans.at(-1)?.end ?? 0) || words[first - 1]?.word === "non") continue;
      let longest: Span<Meaning> | undefined;
      let key = "";
      for (let index = first, next = words[index]; next; next = words[++index]) {
        key = key ? `${key} ${next.word}` : next.word;
        const { end } = next;
        const names = this.names
          .get(key)
          ?.filter(({ written }) => !written || isWrittenAs(text.slice(start, end), written));
        const meaning = names?.length ? choose(names, start, end) : undefined;
        if (meaning !== undefined) longest = { start, end, meaning };
        if (!this.beginnings.has(key)) break;
      }
      if (longest) spans.push(longest);
    }
    return spans;
  }
}

function isWrittenAs(found: string, written: string): boolean {
  return found === written || found === `${written}s`;
}

/** The stored names that the texts hold. Each round asks for the phrases of one more word that could still be names. */
export async function namesIn(texts: readonly string[], store: ConceptStore) {
  let phrases = texts
    .map(keyWords)
    .flatMap((words: KeyWord[]) => words.map(({ word }, index) => ({ key: word, words, next: index + 1 })));
  const rounds = [];
  while (rounds.length < MOST_WORDS && phrases.length > 0) {
    const { names, continued } = await store.probe([...new Set(phrases.map(({ key }) => key))]);
    rounds.push(names);
    const open = new Set(continued);
    phrases = phrases
      .filter(({ key, words, next }) => open.has(key) && next < words.length)
      .map(({ key, words, next }) => ({ key: `${key} ${words[next]?.word}`, words, next: next + 1 }));
  }
  return rounds.flat();
}
