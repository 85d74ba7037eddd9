import type { Line } from "./lines.js";
import { wording } from "./wording.js";

const BROKEN = /(\p{L}+)-$/u;
const WORD = /\p{L}+(?:-\p{L}+)*/gu;

/** Tells a hyphen that only ends a line from one that belongs to its word, by how the document spells elsewhere. */
export class Hyphens {
  private readonly spellings = new Set<string>();
  /** Word processors seldom break words, so there every hyphen is true. */
  private readonly breaksWords: boolean;

  constructor(runs: readonly (readonly Line[])[]) {
    const broken: [string, string][] = [];
    for (const lines of runs) {
      let head: string | undefined;
      for (const { text } of lines) {
        const words: string[] = text.toLowerCase().match(WORD) ?? [];
        if (head) broken.push([head.toLowerCase(), words.shift() ?? ""]);
        head = text.endsWith("-") ? BROKEN.exec(text)?.[1] : undefined;
        for (const word of head ? words.slice(0, -1) : words) this.learn(word);
      }
    }
    const whole = broken.filter(([head, tail]) => this.spellings.has(head + tail)).length;
    const compounds = broken.filter(([head, tail]) => this.spellings.has(`${head}-${tail}`)).length;
    this.breaksWords = compounds < 3 || whole > compounds / 4;
  }

  private learn(word: string): void {
    this.spellings.add(word);
    if (!word.includes("-")) return;
    const parts = word.split("-");
    for (const [index, part] of parts.slice(1).entries()) this.spellings.add(`${parts[index]}-${part}`);
  }

  /** Whether the hyphen at the end of `before` goes when `after` is joined to it. */
  isSoft(before: string, after: string): boolean {
    const head = /\p{L}*\p{Ll}(?=-$)|\p{Lu}{2,}(?=-$)/u.exec(before)?.[0];
    const tail = /^\p{L}+/u.exec(after)?.[0];
    if (!head || !tail) return false;
    const [start, end] = [head.toLowerCase(), tail.toLowerCase()];
    if (this.spellings.has(`${start}-${end}`)) return false;
    if (this.spellings.has(start + end)) return true;
    if (!/\p{Ll}$/u.test(head) || !/^\p{Ll}{2}/u.test(tail) || head.length < 2) return false;
    const areWords = start.length > 3 && end.length > 3 && this.spellings.has(start) && this.spellings.has(end);
    return this.breaksWords && !areWords && !wording("true-hyphen").test(`${start}-${end}`);
  }
}
