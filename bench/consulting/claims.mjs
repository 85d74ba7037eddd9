// Measures the claim checker without a judge: on files of labelled claims, and on SciFact's training claims.
// Usage, after a build: node bench/consulting/claims.mjs [FILE...] [--scifact] [--rules-only] [--misses]
// With no file and no --scifact, it takes the shipped set. --scifact reads ONCOAGENT_TEST_DATA/eval/scifact.
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { encodersFor } from "../../dist/app/oncoagent.js";
import { readSettings } from "../../dist/app/settings/settings.js";
import { createClaimChecker } from "../../dist/claims/checker.js";
import { resourcePath } from "../../dist/domain/resources.js";
import { readClaims } from "../../dist/evaluation/claims.js";
import { coreTerminology } from "../../dist/terminology/terminology.js";

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { scifact: { type: "boolean" }, "rules-only": { type: "boolean" }, misses: { type: "boolean" } },
});

function readLines(file) {
  const lines = readFileSync(file, "utf8").split("\n");
  return lines.filter((line) => line.trim()).map((line) => JSON.parse(line));
}

/** One pair for each abstract that a claim cites. An abstract with no evidence either way does not support it. */
function scifact() {
  const data = process.env.ONCOAGENT_TEST_DATA;
  if (!data) throw new Error("Set ONCOAGENT_TEST_DATA to the folder of the public data.");
  const folder = join(data, "eval", "scifact");
  const abstracts = new Map(readLines(join(folder, "corpus.jsonl")).map(({ _id, text }) => [_id, text]));
  return readLines(join(folder, "claims_train.jsonl")).flatMap(({ id, claim, evidence, cited_doc_ids: cited }) =>
    [...new Set(cited)].map((source) => {
      const label = evidence[source]?.[0].label;
      const fault = label === "SUPPORT" ? null : label ? "refuted" : "no evidence";
      return { id: `${id}/${source}`, claim, passage: abstracts.get(String(source)), supported: !fault, fault };
    }),
  );
}

function figures(results, stage) {
  const share = (some) => {
    const right = some.filter((result) => (result[stage].length === 0) === result.supported).length;
    return `${(right / some.length).toFixed(2)} (${right}/${some.length})`;
  };
  const faulty = results.filter(({ supported }) => !supported);
  const faults = [...new Set(faulty.map(({ fault }) => fault))].sort();
  return {
    accuracy: share(results),
    accepted: share(results.filter(({ supported }) => supported)),
    caught: share(faulty),
    ...Object.fromEntries(faults.map((kind) => [`  ${kind}`, share(faulty.filter(({ fault }) => fault === kind))])),
  };
}

function onBroken({ file, line, problem }) {
  throw new Error(`${file}, line ${line}: ${problem}`);
}

const files = positionals.length > 0 || flags.scifact ? positionals : [resourcePath("evaluation/claims.jsonl")];
const sets = [];
for (const file of files) sets.push([basename(file), (await readClaims(file, { onBroken })).cases]);
if (flags.scifact) sets.push(["SciFact", scifact()]);

// No settings file is in this folder, so the standard model is measured.
const encoders = encodersFor(readSettings(fileURLToPath(new URL("settings.json", import.meta.url))), {});
const terminology = coreTerminology();
const checker = createClaimChecker({ terminology, entailment: () => encoders.entailment() });
const stages = flags["rules-only"] ? ["rules"] : ["rules", "with entailment"];
try {
  for (const [name, claims] of sets) {
    const results = [];
    for (const line of claims) {
      const sources = [{ text: line.passage, context: [] }];
      const { faults } = await checker.byRules(line.claim, sources);
      const all = faults.length > 0 || flags["rules-only"] ? faults : await checker.byModels(line.claim, sources);
      const unchecked = all.find(({ kind }) => kind === "unchecked");
      if (unchecked) throw new Error(unchecked.reason);
      results.push({ ...line, rules: faults, "with entailment": all });
      if (flags.misses && (all.length === 0) !== line.supported) {
        const reasons = all.map(({ reason }) => `\n    ${reason}`).join("");
        console.log(`${line.id} (${line.fault ?? "supported"}): ${line.claim}${reasons}`);
      }
    }
    const rows = {};
    for (const stage of stages)
      for (const [figure, value] of Object.entries(figures(results, stage)))
        rows[figure] = { ...rows[figure], [stage]: value };
    console.log(name);
    console.table(rows);
  }
} finally {
  await encoders.close();
}
