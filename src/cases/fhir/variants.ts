import { readVariant } from "../biomarkers/variants.js";
import { fold } from "../note/wording.js";
import type { Resource } from "./shapes.js";
import { displaysOf, firstOf, spellingsOf, termsOf, valuesOf } from "./terms.js";

const AMINO_ACIDS = new Map(
  "AlaA ArgR AsnN AspD CysC GlnQ GluE GlyG HisH IleI LeuL LysK MetM PheF ProP SerS ThrT TrpW TyrY ValV TerX"
    .split(" ")
    .map((pair) => [pair.slice(0, 3), pair.slice(3)]),
);
/** The in-frame changes that guidelines name by their exon, with its first and last codon (RefSeq NM_005228, NM_004448). */
const EXON_CHANGES = [
  { gene: "EGFR", codons: [729, 761], change: /del/, variant: "exon 19 deletion" },
  { gene: "EGFR", codons: [762, 823], change: /ins|dup/, variant: "exon 20 insertion" },
  { gene: "ERBB2", codons: [770, 831], change: /ins|dup/, variant: "exon 20 insertion" },
] as const;

/** `p.(Leu858Arg)` as `L858R`, and `p.E746_A750del` as `exon 19 deletion`: the one spelling that cases use. */
export function variantIn(written: string, gene: string): string | undefined {
  const short = written
    .replace(/[A-Z][a-z]{2}/g, (name) => AMINO_ACIDS.get(name) ?? name)
    .replace(/(?<=[A-Z]\d{1,4})\*/, "X");
  const span = /[A-Z](?<codon>\d{3})(?:_[A-Z]\d{3})?(?<change>del|ins|dup)/.exec(short)?.groups;
  const exon = EXON_CHANGES.find(
    ({ codons: [first, last], change, ...rule }) =>
      rule.gene === gene &&
      change.test(span?.change ?? "") &&
      Number(span?.codon) >= first &&
      Number(span?.codon) <= last,
  );
  // The "A2573G" of a coding change is no change of the protein.
  const folded = fold(short.replace(/\b[cg]\.\S+/g, ""));
  const starts = Array.from(folded.matchAll(/\b\w/g), ({ index }) => folded.slice(index));
  return exon?.variant ?? firstOf(starts, (rest) => readVariant(rest)?.variant);
}

/** An observation of a gene, as mCODE and the Genomics Reporting guide give it. */
export interface GeneResult {
  /** Free text, where its code is not known. */
  gene: string;
  variant: string | undefined;
  /** All that it says of the gene, as free text. */
  details: string;
  /** Undefined for "no call" and "indeterminate". */
  isPresent: boolean | undefined;
  isHarmless: boolean;
}

const VARIANT_TEST = /genetic variant assessment|^(?:genetic|genomic) variant$|genotype display|drug metabolism/i;
const GENE_STUDIED = /gene studied|^gene(?: name| symbol)?$/i;
/** "NM_005228.5(EGFR):c.2573T>G" */
const GENE_IN_NAME = /\((?<gene>[A-Z][A-Z\d]{1,9})\):/;
const ABSENT = /\b(?:absent|negative|not detected|wild[ -]?type)\b/i;
const UNDECIDED = /no call|indeterminate|inconclusive|unknown|pending/i;
const HARMLESS = /benign|(?:uncertain|unknown) significance|\bvus\b/i;

export function isCalledHarmless({ component = [], interpretation = [], ...result }: Resource): boolean {
  const said = [...[result, ...component].flatMap(valuesOf), ...interpretation.flatMap(termsOf)];
  return said.some((text) => HARMLESS.test(text));
}

/** Undefined for an observation of another kind, and empty where its gene cannot be told. */
export function geneResultsOf(observation: Resource): GeneResult[] | undefined {
  const { code, component = [] } = observation;
  const isGene = component.map((part) => termsOf(part.code).some((term) => GENE_STUDIED.test(term)));
  const values = valuesOf(observation);
  // A list of the genes that a panel covers has no value, and is no result.
  const isCoverage = values.length === 0 && !/implication/i.test(spellingsOf(code).join());
  const isResult = termsOf(code).some((term) => VARIANT_TEST.test(term)) || (isGene.includes(true) && !isCoverage);
  if (!isResult) return undefined;
  const described = component
    .filter((_, index) => !isGene[index])
    .flatMap((part) => [...spellingsOf(part.valueCodeableConcept), ...valuesOf(part)]);
  const details = [...new Set([...values, ...described, ...displaysOf(code)])];
  const studied = component.filter((_, index) => isGene[index]).flatMap((part) => valuesOf(part)[0] ?? []);
  const genes =
    studied.length > 0 ? studied : [firstOf(details, (text) => GENE_IN_NAME.exec(text)?.groups?.gene) ?? []].flat();
  const outcome = values.join(" ");
  const isUnread =
    UNDECIDED.test(outcome) || (values.length === 0 && (observation.valueCodeableConcept || described.length === 0));
  return genes.map((gene) => ({
    gene,
    variant: firstOf(details, (text) => variantIn(text, gene)),
    details: details.join(" "),
    isPresent: isUnread ? undefined : !ABSENT.test(outcome),
    isHarmless: isCalledHarmless(observation),
  }));
}
