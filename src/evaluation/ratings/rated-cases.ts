import { grouped } from "../../domain/grouped.js";
import { mean } from "../../fusion/numbers.js";
import { Scorecard, type ScoredCase } from "../runs/run.js";
import { CRITERION_NAMES, type Criterion } from "./criteria.js";
import type { Rating } from "./filled-sheet.js";
import type { Key } from "./sheet.js";

/** An answer's score is the mean of its raters', so that each case counts once however many scored it. */
export function ratedCases(ratings: readonly Rating[], key: Key): ScoredCase[] {
  const byRow = grouped(ratings, ({ row }) => row);
  const scoresOf = (row: string, criterion: Criterion): number[] =>
    (byRow.get(row) ?? []).flatMap(({ scores }) => scores[criterion] ?? []).sort();
  const varied = CRITERION_NAMES.filter((criterion) => {
    const compared = [...byRow.keys()].map((row) => scoresOf(row, criterion)).filter(({ length }) => length > 1);
    return new Set(compared.flat()).size > 1;
  });
  const rated = Object.entries(key.rows).filter(([row]) => byRow.has(row));
  const [first = "", ...later] = key.runs;

  return Array.from(
    grouped(rated, ([, own]) => own.case),
    ([id, rows]): ScoredCase => {
      const card = new Scorecard();
      for (const criterion of CRITERION_NAMES) {
        const means = new Map<string, number>();
        for (const [row, { runs }] of rows) {
          const scores = scoresOf(row, criterion);
          for (const run of scores.length > 0 ? runs : []) means.set(run, mean(scores));
        }
        for (const [run, mean] of means) card.add(later.length > 0 ? `${criterion}:${run}` : criterion, mean);
        for (const run of later) {
          const [before, after] = [means.get(first), means.get(run)];
          if (before && after) card.add(`${criterion}Gain:${run}`, after - before);
        }
      }
      const units = varied
        .map((criterion) => [criterion, rows.map(([row]) => scoresOf(row, criterion))] as const)
        .filter(([, answers]) => answers.some(({ length }) => length > 1));
      return { id, scores: card.scores, misses: [], ratings: Object.fromEntries(units) };
    },
  );
}
