import { Home } from "../../app/home.js";
import { build } from "../../corpus/build.js";
import { generate } from "../../corpus/generate.js";
import { importFiles } from "../../corpus/import.js";
import type { Running, Tally } from "../../corpus/journal.js";
import type { Counts } from "../../corpus/record.js";
import { OncoAgentError } from "../../domain/errors.js";
import { counted } from "../../domain/text/wording.js";
import { shippedCases } from "../../evaluation/runs/labelled-cases.js";
import { reporting } from "../shell/open-agent.js";
import { progressPrinter, showStatus } from "../shell/progress.js";
import { SkippedLines } from "../shell/skipped-lines.js";
import { print, printError, printJson, table } from "../shell/terminal.js";

interface WorkFlags {
  out: string;
  concurrency?: string;
  contextTokens?: string;
  json?: boolean;
}

function wholeNumber(flag: string, written: string, least: number, most: number): number {
  const number = /^\d+$/.test(written) ? Number(written) : Number.NaN;
  if (number >= least && number <= most) return number;
  throw new OncoAgentError("invalid_argument", `${flag} must be a whole number from ${least} to ${most}.`);
}

function printReasons(heading: string, reasons: Counts, total: number): void {
  const rows = Object.entries(reasons)
    .sort(([, a], [, b]) => b - a)
    .map(([reason, cases]) => [String(cases), `${((100 * cases) / total).toFixed(1)}%`, reason]);
  if (rows.length > 0) print(`\n${table([[heading, "Share", "Reason"], ...rows])}`);
}

async function run(
  { concurrency = "4", contextTokens, json }: WorkFlags,
  total: number | null,
  work: (home: Home, running: Running) => Promise<Tally>,
): Promise<void> {
  const onProgress = progressPrinter();
  const skipped = new SkippedLines();
  const running = {
    concurrency: wholeNumber("--concurrency", concurrency, 1, 256),
    contextTokens:
      contextTokens === undefined ? undefined : wholeNumber("--context-tokens", contextTokens, 2048, 10 ** 7),
    onBroken: skipped.onBroken,
    onCase: (done: number) => onProgress({ label: counted(done, "case"), done: Math.min(done, total ?? done), total }),
  };
  const home = await Home.open(reporting());
  const tally = await work(home, running).finally(() => home.close());
  showStatus("");
  for (const total of skipped.total()) printError(total);
  if (json) return printJson(tally);
  const { cases, kept, resumed, seconds, casesAnHour } = tally;
  print(`Kept ${kept.toLocaleString("en")} of ${counted(cases, "case")}.`);
  print(`This run did ${counted(cases - resumed, "case")} in ${seconds} s: ${counted(casesAnHour, "case")} an hour.`);
  printReasons("Rejected", tally.rejected, cases);
}

export function generateCases(flags: WorkFlags & { cases?: string; seed?: string }): Promise<void> {
  const cases = wholeNumber("--cases", flags.cases ?? "1000", 1, 10 ** 7);
  const seed = wholeNumber("--seed", flags.seed ?? "1", 0, 2 ** 32);
  return run(flags, cases, (home, running) => generate(home, flags.out, { ...running, cases, seed }));
}

export function importCases(files: string[], flags: WorkFlags & { checkAnswers?: boolean }): Promise<void> {
  const { out, checkAnswers: checksAnswers } = flags;
  return run(flags, null, (home, running) => importFiles(home, files, out, { ...running, checksAnswers }));
}

export async function buildCorpus(
  folders: string[],
  { out, exclude = [], json }: { out: string; exclude?: string[]; json?: boolean },
): Promise<void> {
  const { onBroken } = new SkippedLines();
  const manifest = await build(folders, { out, exclude: [shippedCases(), ...exclude], onBroken });
  if (json) return printJson(manifest);
  const sources = Object.entries(manifest.sources);
  const rows = sources.map(([source, own]) => [source, String(own.train), String(own.validation), own.licence]);
  print(table([["Source", "Train", "Validation", "Licence"], ...rows]));
  const cases = [...Object.values(manifest.dropped), ...Object.values(manifest.files).map(({ records }) => records)];
  printReasons(
    "Dropped",
    manifest.dropped,
    cases.reduce((sum, some) => sum + some),
  );
}
