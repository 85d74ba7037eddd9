import { QUANTITIES } from "../../domain/case/quantities.js";
import type { Note } from "../note/note.js";
import { overlapping, type Span } from "../note/wording.js";
import { endsThought, isOfSomethingElse } from "./value-links.js";
import { loadValueRules, type ValueRule } from "./value-rules.js";
import { type Figure, figureAfter, rowFrom, seriesFrom } from "./value-series.js";

/** A figure, with the name that it is given under. A figure that needs no name has an empty one. */
export interface NamedFigure {
  rule: ValueRule;
  name: Span;
  figure: Figure;
  isFirst: boolean;
  /** It is one of a row of figures that matches a row of names. */
  isListed: boolean;
  /** Where the next name starts. */
  limit: number;
}

/** "P" is a pulse or a phosphate, so a name may have several rules. */
interface Name extends Span {
  rules: ValueRule[];
}

const FARTHEST = 240;
/** "AST/ALT", "height and weight", a table's header. */
const BETWEEN_NAMES =
  /^(?: ?\((?![\d.,]{1,9}[ )a-z%])[^()\n]{1,15}\))?(?: (?:levels?|counts?))?(?:[ ,;/|]{1,20}(?:and )?| (?:and|y) )(?:serum |body )?$/;
/** The end of a header line, with the rule under it. */
const BEFORE_ROW = /^(?: ?\([^()\n]{1,15}\))?[ |:]*\n(?:[ |:-]{3,}\n)?/;

export function findNames(note: Note): Name[] {
  const found = loadValueRules()
    .flatMap((rule) => note.find(rule.name).map(({ start, end }) => ({ start, end, rule })))
    .filter(({ start, rule }) => !rule.notWritten?.test(note.text.slice(start, start + 24)))
    .sort((first, second) => first.start - second.start || second.end - first.end);
  const names: Name[] = [];
  for (const { start, end, rule } of found) {
    const last = names.at(-1);
    if (last?.start === start && last.end === end) last.rules.push(rule);
    else if (!last || last.end <= start) {
      // In "creatinine (Cr) 1.4" the bracket only repeats the name.
      const isGloss =
        last && /[)\]]/.test(note.folded[end] ?? "") && /^[a-z ]{0,14}[([]$/.test(note.folded.slice(last.end, start));
      if (!isGloss) names.push({ start, end, rules: [rule] });
    }
  }
  return names.filter(({ rules }) => rules.some(({ takesFigure }) => takesFigure));
}

/** Names that follow each other with no figure between them. */
function runsOf(note: Note, names: readonly Name[]): Name[][] {
  const runs: Name[][] = [];
  for (const [index, name] of names.entries()) {
    const previous = names[index - 1];
    if (previous && BETWEEN_NAMES.test(note.folded.slice(previous.end, name.start))) runs.at(-1)?.push(name);
    else runs.push([name]);
  }
  return runs;
}

/** The names of a row's columns. "BP" is two of them. */
function columnsOf(run: readonly Name[]): Name[] {
  return run.flatMap((name) => {
    const rules = loadValueRules().filter(
      ({ quantity }) => quantity && name.rules.some(({ pairedWith }) => pairedWith === quantity),
    );
    return rules.length > 0 ? [name, { ...name, rules }] : [name];
  });
}

function figuresOf(note: Note, run: readonly Name[], limit: number): NamedFigure[] {
  const name = run.at(-1);
  if (!name) return [];
  const end = Math.min(limit, name.end + FARTHEST);
  const headerEnd = BEFORE_ROW.exec(note.folded.slice(name.end, end))?.[0].length ?? 0;
  const first = figureAfter(note.folded, name.end + headerEnd, end);
  if (!first || isOfSomethingElse(note, name, first)) return [];
  const under = ({ rules, ...span }: Name, figure: Figure, isFirst: boolean, isListed: boolean): NamedFigure[] =>
    rules.map((rule) => ({ rule, name: span, figure, isFirst, isListed, limit }));
  const row = rowFrom(note.folded, first, end);
  const columns = [columnsOf(run), columnsOf([name])].find(
    (names) => names.length > 1 && (names.length === row.length || (run.length === 1 && row[1]?.link.includes("/"))),
  );
  if (columns) return columns.flatMap((column, index) => (row[index] ? under(column, row[index], true, true) : []));
  if ((headerEnd > 0 && first.unit === null) || isUnsorted(note, run, row)) return [];
  if (endsThought(name, first)) return [];
  const range = /^ ?[-~] ?(?=\d)/.exec(note.after(first, 5));
  const top =
    range && name.rules.some(({ keepsHighest }) => keepsHighest) ? figureAfter(note.folded, first.end, end) : null;
  if (range && /\d$/.test(note.slice(first))) return top ? under(name, top, true, false) : [];
  return seriesFrom(note.folded, first, end).flatMap((figure, index) => under(name, figure, index === 0, false));
}

/** Whether it is unclear which figure is whose, or which is the latest: "BUN/Cr 12", "Cr 0.9 1.1 2.4". */
function isUnsorted(note: Note, run: readonly Name[], [first, second]: readonly Figure[]): boolean {
  if (run.length > 1 && note.folded[(run.at(-1)?.start ?? 0) - 1] === "/") return true;
  if (!first || !second) return false;
  const endsCell = /^(?: *(?:[|\n]|$)| +[\d.]+(?![\d.]| ?-))/.test(note.folded.slice(second.end, second.end + 20));
  return run.length > 1
    ? /and|,/.test(second.link)
    : first.unit === second.unit && endsCell && /^[ |]+$/.test(second.link);
}

/** In "155 cm in height and 70 kg" the weight is not the height's. */
function isTaken({ rule: { quantity }, figure: { unit } }: NamedFigure): boolean {
  return !quantity || unit === null || unit in QUANTITIES[quantity].units;
}

/** The figures of a note that may be measurements, in text order. */
export function findNamedFigures(note: Note): NamedFigure[] {
  const runs = runsOf(note, findNames(note));
  // In "20% segs, 5% bands" each name follows its figure.
  const named = runs
    .flatMap((run, index) => figuresOf(note, run, runs[index + 1]?.[0]?.start ?? note.folded.length))
    .filter(({ name, figure }) => !(/\d ?% $/.test(note.before(name, 4)) && /^(?:,| and)/.test(figure.link)));
  const taken = named.filter(isTaken).map(({ figure }) => figure);
  const unnamed = loadValueRules().flatMap((rule) =>
    (rule.alone ? note.find(rule.alone) : [])
      .filter(({ start }) => overlapping(taken, { start, end: start + 1 }).length === 0)
      .flatMap(({ start }) => figuresOf(note, [{ start, end: start, rules: [rule] }], start + 24)),
  );
  return [...named, ...unnamed].sort((first, second) => first.figure.start - second.figure.start);
}
