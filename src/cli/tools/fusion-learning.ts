import { OncoAgentError } from "../../domain/errors.js";
import { counted } from "../../domain/text/wording.js";
import { alignedTo } from "../../evaluation/fusion/cases.js";
import { evaluateLog, evaluateSimulation, PNEUMONIA_PANEL, TRAINING_CASES } from "../../evaluation/fusion/evaluate.js";
import { readLog } from "../../evaluation/fusion/log.js";
import { numberOf } from "../../evaluation/fusion/log-table.js";
import { reportOf } from "../../evaluation/fusion/report.js";
import { HIGHEST_FAILURE_RATE, simulate } from "../../evaluation/fusion/simulator.js";
import { intervalsNote, tablesOf } from "../../evaluation/fusion/tables.js";
import { isSimulatedOnly, readPolicy } from "../../fusion/policy.js";
import { train } from "../../fusion/train.js";
import { checkWritable, replaceFile } from "../shell/output-file.js";
import { print, printError, printJson, styled, table, wrapped } from "../shell/terminal.js";

const RANGES = {
  seed: [0, 1e9],
  seeds: [1, 20],
  cases: [200, 200_000],
  "failure-rate": [0, HIGHEST_FAILURE_RATE],
} as const;

interface CaseFlags {
  json?: boolean;
  log?: string;
  cases?: string;
  seed?: string;
}

interface EvalFlags extends CaseFlags {
  seeds?: string;
  failureRate?: string;
  sweep?: boolean;
  without?: "groups" | "calibration";
  report?: string;
}

function numberFlag(name: keyof typeof RANGES, written: string | undefined): number | undefined {
  if (written === undefined) return undefined;
  const [low, high] = RANGES[name];
  const isWhole = Number.isInteger(high);
  const number = numberOf(written);
  if (number !== null && number >= low && number <= high && (!isWhole || Number.isInteger(number))) return number;
  throw new OncoAgentError(
    "invalid_argument",
    `--${name} takes a ${isWhole ? "whole " : ""}number from ${low} to ${high}.`,
  );
}

export function trainPolicy(flags: CaseFlags & { out?: string; from?: string }): void {
  const seed = numberFlag("seed", flags.seed) ?? 1;
  const count = numberFlag("cases", flags.cases) ?? TRAINING_CASES;
  const earlier = flags.from === undefined ? null : readPolicy(flags.from);
  const log = flags.log === undefined ? null : readLog(flags.log);
  checkWritable(flags.out ?? "policy-VERSION.json", { "the log": flags.log });
  const given = log ?? { ...PNEUMONIA_PANEL, cases: simulate({ cases: count, seed }), notes: [] };
  const cases = earlier ? alignedTo(earlier, given) : given.cases;
  for (const note of given.notes) printError(note);
  printError(`Training on ${counted(cases.length, "case")}…`);
  const policy = train(cases, { from: earlier ?? given, source: log ? "log" : "simulation", seed });
  const file = flags.out ?? `policy-${policy.version}.json`;
  replaceFile(file, `${JSON.stringify(policy)}\n`);
  const { version, classes, tools, trainedOn } = policy;
  const caution = isSimulatedOnly(policy) ? " It was trained only in simulation." : "";
  if (flags.json) printJson({ file, version, classes, tools, trainedOn });
  else print(wrapped(`Wrote policy ${version}, for ${counted(tools.length, "tool")}, to ${file}.${caution}`));
}

export async function evaluate(flags: EvalFlags): Promise<void> {
  const first = numberFlag("seed", flags.seed) ?? 1;
  const options = {
    seeds: Array.from({ length: numberFlag("seeds", flags.seeds) ?? 1 }, (_, index) => first + index),
    cases: numberFlag("cases", flags.cases),
    failureRate: numberFlag("failure-rate", flags.failureRate),
    sweep: flags.sweep === true || flags.report !== undefined,
    groupReward: flags.without !== "groups",
    calibration: flags.without !== "calibration",
    onSeed: (seed: number) => printError(`Training and testing with seed ${seed}…`),
  };
  const log = flags.log === undefined ? null : readLog(flags.log);
  if (flags.report !== undefined) checkWritable(flags.report, { "the log": flags.log });
  const evaluation = log ? evaluateLog(log, options) : evaluateSimulation(options);
  if (flags.report !== undefined) replaceFile(flags.report, await reportOf(evaluation));
  if (flags.json) return printJson(evaluation);
  for (const { title, rows, remark } of tablesOf(evaluation))
    print(`${styled("bold", title)}\n${wrapped(remark)}\n\n${table(rows)}\n`);
  print(wrapped([...evaluation.notes, intervalsNote(evaluation)].join(" ")));
}
