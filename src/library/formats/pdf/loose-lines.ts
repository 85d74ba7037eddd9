import { sharedWidth, widthOf } from "./geometry.js";
import { type Line, lineOf } from "./lines.js";
import { startsLow } from "./wording.js";

/** In font sizes: the widest space of a justified line, and how far its spaces differ. */
const SPACES = { widest: 3.5, spread: 0.2 };

const isWord = ({ text }: Line): boolean => !text.includes(" ");

/** Two words alone on a line share all the room that the next line's first word did not fit into. */
function leftNoRoom(first: Line, second: Line, next: Line | undefined): boolean {
  if (!next || !isWord(first) || !isWord(second) || next.size !== first.size) return false;
  const isUnder = Math.abs(next.left - first.left) < 1 && next.baseline - first.baseline < first.size * 1.6;
  const end = next.words.findIndex((word, index) => index > 0 && word.spaced);
  const needed = (next.words.at(end < 0 ? -1 : end - 1)?.right ?? 0) - next.left;
  return isUnder && startsLow(next.text) && second.left - first.right < needed + first.size;
}

/** Runs of lines that the file draws in turn along one baseline. */
function runsOf(lines: readonly Line[]): Line[][] {
  const runs: Line[][] = [];
  const drawn = lines.toSorted((a, b) => a.order - b.order);
  for (const [index, line] of drawn.entries()) {
    const run = runs.at(-1);
    const last = run?.at(-1);
    const isLevel = last && Math.abs(last.baseline - line.baseline) < 0.5 && last.size === line.size;
    const follows =
      isLevel &&
      line.left > last.right &&
      (line.left - last.right < line.size * SPACES.widest || leftNoRoom(last, line, drawn[index + 1]));
    if (run && follows) run.push(line);
    else runs.push([line]);
  }
  return runs;
}

/** Its gaps are all one space, stretched so that it ends where the text about it does. A table's cells have narrower spaces within. */
function isJustified(run: readonly Line[], whole: readonly Line[]): boolean {
  const [first, second, last] = [run[0], run[1], run.at(-1)];
  if (!first || !second || !last) return false;
  const space = second.left - first.right;
  const isSpace = (gap: number): boolean => Math.abs(gap - space) < first.size * SPACES.spread;
  const gapsOf = (boxes: readonly { left: number; right: number }[]): number[] =>
    boxes.slice(1).map((box, index) => box.left - (boxes[index]?.right ?? 0));
  const gaps = gapsOf(run.flatMap((line) => line.words)).filter((gap) => gap > first.size / 4);
  const lettered = run.filter(({ text }) => /\p{L}{2}/u.test(text));
  if (
    !gapsOf(run).every(isSpace) ||
    gaps.filter(isSpace).length < Math.min(4, gaps.length * 0.6) ||
    lettered.length < run.length / 2
  )
    return false;
  const span = { ...first, right: last.right };
  return whole.some(
    (line) =>
      Math.abs(line.right - last.right) < 1.5 &&
      Math.abs(line.baseline - first.baseline) < first.size * 8 &&
      (Math.abs(line.size - first.size) < 0.5 || (first.font.bold && Math.abs(line.left - first.left) < 1.5)) &&
      sharedWidth(line, span) > Math.max(widthOf(line), widthOf(span)) * 0.8,
  );
}

/** Joins again the lines of a narrow justified column whose spaces are so wide that they pass for gaps between cells. */
export function withLooseLinesJoined(lines: readonly Line[]): Line[] {
  const runs = runsOf(lines);
  const whole = runs.flatMap((run) => (run.length === 1 ? run : []));
  return runs.flatMap((run) => (isJustified(run, whole) ? [lineOf(run.flatMap((line) => line.words))] : run));
}
