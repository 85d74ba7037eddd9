import { counted } from "../../domain/text/wording.js";
import { compareRuns, type RunComparison } from "../../evaluation/figures/compare.js";
import { checkThresholds } from "../../evaluation/figures/thresholds.js";
import { changeText, comparisonReport, differenceRows, setupChanges } from "../../evaluation/reports/compare-report.js";
import { readRun } from "../../evaluation/runs/run.js";
import { replaceFile } from "../shell/output-file.js";
import { print, printJson, table, wrapped } from "../shell/terminal.js";
import type { RunFlags } from "./options.js";
import { checkOutputs, thresholdsOf } from "./run.js";

function printComparison(comparison: RunComparison): void {
  const { kind, cases, notes, changed } = comparison;
  for (const line of [`${kind}: ${counted(cases, "case")} in both runs`, ...notes, ...setupChanges(comparison)])
    print(wrapped(line));
  print(`\n${table(differenceRows(comparison))}\n\n${counted(changed.length, "case")} changed`);
  for (const each of changed) print(wrapped(`${each.id}: ${changeText(each)}`, "  - "));
}

export async function compare(before: string, after: string, flags: RunFlags): Promise<void> {
  const thresholds = thresholdsOf(flags);
  checkOutputs(flags, [before, after]);
  const comparison = compareRuns(readRun(before), readRun(after));
  if (flags.report) replaceFile(flags.report, await comparisonReport(comparison));
  if (flags.json) printJson(comparison);
  else printComparison(comparison);
  const differences = Object.entries(comparison.figures).map(([name, { difference }]) => [name, difference] as const);
  checkThresholds(new Map(differences), thresholds);
}
