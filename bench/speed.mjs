// Measures the product against each of its targets for speed and memory, beside a LangChain.js peer and the bare encoder.
// It works in temporary homes, needs `ps` and an idle machine, and installs the peer at first use.
import { writeFileSync } from "node:fs";
import { availableParallelism, cpus, loadavg } from "node:os";
import { join, resolve } from "node:path";
import { Command, InvalidArgumentError, Option } from "commander";
import { secondsSince } from "./speed/figures.mjs";
import { firstAnswer } from "./speed/rows/first-answer.mjs";
import { indexing } from "./speed/rows/indexing.mjs";
import { serving } from "./speed/rows/serving.mjs";
import { cold, help } from "./speed/rows/start-up.mjs";
import { tenfold } from "./speed/rows/tenfold.mjs";
import { consultation, search } from "./speed/rows/warm.mjs";
import { judged, report } from "./speed/table.mjs";
import { Workbench } from "./speed/workbench.mjs";

const MEASURES = { indexing, first: firstAnswer, search, consultation, cold, help, tenfold, serving };
const NAMES = Object.keys(MEASURES);

function count(typed) {
  if (/^[1-9]\d*$/.test(typed)) return Number(typed);
  throw new InvalidArgumentError("It must be a whole number, from 1.");
}

function names(typed) {
  const chosen = typed.split(",");
  if (chosen.every((name) => NAMES.includes(name))) return chosen;
  throw new InvalidArgumentError(`The names are ${NAMES.join(",")}.`);
}

const program = new Command("npm run bench --")
  .argument("[folder]", "a library in Markdown (default: library/pdq under ONCOAGENT_TEST_DATA)")
  .option("--every <count>", "index one file in so many with an empty cache, and give the peer those alone", count, 8)
  .addOption(new Option("--whole", "the same as --every 1").implies({ every: 1 }).conflicts("every"))
  .option("--only <names>", "the rows to measure, with commas between", names, NAMES)
  .option("--home <folder>", "copy this home, with the library and no accounts, in place of filling one")
  .option("--questions <count>", "how many of the shipped cases each warm row times", count, 30)
  .option("--consultations <count>", "how many the server's memory is watched over", count, 100)
  .option("--out <file>", "write the figures as JSON too")
  .parse();
const flags = program.opts();
const { ONCOAGENT_TEST_DATA: data } = process.env;
const library = program.args[0] ?? (data && join(data, "library", "pdq"));
const needsLibrary = flags.only.some((name) => name !== "help");
if (needsLibrary && !library) program.error("Name the library's folder, or set ONCOAGENT_TEST_DATA.");

const workbench = needsLibrary ? new Workbench({ ...flags, library: resolve(library) }) : null;
process.on("exit", () => workbench?.remove()).on("SIGINT", () => process.exit(130));
const machine = `${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.versions.node}`;
const load = loadavg()[0];
const startedAt = performance.now();
const rows = [];
for (const name of flags.only) {
  console.error(`${Math.round(secondsSince(startedAt))} s: measuring ${name}`);
  try {
    const measured = (await MEASURES[name](workbench)).map(judged);
    for (const { measure, ratio } of measured) console.error(`  ${measure}: a ratio of ${ratio.toFixed(2)}`);
    rows.push(...measured);
  } catch (error) {
    console.error(error);
    rows.push({ measure: name, failed: true, met: false, note: error.message });
    process.exitCode = 1;
  }
}

const minutes = secondsSince(startedAt) / 60;
console.log(`${machine}. The load was ${load.toFixed(1)} at the start, and the run took ${minutes.toFixed(1)} min.\n`);
console.log(report(rows));
if (flags.out) writeFileSync(flags.out, `${JSON.stringify({ machine, load, minutes, flags, rows }, null, 2)}\n`);
