import { type PassageLine, passageLines } from "../../domain/text/passage-text.js";
import type { Item } from "./listed.js";
import type { Sentence } from "./offer.js";

export type Group = (Item & { kind: PassageLine["kind"] })[];

/** Each paragraph, and each top item with those under it. */
export function groupsOf(text: string): Group[] {
  const groups: Group[] = [];
  for (const { kind, depth, sentences } of passageLines(text)) {
    const line = {
      kind,
      depth,
      sentences: sentences.map((span) => ({ ...span, words: text.slice(span.start, span.end) })),
    };
    const last = groups.at(-1);
    if (last && depth > 0) last.push(line);
    else groups.push([line]);
  }
  return groups;
}

/** The first sentence of each item, up to the list's end. */
export function leadingItems(groups: readonly Group[]): Sentence[] {
  const end = groups.findIndex(([head]) => head?.kind !== "item");
  return groups.slice(0, end < 0 ? undefined : end).flatMap(([head]) => head?.sentences[0] ?? []);
}
