import { OncoAgentError } from "../../domain/errors.js";
import type { Run, ScoredCase } from "../runs/run.js";
import { bootstrap, type Interval } from "./bootstrap.js";
import { figureNames, figureOn, hasFigure, isLowerBetter, isPooled, rounded } from "./figures.js";

type Pair = Record<"before" | "after", ScoredCase>;

interface Difference extends Interval {
  before: number;
  after: number;
  /** After less before. The interval is of this. */
  difference: number;
  cases: number;
  /** `unclear` where the interval holds 0. */
  verdict: "better" | "worse" | "unclear" | "same";
}

export interface ChangedCase {
  id: string;
  direction: "better" | "worse" | "mixed" | "reworded";
  /** Null where that run has no such score for the case. */
  scores: { figure: string; before: number | null; after: number | null }[];
  turns: string[];
  before: Pick<ScoredCase, "answer" | "misses">;
  after: Pick<ScoredCase, "answer" | "misses">;
}

export interface RunComparison {
  kind: string;
  /** Those in both runs. */
  cases: number;
  notes: string[];
  /** What differs in what was measured. */
  setup: { name: string; before: string | null; after: string | null }[];
  figures: Record<string, Difference>;
  changed: ChangedCase[];
}

const isGain = (figure: string, difference: number): boolean => difference > 0 !== isLowerBetter(figure);

function verdictOf(figure: string, { low, high }: Interval): Difference["verdict"] {
  if (low === 0 && high === 0) return "same";
  if (low <= 0 && high >= 0) return "unclear";
  return isGain(figure, low) ? "better" : "worse";
}

/** Both runs are resampled on the same cases, so that a case's difficulty cancels out. */
function differenceIn(figure: string, pairs: readonly Pair[]): Difference {
  const valueOn = (sample: readonly Pair[], side: keyof Pair): number =>
    figureOn(
      sample.map((pair) => pair[side]),
      figure,
    );
  const gap = (sample: readonly Pair[]): number => valueOn(sample, "after") - valueOn(sample, "before");
  const interval = bootstrap(pairs, gap);
  return {
    before: rounded(valueOn(pairs, "before")),
    after: rounded(valueOn(pairs, "after")),
    difference: rounded(gap(pairs)),
    low: rounded(interval.low),
    high: rounded(interval.high),
    cases: pairs.length,
    verdict: verdictOf(figure, interval),
  };
}

function changeIn({ before, after }: Pair, figures: readonly string[]): ChangedCase[] {
  const scoreIn = (scored: ScoredCase, figure: string): number | null =>
    hasFigure(scored, figure) ? rounded(figureOn([scored], figure)) : null;
  const scores = figures
    .map((figure) => ({ figure, before: scoreIn(before, figure), after: scoreIn(after, figure) }))
    .filter((score) => score.before !== score.after);
  if (scores.length === 0 && before.answer === after.answer) return [];
  const gains = scores.flatMap((score) =>
    score.before === null || score.after === null ? [] : isGain(score.figure, score.after - score.before),
  );
  const shown = ({ answer, misses }: ScoredCase) => ({ answer, misses });
  const direction = scores.length === 0 ? "reworded" : directionOf(gains);
  return [{ id: after.id, direction, scores, turns: after.turns ?? [], before: shown(before), after: shown(after) }];
}

function directionOf(gains: readonly boolean[]): ChangedCase["direction"] {
  if (new Set(gains).size !== 1) return "mixed";
  return gains[0] ? "better" : "worse";
}

/** As when a line was put in above cases that are named by their lines. One that failed may have no text. */
function isAnotherCase({ before, after }: Pair): boolean {
  const [earlier, later] = [before.turns?.join("\n"), after.turns?.join("\n")];
  return Boolean(earlier && later && earlier !== later);
}

function setNotes(before: Run, after: Run, shared: number): string[] {
  const [dropped, added] = [before.cases.length - shared, after.cases.length - shared];
  if (dropped + added > 0)
    return [
      `The case sets differ: ${dropped} only before, and ${added} only after. The other ${shared} are paired by id.`,
    ];
  const isSameSet = before.set.sha256 === after.set.sha256;
  return isSameSet ? [] : ["The case sets differ: the ids are the same, but a text, a label or the order is not."];
}

export function compareRuns(before: Run, after: Run): RunComparison {
  if (before.kind !== after.kind)
    throw new OncoAgentError(
      "invalid_argument",
      `A run of ${before.kind} cannot be compared with one of ${after.kind}.`,
    );
  const earlier = new Map(before.cases.map((scored) => [scored.id, scored]));
  const byId = after.cases.flatMap((scored) => {
    const partner = earlier.get(scored.id);
    return partner ? { before: partner, after: scored } : [];
  });
  // Within one set, only the redactor can have changed a text.
  const others = new Set(before.set.sha256 === after.set.sha256 ? [] : byId.filter(isAnotherCase));
  const pairs = byId.filter((pair) => !others.has(pair));
  if (pairs.length === 0) throw new OncoAgentError("invalid_argument", "The two runs have no case in common.");

  const notes = setNotes(before, after, byId.length);
  if (others.size > 0)
    notes.push(`Left out, since the case's text differs: ${Array.from(others, (pair) => pair.after.id).join(", ")}.`);
  const figures: RunComparison["figures"] = {};
  const unpaired: string[] = [];
  for (const name of figureNames(pairs.flatMap((pair) => [pair.before, pair.after]))) {
    const both = pairs.filter((pair) => hasFigure(pair.before, name) && hasFigure(pair.after, name));
    if (both.length > 0) figures[name] = differenceIn(name, both);
    else unpaired.push(name);
  }
  if (unpaired.length > 0) notes.push(`Not compared, since no case has them in both runs: ${unpaired.join(", ")}.`);

  // The slightest shift of confidence moves the Brier score in every case, and no case has a pooled figure of its own.
  const telling = Object.keys(figures).filter((name) => !isPooled(name) && name !== "brier");
  const setup = Object.keys({ ...before.setup, ...after.setup })
    .map((name) => ({ name, before: before.setup[name] ?? null, after: after.setup[name] ?? null }))
    .filter((entry) => entry.before !== entry.after);
  const changed = pairs.flatMap((pair) => changeIn(pair, telling));
  return { kind: after.kind, cases: pairs.length, notes, setup, figures, changed };
}
