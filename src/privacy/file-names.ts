import type { Memory } from "./memory.js";
import type { Note, Word } from "./words/words.js";

const EXTENSION = /\.(?:txt|md|json|jsonl|xml|html?|pdf|docx?|rtf|csv|hl7)$/i;

/** "C:\notes\Okafor_pathReport.pdf" gives "Okafor path Report" and ".pdf". */
export function splitFileName(path: string): { words: string; extension: string } {
  const name = path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);
  const extension = EXTENSION.exec(name)?.[0] ?? "";
  const stem = name.slice(0, name.length - extension.length);
  return { words: stem.replace(/(?<=\p{Ll}{2})(?=\p{Lu})|[^\p{L}\p{M}\p{N}]+/gu, " ").trim(), extension };
}

const MONTH = /^(?:january|february|march|july|september|october|november|december)$/;

/** Keeps the words that cannot be anybody's name. Each run of the others becomes one placeholder. */
export function safeWordsOf(note: Note, memory: Memory): string {
  const isSafe = (word: Word | undefined) =>
    word !== undefined &&
    (word.ordinary || word.clinical || (word.common && !word.proper)) &&
    !(word.givenName || word.alsoName || MONTH.test(word.key) || /^\d/.test(word.key) || memory.typeOf(word.key));
  return [...note.text.matchAll(/\S+/g)]
    .map(({ 0: written, index }) => {
      const word = note.startingAt.get(index);
      return isSafe(word) && word?.end === index + written.length ? written : "[REMOVED]";
    })
    .filter((piece, index, pieces) => piece !== "[REMOVED]" || pieces[index - 1] !== piece)
    .join(" ");
}
