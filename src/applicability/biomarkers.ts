import type { Biomarker, CaseFacts } from "../domain/case-facts.js";
import type { Vocabulary } from "../domain/vocabulary.js";
import { bestVerdict, type Check, type Verdict } from "./check.js";

/** Markers whose "variant" is an amount, and which come on top of a driver gene, not in its place. */
const MEASURED = new Set(["PD-L1", "ER", "PR", "HR"]);

export function describeBiomarker({ name, status, variant }: Biomarker): string {
  if (status === "pending") return `${name} pending`;
  if (variant === "low") return `${name}-low`;
  if (status === "positive" && variant) return `${name} ${variant}`;
  return name.endsWith("-H") ? `${status === "negative" ? "not " : ""}${name}` : `${name}-${status}`;
}

function saidOfTumour(marker: Biomarker): string {
  const hasVariant = marker.status === "positive" && marker.variant && marker.variant !== "low";
  return `${hasVariant ? "has" : "is"} ${describeBiomarker(marker)}`;
}

/** The patient's results that bear on a marker: its own, or those of the family's members, as BRCA2 does on BRCA. */
function resultsFor(name: string, facts: CaseFacts, vocabulary: Vocabulary): Biomarker[] {
  const id = name.toLowerCase();
  return facts.biomarkers.filter((own) => {
    const ownId = own.name.toLowerCase();
    return ownId === id || vocabulary.isA(ownId, id) || vocabulary.isA(id, ownId);
  });
}

/** `V600` covers `V600E`, and `exon 19` covers `exon 19 deletion`. */
function variantsAgree(first: string, second: string): boolean {
  return first.startsWith(second) || second.startsWith(first);
}

function verdictOf(required: Biomarker, results: readonly Biomarker[]): Verdict {
  const positives = results.filter(({ status }) => status === "positive");
  const negative = results.some(({ status }) => status === "negative");
  if (required.variant === "low") {
    return results.some(({ variant }) => variant === "low") ? "match" : positives.length > 0 ? "conflict" : "unknown";
  }
  if (required.status === "negative") return positives.length > 0 ? "conflict" : negative ? "match" : "neutral";
  if (positives.length === 0) return negative ? "conflict" : "unknown";
  const wanted = MEASURED.has(required.name) || required.name === "HER2" ? undefined : required.variant;
  if (!wanted) return "match";
  return bestVerdict(
    positives.map(({ variant }) => (!variant ? "neutral" : variantsAgree(variant, wanted) ? "match" : "conflict")),
  );
}

function checkAny(required: readonly Biomarker[], facts: CaseFacts, vocabulary: Vocabulary): Check {
  const results = required.map((marker) => resultsFor(marker.name, facts, vocabulary));
  const verdict = bestVerdict(required.map((marker, index) => verdictOf(marker, results[index] ?? [])));
  const list = (names: string[], joiner: string): string => [...new Set(names)].join(joiner);
  const found =
    verdict === "conflict"
      ? `this tumour ${list(results.flat().map(saidOfTumour), " and ").replaceAll(" and is ", " and ")}`
      : list(
          required
            .filter(
              (_, index) =>
                results[index]?.every(({ status }) => status === "pending") || required[index]?.variant === "low",
            )
            .map(({ name, variant }) => (variant === "low" ? `${name}-low` : name)),
          " or ",
        );
  const selective = required.some(({ name, status }) => status === "positive" && !MEASURED.has(name));
  return {
    aspect: "biomarker",
    verdict,
    selective,
    requires: `${list(required.map(describeBiomarker), " or ")} disease`,
    found,
  };
}

/** Of the altered genes that a source names, one is enough. Each receptor and each exclusion must hold by itself. */
export function checkBiomarkers(required: readonly Biomarker[], facts: CaseFacts, vocabulary: Vocabulary): Check[] {
  const stated = required.filter(({ status }) => status !== "pending");
  const isGene = (marker: Biomarker): boolean => marker.status === "positive" && !MEASURED.has(marker.name);
  const isReceptor = ({ name, status }: Biomarker): boolean =>
    status === "positive" && ["ER", "PR", "HR"].includes(name);
  const groups = [
    stated.filter(isGene),
    stated.filter(isReceptor),
    ...stated.filter((marker) => !isGene(marker) && !isReceptor(marker)).map((marker) => [marker]),
  ];
  return groups.filter((group) => group.length > 0).map((group) => checkAny(group, facts, vocabulary));
}
