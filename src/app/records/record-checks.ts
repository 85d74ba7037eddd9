import { UNNAMED } from "../../cases/fhir/drugs.js";
import { UNNAMED_NOTE } from "../../cases/fhir/medicines.js";
import type { PatientRecord } from "../../cases/fhir/read-record.js";
import { type Alert, gravestFirst } from "../../domain/case/alerts.js";
import type { Chart, Charted } from "../../domain/case/chart.js";
import { isTakenOrProposed, type Medicine } from "../../domain/case/medicines.js";
import type { ToolReport } from "../../domain/consultation/toolbox.js";
import { listed } from "../../domain/text/wording.js";
import { MEDICINE_CHECKS } from "../../tools/medicines/checks.js";
import { loadGeneRules } from "../../tools/medicines/data.js";
import { type Drug, drugNamed, has } from "../../tools/medicines/drug.js";
import { uncheckedAlert } from "../../tools/medicines/interactions.js";
import { GENE_SOURCE } from "../../tools/medicines/pharmacogenes.js";
import type { Home } from "../home.js";

/** In a case, cancer drugs may be alternatives. A record's and an order's are given together, so the checks are asked that. */
const TOGETHER = "Can these be given together?";

/** The checks that run in this process. A site's own HTTP tools may be slow, and are sent only redacted text. */
async function medicineReports({ parts, stores }: Home, { facts, chart }: Charted): Promise<ToolReport[]> {
  const hasTables = (await stores.interactions.tables()).length > 0;
  const names = [...MEDICINE_CHECKS.map(({ name }) => name), ...(hasTables ? ["site-interactions"] : [])];
  const patient = { facts: { ...facts, question: { ...facts.question, text: TOGETHER } }, chart };
  return Promise.all(names.map((name) => parts.toolbox().run(name, { patient })));
}

/** The tools' health is not worth a card. */
async function alertsIn({ parts }: Home, reports: readonly ToolReport[]): Promise<Alert[]> {
  await parts.runner.save().catch(() => undefined);
  return reports.flatMap(({ alerts }) => alerts);
}

export async function recordAlerts(home: Home, record: PatientRecord): Promise<Alert[]> {
  const { facts, chart, acute } = record;
  const values = Object.fromEntries(Object.entries(chart.values).filter(([name]) => acute.includes(name)));
  const urgent = await home.parts.toolbox().emergencies({ facts, chart: { ...chart, values } }, {});
  return gravestFirst(await alertsIn(home, [...urgent, ...(await medicineReports(home, record))]));
}

/** Each drug once. Only those of the chosen orders are `asked`, whether or not they are taken already. */
function withOrders(chart: Chart, ordered: readonly Medicine[]): Chart {
  const taken = chart.medicines
    .filter(isTakenOrProposed)
    .map((medicine): Medicine => ({ ...medicine, status: "taking" }));
  const askedLast = [
    ...taken,
    ...ordered.filter(({ status }) => status !== "asked"),
    ...ordered.filter(({ status }) => status === "asked"),
  ];
  return { ...chart, medicines: [...new Map(askedLast.map((medicine) => [medicine.name, medicine])).values()] };
}

function missingGenes(reports: readonly ToolReport[], ordered: readonly Drug[]): Alert[] {
  const { missing = [] } = reports.find(({ result }) => result.tool === "pharmacogenes")?.result ?? {};
  const drugsOf = (result: string): string => {
    const rules = loadGeneRules().filter(({ gene, asked }) => asked && result.startsWith(gene));
    return listed(ordered.filter((drug) => rules.some(({ drugs }) => has(drug, ...drugs))).map(({ name }) => name));
  };
  return missing.map((result) => ({
    kind: "gene",
    severity: "unknown",
    title: `No ${result} was read from the record, for ${drugsOf(result)}`,
    text: `The order of ${drugsOf(result)} could not be checked against it. See the label.`,
    drugs: [],
    options: [],
    words: [],
    source: GENE_SOURCE,
  }));
}

/** The findings on the drugs that are `asked`, and all that they could not be checked against. */
export async function orderAlerts(home: Home, record: PatientRecord, ordered: readonly Medicine[]): Promise<Alert[]> {
  const asked = new Set(ordered.flatMap(({ name, status }) => (status === "asked" ? name : [])));
  if (asked.size === 0) return [];
  const reports = await medicineReports(home, { facts: record.facts, chart: withOrders(record.chart, ordered) });
  const drugs = [...asked].map((name) => drugNamed(name, home.parts.reading().vocabulary));
  const found = (await alertsIn(home, reports)).filter(
    (alert) =>
      ["unchecked", "check_failed"].includes(alert.kind) || drugs.some(({ name }) => alert.drugs.includes(name)),
  );
  // The check of interactions says so only of a drug that meets another.
  const unknown = drugs
    .filter(({ coverage }) => coverage === "none")
    .map((drug) => uncheckedAlert({ ...drug, options: [], told: null, treatsCancer: false }, []))
    .filter(({ title }) => !found.some((alert) => alert.title === title));
  return gravestFirst([...found, ...unknown, ...missingGenes(reports, drugs)]);
}

/** What was passed over in the record, apart from what an alert says already. */
export function skippedBeside(alerts: readonly Alert[], { chartNotes }: PatientRecord): string[] {
  const isTold = alerts.some(({ kind, drugs }) => kind === "unchecked" && drugs.includes(UNNAMED));
  return chartNotes.filter((note) => !(isTold && note.startsWith(UNNAMED_NOTE)));
}
