import type { Genotype } from "../../domain/case/medicines.js";
import { readGenotypes } from "../chart/genotypes.js";
import { Note } from "../note/note.js";
import type { Entries } from "./entries.js";
import type { Resource } from "./shapes.js";
import { firstOf, termsOf, valuesOf } from "./terms.js";
import { timeOf } from "./time.js";
import { geneResultsOf } from "./variants.js";

const GENE = /\b(?:DPYD|DPD|dihydropyrimidine dehydrogenase|UGT1A1|TPMT|thiopurine (?:s-)?methyltransferase|NUDT15)\b/i;
const BY_CAUTION: Genotype["phenotype"][] = ["pending", "normal", "intermediate", "poor"];
const WORDS = {
  pending: "pending",
  normal: "normal",
  intermediate: "intermediate metabolizer",
  poor: "poor metabolizer",
};

export function isPharmacogene(name: string): boolean {
  return GENE.test(name);
}

/** Each result as a clinician would write it: the gene, then what was found. */
function phrasesOf(observation: Resource): string[] {
  const genes = geneResultsOf(observation)?.filter(({ gene }) => isPharmacogene(gene));
  if (genes) {
    return genes.map(({ gene, details, isPresent, isHarmless }) => {
      const found = details.replace(new RegExp(GENE, "gi"), "").replace(/[,;]|\.(?= )/g, " ");
      if (isPresent === undefined) return gene;
      return isPresent && !isHarmless ? `${gene} ${found.slice(0, 120)} variant` : `${gene} normal`;
    });
  }
  return [observation, ...(observation.component ?? [])].flatMap((result) => {
    const terms = termsOf(result.code);
    const gene = firstOf(terms, (term) => GENE.exec(term)?.[0]);
    if (!gene) return [];
    const [value = observation.status === "registered" ? "pending" : ""] = valuesOf(result);
    const scale = /activity score/i.test(terms.join()) ? "activity score " : "";
    const finding = value
      .replace(new RegExp(GENE, "gi"), "")
      .replace(/^(?:detected|present)$/i, "variant")
      .replace(/^absent$/i, "normal");
    return [`${gene} ${scale}${finding}`];
  });
}

/** The latest for each gene. A panel reports each variant apart, so of one time's results the lowest activity stands. */
export function readRecordGenotypes(entries: Entries): Genotype[] {
  const latest = new Map<string, { genotype: Genotype; time: number }>();
  for (const observation of entries.of("Observation")) {
    for (const phrase of phrasesOf(observation)) {
      const [found] = readGenotypes(new Note(phrase, entries.vocabulary), 1);
      if (!found) {
        entries.tellOfChart("Skipped: a result for DPYD, UGT1A1, TPMT or NUDT15 that could not be read");
        continue;
      }
      const { gene, phenotype } = found;
      const [before, time] = [latest.get(gene), timeOf(observation)];
      const isMilder = before && BY_CAUTION.indexOf(phenotype) < BY_CAUTION.indexOf(before.genotype.phenotype);
      if (isMilder && (before.time === time || phenotype === "pending")) continue;
      latest.set(gene, { genotype: { gene, phenotype, turn: 1, words: `${gene} ${WORDS[phenotype]}` }, time });
    }
  }
  return Array.from(latest.values(), ({ genotype }) => genotype);
}
