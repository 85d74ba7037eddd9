import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { comparisonReport } from "../reports/compare-report.js";
import { runReport } from "../reports/report.js";
import { ndcg, reciprocalRank } from "../retrieval/ranking-figures.js";
import type { Run, ScoredCase } from "../runs/run.js";
import { compareRuns } from "./compare.js";
import { runOf } from "./figures.js";
import { calibrationError } from "./reliability.js";
import { checkThresholds, thresholdOf } from "./thresholds.js";

function runWith(outcomes: readonly number[], figure = "right", changes: Partial<Run> = {}): Run {
  const cases = outcomes.map(
    (sum, place): ScoredCase => ({ id: `case-${place}`, scores: { [figure]: { sum, of: 1 } }, misses: [] }),
  );
  return runOf({ kind: "answers", set: { name: "cases", sha256: "a" }, setup: {}, notes: [], cases, ...changes });
}

const hits = (count: number, of: number): number[] => Array.from({ length: of }, (_, place) => Number(place < count));

describe("a figure", () => {
  it("has about the interval of the normal approximation", () => {
    const margin = 1.96 * Math.sqrt((0.7 * 0.3) / 400);
    const near = (value: number) => expect.closeTo(value, 2);
    expect(runWith(hits(280, 400)).figures).toEqual({
      right: { value: 0.7, low: near(0.7 - margin), high: near(0.7 + margin), sum: 280, of: 400 },
    });
  });

  it("is as uncertain as its cases, however many trials each has", () => {
    const cases = hits(2, 4).map((hit, id) => ({
      id: `${id}`,
      scores: { right: { sum: 99 * hit, of: 99 } },
      misses: [],
    }));
    expect(runWith([], "", { cases }).figures.right).toMatchObject({ value: 0.5, low: 0, high: 1, of: 396 });
  });

  it("lies in its interval, which the same cases give again", () => {
    const holds = (outcomes: number[]): void => {
      const { figures } = runWith(outcomes);
      expect(figures.right?.low).toBeLessThanOrEqual(figures.right?.value ?? -1);
      expect(figures.right?.high).toBeGreaterThanOrEqual(figures.right?.value ?? 2);
      expect(runWith(outcomes).figures).toEqual(figures);
    };
    fc.assert(fc.property(fc.array(fc.nat(1), { minLength: 1 }), holds), { seed: 1, numRuns: 20 });
  });
});

it.each([
  [[1, 0], [1], 1],
  [[0, 1], [1], 1 / Math.log2(3)],
  [[1, 2], [2, 1], (1 + 2 / Math.log2(3)) / (2 + 1 / Math.log2(3))],
  [[1, 1, 0], [1, 1, 1], 1],
  [[0, 0, 1], [1], 0],
  [[-1, 1], [1, -1], 1 / Math.log2(3)],
  [[0], [0], 0],
])("gives grades %j of %j an nDCG at 2 of %f", (found, judged, expected) => {
  expect(ndcg(found, judged, 2)).toBeCloseTo(expected, 10);
});

it("takes the rank of the first relevant result", () => {
  expect([reciprocalRank([false, true, true]), reciprocalRank([false])]).toEqual([0.5, 0]);
});

it("weighs each band's calibration error by its cases", () => {
  const sure = [true, true, false].map((right) => ({ confidence: 1, right }));
  expect(calibrationError([...sure, { confidence: 0.2, right: false }])).toBeCloseTo((1 + 0.2) / 4);
});

describe("a comparison", () => {
  it.each([
    ["right", 50, 58, "better"],
    ["right", 58, 50, "worse"],
    ["wrongOption", 50, 58, "worse"],
    ["right", 50, 51, "unclear"],
    ["right", 50, 50, "same"],
  ])("finds %s from %i to %i of 100 %s", (figure, before, after, verdict) => {
    const { figures, changed } = compareRuns(runWith(hits(before, 100), figure), runWith(hits(after, 100), figure));
    expect(figures[figure]).toMatchObject({ verdict, difference: (after - before) / 100 });
    expect(changed).toHaveLength(Math.abs(after - before));
  });

  it("names the cases that changed, though the figure did not", () => {
    expect(compareRuns(runWith([1, 0, 1]), runWith([0, 1, 1])).changed).toMatchObject([
      { id: "case-0", direction: "worse" },
      { id: "case-1", direction: "better" },
    ]);
  });

  it("says where the sets differ, and compares what they share", () => {
    const { notes, figures } = compareRuns(runWith([1, 1, 0]), runWith([1, 1]));
    expect([notes, figures.right?.before]).toEqual([[expect.stringContaining("1 only before")], 1]);
    const relabelled = runWith([1], "right", { set: { name: "cases", sha256: "b" } });
    expect(compareRuns(runWith([1]), relabelled).notes).toEqual([expect.stringContaining("sets differ")]);
  });

  it.each([
    ["another set", "b", 1, /text differs: case-1\./],
    ["the same set, redacted otherwise", "a", 2, /^$/],
  ])("pairs by id and text in %s", (_, sha256, cases, note) => {
    const asking = (texts: string[], run: Run): Run => ({
      ...run,
      cases: run.cases.map((scored, place) => ({ ...scored, turns: texts.slice(place, place + 1) })),
    });
    const later = runWith([1, 0], "right", { set: { name: "cases", sha256 } });
    const compared = compareRuns(asking(["Lung?", "Colon?"], runWith([1, 1])), asking(["Lung?", "Skin?"], later));
    expect([compared.figures.right?.cases, compared.notes.join()]).toEqual([cases, expect.stringMatching(note)]);
  });

  it("refuses runs of two kinds", () => {
    expect(() => compareRuns(runWith([1]), runWith([1], "right", { kind: "claims" }))).toThrow(/cannot be compared/);
  });
});

it.each([
  ["min", "right=0.9", null],
  ["min", "Right = 90%", null],
  ["min", "right=0,91", "threshold_missed"],
  ["max", "right=.9", null],
  ["max", "right=-0.1", "threshold_missed"],
  ["min", "rigth=0.1", "invalid_argument"],
  ["min", "right=", "invalid_argument"],
  ["min", "0.9", "invalid_argument"],
] as const)("holds 0.9 to --%s %s: %s", (bound, written, code) => {
  const check = () => checkThresholds(new Map([["right", 0.9]]), [thresholdOf(bound, written)]);
  if (code) expect(check).toThrow(expect.objectContaining({ code }));
  else expect(check).not.toThrow();
});

it("keeps a case's text as text in both reports", async () => {
  const text = "<script>alert(1)</script>";
  const runScoring = (sum: number): Run => {
    const scored = { id: text, scores: { [text]: { sum, of: 1 } }, misses: [text], turns: [text], answer: text };
    return runWith([], "", { cases: [scored], notes: [text], setup: { [text]: `${text}${sum}` } });
  };
  for (const page of [
    await runReport(runScoring(0)),
    await comparisonReport(compareRuns(runScoring(0), runScoring(1))),
  ]) {
    expect(page).toContain("&lt;script&gt;");
    expect(page).toContain("<svg");
    expect(page).not.toMatch(/<script|NaN/);
  }
});
