import type { Evaluation } from "./evaluate.js";
import type { Comparison } from "./figures.js";
import type { MethodName } from "./methods.js";

export const METHOD_TITLES: Record<MethodName, string> = {
  bestSingle: "Best single tool",
  mean: "Mean",
  majority: "Majority vote",
  confidenceWeighted: "Confidence weighting",
  stacking: "Logistic stacking",
  fusion: "Fusion",
  fusionChoosingCalls: "Fusion, choosing calls",
  oracle: "Oracle",
};

export const METHOD_NAMES = Object.keys(METHOD_TITLES) as MethodName[];

interface FigureTable {
  title: string;
  /** The first is the header. */
  rows: string[][];
  remark: string;
}

const BASELINES = ["bestSingle", "mean", "majority", "confidenceWeighted", "stacking"] as const;

const points = (share: number, margin: number): string => `${(100 * share).toFixed(1)} ± ${(100 * margin).toFixed(1)}`;

function tableOf(title: string, { cases, methods, lead, gapClosed }: Comparison): FigureTable {
  const rows = METHOD_NAMES.map((name) => {
    const { accuracy, brier, calls, margins } = methods[name];
    return [
      METHOD_TITLES[name],
      points(accuracy, margins.accuracy),
      `${brier.toFixed(3)} ± ${margins.brier.toFixed(3)}`,
      calls.toFixed(2),
      name === "fusion" ? "" : points(lead[name].mean, lead[name].margin),
    ];
  });
  const ahead = BASELINES.filter((name) => lead[name].mean <= 0).map((name) => METHOD_TITLES[name].toLowerCase());
  const verdict =
    ahead.length > 0
      ? `As good as the fusion, or better: ${ahead.join(", ")}.`
      : "The fusion is ahead of every baseline.";
  const gap =
    gapClosed === null || gapClosed <= 0 || gapClosed > 1
      ? ""
      : ` The fusion closes ${Math.round(100 * gapClosed)}% of the gap from the best single tool to the oracle.`;
  return {
    title,
    rows: [["Method", "Accuracy, %", "Brier score", "Calls a case", "Fusion's lead, points"], ...rows],
    remark: `${cases.toLocaleString("en")} cases. ${verdict}${gap}`,
  };
}

/** The same tables for the terminal and the report. */
export function tablesOf(evaluation: Evaluation): FigureTable[] {
  const conditions = Object.entries(evaluation.conditions).map(([title, comparison]) => tableOf(title, comparison));
  return [tableOf("Cases not trained on", evaluation), ...conditions];
}

export function intervalsNote({ seeds }: Evaluation): string {
  return `Intervals are of 95%, over ${seeds.length > 1 ? `${seeds.length} seeds` : "the cases"}.`;
}
