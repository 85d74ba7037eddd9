// Measures the calculators on MedCalc-Bench: from its labelled inputs, and from the redacted note alone.
// Usage: node bench/tools/medcalc.mjs FILE [--redacted NOTES.jsonl] [--only NAME,...] [--odd] [--misses], after a build.
// NOTES.jsonl is what `oncoagent redact --batch` printed for the notes, with each id as `ref`. It saves the redaction.
// Each module in bench/tools/medcalc/ maps the benchmark's names to `{ calculator, typed(entities) }`.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { readChart } from "../../dist/cases/chart/read-chart.js";
import { readCase } from "../../dist/cases/read-case.js";
import { loadVocabulary } from "../../dist/terminology/core-vocabulary.js";
import { calculate } from "../../dist/tools/calculators/calculate.js";
import { CALCULATORS } from "../../dist/tools/calculators/catalogue.js";
import { inputsFrom, typedInputs } from "../../dist/tools/calculators/inputs.js";

const [text, flag] = [{ type: "string" }, { type: "boolean" }];
const options = { redacted: text, only: text, odd: flag, misses: flag };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const recordsOf = (file) =>
  readFileSync(file, "utf8")
    .trim()
    .split(/\r?\n/)
    .map((line) => JSON.parse(line));
const isOdd = ({ id }) => id % 2 === 1;

const folder = new URL("medcalc/", import.meta.url);
const tables = await Promise.all(readdirSync(folder).map((name) => import(new URL(name, folder))));
const mappings = Object.assign({}, ...tables.map((table) => table.default));
const rows = recordsOf(positionals[0])
  .map((row) => {
    const mapping = mappings[row.calculator];
    return { ...row, mapping, tool: CALCULATORS.find(({ name }) => name === mapping?.calculator) };
  })
  .filter((row) => (!values.odd || isOdd(row)) && (values.only?.split(",").includes(row.tool?.name) ?? true));
const mapped = rows.filter(({ tool }) => tool);

/** To the last digit that is shown, or to a thousandth, by which the constants for a unit differ. */
function agrees({ tool, originalAnswer }, value) {
  const rounding = 0.51 * 10 ** -(tool.decimals ?? 0);
  return value !== null && Math.abs(value - originalAnswer) <= rounding + originalAnswer / 1000;
}

function fromLabels() {
  const disagreeing = mapped.filter((row) => {
    const { result } = calculate(row.tool, typedInputs(row.tool, row.mapping.typed(row.entities)), null);
    if (agrees(row, result.value)) return false;
    console.log(
      row.id,
      `label ${row.originalAnswer}, corrected ${row.answer}.`,
      result.summary,
      JSON.stringify(row.entities),
    );
    return true;
  });
  return { rows: rows.length, agreeing: mapped.length - disagreeing.length, unmapped: rows.length - mapped.length };
}

async function redactedNotes() {
  if (values.redacted) return new Map(recordsOf(values.redacted).map((line) => [line.ref, line.text]));
  const { openOncoAgent } = await import("../../dist/index.js");
  const home = mkdtempSync(join(tmpdir(), "oncoagent-bench-"));
  const agent = await openOncoAgent({ home });
  try {
    const notes = new Map();
    for (const { id, note } of mapped) notes.set(id, (await agent.redact(note)).text);
    return notes;
  } finally {
    await agent.close();
    rmSync(home, { recursive: true });
  }
}

/** Misses are shown for the odd ids alone, so that the even ones stay a check on the rules. */
function fromNote(row, note, vocabulary) {
  if (!row.tool) return { ...row, status: "unmapped", isRight: false };
  const patient = { facts: readCase(note, null, vocabulary), chart: readChart([{ text: note, turn: 1 }], vocabulary) };
  const { status, value, summary, inputs } = calculate(row.tool, inputsFrom(row.tool, patient), patient).result;
  const isRight = value !== null && value >= row.low && value <= row.high;
  if (!isRight && values.misses && isOdd(row)) {
    const read = inputs.map((input) => `${input.name}=${input.value} «${input.words}»`).join(" ");
    console.error(row.id, status, `label ${row.answer}.`, summary, read, JSON.stringify(row.entities));
  }
  return { ...row, status, isRight };
}

function sharesOf(results) {
  const share = (test) => Number((results.filter(test).length / results.length).toFixed(3));
  const wrong = (...statuses) => share(({ status, isRight }) => !isRight && statuses.includes(status));
  return JSON.stringify({
    rows: results.length,
    right: share(({ isRight }) => isRight),
    confidentlyWrong: wrong("ok"),
    wrongWithPartial: wrong("ok", "partial"),
  });
}

console.log("from the labelled inputs", JSON.stringify(fromLabels()));
const [notes, vocabulary] = [await redactedNotes(), loadVocabulary()];
const results = rows.map((row) => fromNote(row, notes.get(row.id), vocabulary));
for (const name of new Set(mapped.map(({ tool }) => tool.name))) {
  console.log(name, sharesOf(results.filter(({ tool }) => tool?.name === name)));
}
console.log("from the note, odd ids", sharesOf(results.filter(isOdd)));
if (!values.odd) {
  console.log("from the note, even ids", sharesOf(results.filter((row) => !isOdd(row))));
  console.log("from the note, all", sharesOf(results));
}
