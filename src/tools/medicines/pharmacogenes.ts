import { type Alert, gravestFirst } from "../../domain/case/alerts.js";
import type { Genotype } from "../../domain/case/medicines.js";
import { capitalised, listed } from "../../domain/text/wording.js";
import { freshness, loadGeneRules } from "./data.js";
import { has } from "./drug.js";
import { about, exposuresOf, type MedicineQuery, type MedicineReport } from "./query.js";
import { filled, findingsOf } from "./wording.js";

export const GENE_SOURCE = "CPIC and DPWG guidelines, and product labels";

const RESULTS: Record<Genotype["phenotype"], string> = {
  normal: "normal function",
  intermediate: "reduced function",
  poor: "greatly reduced function",
  pending: "result awaited",
};

export function checkPharmacogenes(query: MedicineQuery): MedicineReport {
  const { genotypes } = query.patient.chart;
  const exposures = exposuresOf(query);
  const bearing = loadGeneRules().flatMap((rule) => {
    const genotype = genotypes.find(({ gene }) => gene === rule.gene);
    return exposures.filter((drug) => has(drug, ...rule.drugs)).map((drug) => ({ rule, drug, genotype }));
  });
  const alerts = bearing.flatMap(({ rule, drug, genotype }): Alert[] => {
    if (!genotype || genotype.phenotype === "normal") return [];
    const severity = genotype.phenotype === "pending" ? "unknown" : rule[genotype.phenotype];
    if (!severity) return [];
    const result = `${rule.gene}: ${RESULTS[genotype.phenotype]}.`;
    return [
      {
        kind: "gene",
        severity,
        title: `${capitalised(drug.name)} and ${rule.gene}`,
        text: `${result} ${filled(rule.text, { drug: drug.name })} See the label.`,
        ...about([drug], genotype.words),
        source: rule.source,
      },
    ];
  });
  const lacking = bearing.filter(
    ({ rule, drug, genotype }) => rule.asked && !genotype && (drug.options.length > 0 || drug.told?.status === "asked"),
  );
  const missing = [...new Set(lacking.map(({ rule }) => `${rule.gene} result`))];
  const checked = bearing
    .filter(({ genotype }) => genotype)
    .map(({ rule, drug }) => `${drug.name} against ${rule.gene}`);
  return {
    alerts: gravestFirst(alerts),
    rating: {
      confidence: freshness(),
      fit: 1,
      completeness: 1 - lacking.length / Math.max(1, bearing.length),
      freshness: freshness(),
    },
    summary:
      checked.length > 0
        ? `Checked ${listed(checked)} in the built-in gene rules: ${findingsOf(alerts)}.`
        : "No gene was checked, since the case gives no DPYD, UGT1A1, TPMT or NUDT15 result that bears on these drugs.",
    inputs: genotypes.map(({ gene, phenotype, words, turn }) => ({
      name: gene,
      label: gene,
      value: RESULTS[phenotype],
      unit: null,
      words,
      turn,
    })),
    missing,
  };
}
