import type { Biomarker, CaseFacts } from "../domain/case/case-facts.js";
import type { Vocabulary } from "../domain/library/vocabulary.js";

interface ComplexityFactor {
  name: string;
  weight: number;
}

interface Complexity {
  score: number;
  factors: ComplexityFactor[];
}

/** The routing table of the OncoAgent paper (Hugging Face blog, May 2026). */
const WEIGHTS = {
  rareCancer: 0.4,
  unknownPrimary: 0.3,
  stageFour: 0.25,
  stageThree: 0.15,
  severalGenes: 0.3,
  oneGene: 0.15,
  priorTherapy: 0.1,
} as const;

/** Receptors, surface proteins, methylation and genome-wide signatures. A positive one is no altered gene. */
const NOT_A_GENE = new Set(["ER", "PR", "HR", "PD-L1", "MSI-H", "TMB-H", "HRD", "CLDN18", "FOLR1", "MGMT"]);

export function scoreComplexity(facts: CaseFacts, vocabulary: Vocabulary): Complexity {
  const factors = [
    ...cancerFactors(facts, vocabulary),
    ...stageFactors(facts.stage),
    ...geneFactors(alteredGenes(facts.biomarkers, vocabulary)),
    ...(facts.priorTherapy ? [{ name: "Prior systemic therapy", weight: WEIGHTS.priorTherapy }] : []),
  ];
  const sum = factors.reduce((total, { weight }) => total + weight, 0);
  return { score: Math.round(sum * 100) / 100, factors };
}

function cancerFactors({ cancer }: CaseFacts, vocabulary: Vocabulary): ComplexityFactor[] {
  if (!cancer) return [];
  if (vocabulary.isA(cancer.id, "cancer-of-unknown-primary")) {
    return [{ name: "Unknown primary", weight: WEIGHTS.unknownPrimary }];
  }
  return vocabulary.get(cancer.id)?.rare ? [{ name: `Rare cancer (${cancer.name})`, weight: WEIGHTS.rareCancer }] : [];
}

function stageFactors(stage: string | null): ComplexityFactor[] {
  if (stage?.startsWith("IV")) return [{ name: "Stage IV", weight: WEIGHTS.stageFour }];
  return stage?.startsWith("III") ? [{ name: "Stage III", weight: WEIGHTS.stageThree }] : [];
}

function geneFactors(genes: string[]): ComplexityFactor[] {
  if (genes.length === 0) return [];
  if (genes.length === 1) return [{ name: `One altered gene (${genes.join("")})`, weight: WEIGHTS.oneGene }];
  return [{ name: `Two or more altered genes (${genes.join(", ")})`, weight: WEIGHTS.severalGenes }];
}

/** Each gene once. A family, such as BRCA, is not counted beside one of its own members. */
function alteredGenes(biomarkers: readonly Biomarker[], vocabulary: Vocabulary): string[] {
  const positive = biomarkers.filter(({ name, status }) => status === "positive" && !NOT_A_GENE.has(name));
  const genes = [...new Set(positive.map(({ name }) => name))];
  const hasMember = (family: string) =>
    genes.some((gene) => gene !== family && vocabulary.isA(gene.toLowerCase(), family.toLowerCase()));
  return genes.filter((gene) => !hasMember(gene));
}
