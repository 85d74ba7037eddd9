import { resolve } from "node:path";
import { OncoAgentError } from "../../domain/errors.js";
import { counted } from "../../domain/text/wording.js";
import { figureRows, runOf } from "../../evaluation/figures/figures.js";
import { reliabilityBands } from "../../evaluation/figures/reliability.js";
import { checkThresholds, type Threshold, thresholdOf } from "../../evaluation/figures/thresholds.js";
import { runReport } from "../../evaluation/reports/report.js";
import type { Reading } from "../../evaluation/runs/case-file.js";
import type { Measured, Run } from "../../evaluation/runs/run.js";
import { checkWritable, replaceFile } from "../shell/output-file.js";
import { SkippedLines } from "../shell/skipped-lines.js";
import { print, printJson, table, wrapped } from "../shell/terminal.js";
import type { RunFlags } from "./options.js";

export function thresholdsOf({ min = [], max = [] }: RunFlags): Threshold[] {
  return [...min.map((written) => thresholdOf("min", written)), ...max.map((written) => thresholdOf("max", written))];
}

export function checkOutputs({ out, report }: RunFlags, inputs: readonly (string | undefined)[]): void {
  if (out && report && resolve(out) === resolve(report))
    throw new OncoAgentError("invalid_argument", "--out and --report name the same file.");
  for (const path of [out, report].filter((given) => given !== undefined))
    for (const input of [undefined, ...inputs]) checkWritable(path, { "a file that this command reads": input });
}

export function limitOf({ limit }: RunFlags): number | undefined {
  if (limit === undefined) return undefined;
  if (/^\d{1,9}$/.test(limit) && Number(limit) > 0) return Number(limit);
  throw new OncoAgentError("invalid_argument", "--limit takes a whole number from 1.");
}

/** Each figure's value stands at the top level too, for a pipeline to pick. */
function summaryOf({ cases, ...run }: Run): object {
  const values = Object.entries(run.figures).map(([name, { value }]) => [name, value]);
  const reliability = reliabilityBands(cases.flatMap(({ forecast }) => forecast ?? []));
  return { ...Object.fromEntries(values), ...run, cases: cases.length, ...(reliability.length > 0 && { reliability }) };
}

function printRun(run: Run): void {
  print(wrapped(`${run.kind}: ${counted(run.cases.length, "case")} of ${run.set.name}`));
  print(`\n${table(figureRows(run))}`);
  for (const note of run.notes) print(`\n${wrapped(note)}`);
}

/** Checks the flags, measures, and then prints, writes and holds the run to its thresholds. `inputs` are the files read. */
export async function finishRun(
  flags: RunFlags,
  inputs: readonly (string | undefined)[],
  measure: (reading: Reading) => Promise<Measured>,
): Promise<void> {
  const thresholds = thresholdsOf(flags);
  checkOutputs(flags, inputs);
  const skipped = new SkippedLines();
  const measured = await measure({ onBroken: skipped.onBroken, limit: limitOf(flags) });
  const told = runOf(measured);
  const run = { ...told, notes: [...skipped.notes(), ...told.notes] };

  if (flags.out) replaceFile(flags.out, `${JSON.stringify(run)}\n`);
  if (flags.report) replaceFile(flags.report, await runReport(run));
  if (flags.json) printJson(summaryOf(run));
  else printRun({ ...run, notes: [...skipped.total(), ...told.notes] });
  checkThresholds(exactValues(run), thresholds);
}

/** A value that only rounds up to its threshold has missed it. */
function exactValues({ figures }: Run): Map<string, number> {
  return new Map(Object.entries(figures).map(([name, { sum, of }]) => [name, sum / of]));
}
