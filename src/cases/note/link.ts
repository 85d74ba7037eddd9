import type { Mention, Vocabulary } from "../../domain/library/vocabulary.js";
import { Note } from "./note.js";

/** A mention, with what the words around it say of it. */
export interface Link extends Mention {
  negated: boolean;
  /** It is a relative's, and not the patient's. */
  family: boolean;
  history: boolean;
  suspected: boolean;
}

/** The concepts that a text names, in text order. */
export function link(text: string, vocabulary: Vocabulary): Link[] {
  const { mentions, context } = new Note(text, vocabulary);
  return mentions.map((mention) => ({
    ...mention,
    negated: context.has(mention, "negated"),
    family: context.has(mention, "family"),
    history: context.has(mention, "history"),
    suspected: context.has(mention, "suspected"),
  }));
}
