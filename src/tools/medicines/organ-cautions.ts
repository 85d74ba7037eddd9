import { type Alert, gravestFirst } from "../../domain/case/alerts.js";
import { QUANTITIES } from "../../domain/case/quantities.js";
import { capitalised, listed } from "../../domain/text/wording.js";
import { everHad } from "../calculators/scores/history.js";
import { freshness, loadOrganRules } from "./data.js";
import { has } from "./drug.js";
import { type Measure, type Readings, readOrganFunction } from "./organ-function.js";
import { about, type Exposure, exposuresOf, type MedicineQuery, type MedicineReport } from "./query.js";
import { filled, findingsOf } from "./wording.js";

export const ORGAN_SOURCE = "Product labels on kidney impairment, liver impairment and the QT interval";

const ORGANS: Record<Measure, string> = {
  clearance: "kidney function",
  bilirubin: "liver function",
  transaminases: "liver function",
  childPugh: "liver function",
  qtc: "the QT interval",
};

const ORGAN_VALUES = ["creatinine", "creatinineClearance", "egfr", "bilirubin", "ast", "alt", "qtc"] as const;

/** What is asked for before a drug with this trait, or before any drug that is proposed in this disease. */
const NEEDS: { measure: Measure; trait?: string; disease?: string; label: string }[] = [
  {
    measure: "clearance",
    trait: "needs-creatinine",
    disease: "chronic-kidney-disease",
    label: "Creatinine or its clearance",
  },
  { measure: "bilirubin", trait: "needs-bilirubin", label: "Bilirubin" },
  { measure: "childPugh", disease: "cirrhosis", label: "Child-Pugh class" },
  { measure: "qtc", trait: "needs-ecg", label: "QTc" },
];

function cautionsOn(drug: Exposure, readings: Readings) {
  return loadOrganRules().flatMap((rule) => {
    const reading = readings[rule.measure];
    if (!reading) return [];
    const isPast = ([id, limit]: [string, number]) =>
      has(drug, id) && (rule.measure === "clearance" ? reading.value < limit : reading.value > limit);
    const severity = (["major", "moderate"] as const).find((level) => Object.entries(rule[level]).some(isPast));
    return severity ? [{ severity, rule, reading }] : [];
  });
}

/** One for each organ. */
function alertsOn(drug: Exposure, readings: Readings): Alert[] {
  const all = gravestFirst(cautionsOn(drug, readings));
  return [...new Set(Object.values(ORGANS))].flatMap((organ): Alert[] => {
    const cautions = all.filter(({ rule }) => ORGANS[rule.measure] === organ);
    if (!cautions[0]) return [];
    const { severity, rule } = cautions[0];
    const sentences = new Set(cautions.map(({ reading }) => reading.sentence));
    const words = cautions.flatMap(({ reading }) => reading.inputs.flatMap((input) => input.words ?? []));
    const text = [...sentences, filled(rule.text, { drug: drug.name }), "See the label."].join(" ");
    const title = `${capitalised(drug.name)} and ${organ}`;
    return [{ kind: "organ", severity, title, text, ...about([drug], ...words), source: rule.source }];
  });
}

export function checkOrgans(query: MedicineQuery): MedicineReport {
  const exposures = exposuresOf(query);
  const readings = readOrganFunction(query.patient);
  const alerts = exposures.flatMap((drug) => alertsOn(drug, readings));
  const proposed = exposures.filter(({ options, told }) => options.length > 0 || told?.status === "asked");
  const needs = NEEDS.filter(({ trait = "", disease = "" }) =>
    proposed.some((drug) => has(drug, trait) || everHad(query.patient, disease)),
  );
  const missing = needs.filter(({ measure }) => !readings[measure]).map(({ label }) => label);
  const changed = ORGAN_VALUES.filter((name) => query.patient.chart.values[name]?.outdated).map(
    (name) => QUANTITIES[name].label,
  );
  const organs = [
    ...new Set(Object.entries(ORGANS).flatMap(([measure, organ]) => (readings[measure as Measure] ? [organ] : []))),
  ];
  const known = exposures.filter(({ coverage }) => coverage !== "none").map(({ name }) => name);
  const unknown =
    organs.length > 0 ? exposures.filter(({ coverage }) => coverage === "none").map(({ name }) => name) : [];
  const inputs = Object.values(readings).flatMap((reading) => reading?.inputs ?? []);
  const outcome =
    organs.length > 0 && known.length > 0
      ? `Checked ${listed(known)} against ${listed(organs)} in the built-in cautions: ${findingsOf(alerts)}`
      : `No kidney, liver or QT caution was checked, since the case gives no ${organs.length > 0 ? "known drug" : "such result"}`;
  return {
    alerts: gravestFirst(alerts),
    rating: {
      confidence: freshness() * (unknown.length > 0 || changed.length > 0 ? 0.5 : 1),
      fit: 1 - unknown.length / Math.max(1, exposures.length),
      completeness: 1 - missing.length / Math.max(1, needs.length),
      freshness: freshness(),
    },
    summary: `${outcome}${unknown.length > 0 ? `; not checked: ${listed(unknown)}` : ""}.`,
    inputs: [...new Map(inputs.map((input) => [input.name, input])).values()],
    missing: [...missing, ...changed.map((label) => `${label}, which has changed`)],
  };
}
