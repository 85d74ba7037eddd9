import { once } from "../once.js";
import { readPatternRules } from "../rules.js";
import { passageLines } from "../text/passage-text.js";
import type { Span } from "../text/sentences.js";

type Part = Span & { rule: string };

/** A grade as its source writes it. A level alone loses its label: `A1`. */
interface Grade extends Span {
  written: string;
}

const rules = once(() =>
  readPatternRules("grades.yaml").map(({ id, pattern }) => ({ id, pattern: new RegExp(pattern, "gu") })),
);

function partsIn(text: string): Part[] {
  return rules()
    .flatMap(({ id, pattern }) =>
      Array.from(text.matchAll(pattern), ({ 0: words, index }) => ({
        rule: id,
        start: index,
        end: index + words.length,
      })),
    )
    .sort((a, b) => a.start - b.start);
}

function writtenOut(parts: readonly Part[], sentence: string): string {
  const words = parts.map(({ start, end }, index) => {
    const gap = sentence.slice(parts[index - 1]?.end ?? start, start);
    return `${/^[,; ]*$/.test(gap) ? gap : ", "}${sentence.slice(start, end)}`;
  });
  return parts.length === 1 && parts[0]?.rule === "level" ? words.join("").replace(/^.*[ :[]/, "") : words.join("");
}

function gradesIn(sentence: string): Grade[] {
  const groups: Part[][] = [];
  for (const part of partsIn(sentence)) {
    const last = groups.at(-1);
    if (last && !last.some(({ rule }) => rule === part.rule)) last.push(part);
    else groups.push([part]);
  }
  return groups.map((parts) => ({
    start: parts[0]?.start ?? 0,
    end: parts.at(-1)?.end ?? 0,
    written: writtenOut(parts, sentence),
  }));
}

const ROMAN_NUMERAL = /^[IV]+/;
const ROMAN_RANKS: Record<string, string> = { I: "1", II: "2", III: "3", IV: "4", V: "5" };

/** What orders the grades of one scale: `2b` of `IIb`, `2A` of `category 2A`, `1` of `[I, A]`. */
function codeOf(grade: string): string | undefined {
  const code = /\b(?:(?:IV|V|I{1,3})[a-cA-C]?\b|[A-E]\d?\b|[1-5]\w*)/.exec(grade)?.[0];
  return code?.replace(ROMAN_NUMERAL, (numeral) => ROMAN_RANKS[numeral] ?? numeral);
}

/** 1 for the top grade of a scale (randomised trials of survival), falling towards 0 for opinion or no grade. */
export function levelStrength(level: string | null): number {
  if (level === null) return 0;
  const code = codeOf(level);
  if (code !== undefined) return /^[A1]/.test(code) ? 1 : /^[B2]/.test(code) ? 0.7 : 0.3;
  return /\bhigh/i.test(level) ? 1 : /strong|moderate|intermediate/i.test(level) ? 0.7 : 0.3;
}

function strongest(grades: readonly Grade[]): string | null {
  const levels = grades.map(({ written }) => written);
  const byCode = (a: string, b: string): number => (codeOf(a) ?? "Z").localeCompare(codeOf(b) ?? "Z");
  return levels.sort((a, b) => levelStrength(b) - levelStrength(a) || byCode(a, b))[0] ?? null;
}

/** The strongest grade that a text gives, as written. */
export function strongestLevel(text: string): string | null {
  if (partsIn(text).length === 0) return null;
  const sentences = passageLines(text).flatMap((line) => line.sentences);
  return strongest(sentences.flatMap(({ start, end }) => gradesIn(text.slice(start, end))));
}

/** Brackets that open a sentence, and so belong to the one before: `(Category 1) `. */
const OPENING_ASIDE = /^(?:\([^()]*\)|\[[^\]]*\])/;

/** The grade at the opening of a sentence that is in brackets, or that is all the sentence says. */
function leadingGrade(sentence: string): Grade | undefined {
  const aside = OPENING_ASIDE.exec(sentence)?.[0];
  const [first] = gradesIn(aside ?? sentence);
  return aside || (first?.start === 0 && !/\w/.test(sentence.slice(first.end))) ? first : undefined;
}

/**
 * The grade of one sentence of a passage, even where it stands after the full stop. Where the sentence grades several
 * therapies, it is the one that follows `subject`: `[II, B]` for `nivolumab` in `ipilimumab [I, A] or nivolumab [II, B]`.
 */
export function levelOfSentence(text: string, { start, end }: Span, subject = ""): string | null {
  const sentence = text.slice(start, end);
  const inherited = start > 0 && /[.!?] $/.test(text.slice(0, start)) ? (leadingGrade(sentence)?.end ?? 0) : 0;
  const own = sentence.slice(inherited);
  const grades = gradesIn(own);
  const named = subject ? own.toLowerCase().indexOf(subject.toLowerCase()) : -1;
  const following = named < 0 ? grades : grades.filter((grade) => grade.end > named);
  const isApart = (grade: Grade, index: number): boolean =>
    index > 0 && named >= 0 && /\w/.test(own.slice(following[index - 1]?.end, grade.start));
  const apart = following.findIndex(isApart);
  const found = strongest(apart < 0 ? following : following.slice(0, apart));
  if (found) return found;
  // A grade that stands before the subject is its own only as wording: "It is weakly recommended to give…".
  if (grades.length > 0) return grades.findLast((grade) => !/[([]/.test(own.slice(0, grade.end)))?.written ?? null;
  const [next] = passageLines(text.slice(end).trimStart())[0]?.sentences ?? [];
  return (next && leadingGrade(text.slice(end).trimStart().slice(next.start, next.end))?.written) ?? null;
}
