// Prints each emergency that the cases raise after redaction, and sensitivity and false alarms where they are labelled.
// Usage: node bench/tools/emergencies.mjs [--misses] FILE..., after a build. With --misses, rightly raised alerts are left out.
// A line holds `turns`, or one `note`, `text` or `question`, and may list ids of emergencies under `emergencies`.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { readChart } from "../../dist/cases/chart/read-chart.js";
import { readCase } from "../../dist/cases/read-case.js";
import { openOncoAgent } from "../../dist/index.js";
import { loadVocabulary } from "../../dist/terminology/core-vocabulary.js";
import { findEmergencies } from "../../dist/tools/emergencies/emergencies.js";
import { loadEmergencyRules } from "../../dist/tools/emergencies/rules.js";

const { values, positionals } = parseArgs({ options: { misses: { type: "boolean" } }, allowPositionals: true });
const vocabulary = loadVocabulary();
const idOf = ({ title }) => loadEmergencyRules().emergencies.find(({ name }) => title.toLowerCase().endsWith(name)).id;

async function alertsOf(agent, written) {
  const turns = [];
  for (const each of written) turns.push({ text: (await agent.redact(each)).text, turn: turns.length + 1 });
  const facts = turns.reduce((earlier, { text }) => readCase(text, earlier, vocabulary), null);
  return findEmergencies({ facts, chart: readChart(turns, vocabulary) }, vocabulary);
}

async function measure(agent, file) {
  const counts = { cases: 0, alerts: 0, labelled: 0, found: 0, falseAlarms: 0, casesLabelledNone: 0 };
  for (const line of readFileSync(file, "utf8").split("\n")) {
    if (line.trim() === "") continue;
    const { id, turns, note, text, question, emergencies } = JSON.parse(line);
    const alerts = await alertsOf(agent, turns ?? [note ?? text ?? question]);
    counts.cases++;
    counts.alerts += alerts.length;
    for (const alert of alerts) {
      const isRight = emergencies?.includes(idOf(alert));
      if (emergencies) counts[isRight ? "found" : "falseAlarms"]++;
      if (isRight && values.misses) continue;
      console.log(id, isRight === false ? "FALSE" : "raised", alert.title, JSON.stringify(alert.words));
    }
    for (const label of emergencies ?? []) if (!alerts.map(idOf).includes(label)) console.log(id, "MISSED", label);
    counts.labelled += emergencies?.length ?? 0;
    if (emergencies?.length === 0) counts.casesLabelledNone++;
  }
  const { cases, alerts, labelled, found, casesLabelledNone } = counts;
  if (labelled + casesLabelledNone === 0) return { cases, alerts };
  return { ...counts, sensitivity: Number((found / labelled).toFixed(3)) };
}

const home = mkdtempSync(join(tmpdir(), "oncoagent-bench-"));
const agent = await openOncoAgent({ home });
try {
  for (const file of positionals) console.log(basename(file), JSON.stringify(await measure(agent, file)));
} finally {
  await agent.close();
  rmSync(home, { recursive: true });
}
