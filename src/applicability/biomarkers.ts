import type { Biomarker, CaseFacts } from "../domain/case/case-facts.js";
import type { Vocabulary } from "../domain/library/vocabulary.js";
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

/**
 * The patient's results that bear on a marker: its own, or its family's, as BRCA2 does on BRCA. A marker that the
 * cancer is defined by needs no test. Where a gene must be normal, a variant in its sister counts, as NRAS for KRAS.
 */
function resultsFor({ name, status }: Biomarker, facts: CaseFacts, vocabulary: Vocabulary): Biomarker[] {
  const id = name.toLowerCase();
  const family = status === "negative" ? vocabulary.get(id)?.parents[0] : undefined;
  const results = facts.biomarkers.filter((own) => {
    const ownId = own.name.toLowerCase();
    const isSister = family !== undefined && own.status === "positive" && vocabulary.isA(ownId, family);
    return ownId === id || isSister || vocabulary.isA(ownId, id) || vocabulary.isA(id, ownId);
  });
  const isDefining = vocabulary.get(facts.cancer?.id ?? "")?.targets.includes(id);
  return results.length === 0 && isDefining ? [{ name, status: "positive" }] : results;
}

/** `V600` covers `V600E`, and `exon 19` covers `exon 19 deletion`. */
function variantsAgree(first: string, second: string): boolean {
  return first.startsWith(second) || second.startsWith(first);
}

/** A cut-off or a score of PD-L1: `≥50%`, `CPS <5`, `60%`. */
const SCORE = /^(CPS )?(?:TPS )?([<>≤≥]?)=? ?(\d+)/;

/** Null unless the source gives a cut-off and the case a score on the same scale. */
function byCutOff(required: Biomarker, results: readonly Biomarker[]): Verdict | null {
  const [, scale, relation, cutOff] = SCORE.exec(required.variant ?? "") ?? [];
  const [, ownScale, ownRelation, score] = SCORE.exec(results[0]?.variant ?? "") ?? [];
  if (required.name !== "PD-L1" || !relation || !score || scale !== ownScale) return null;
  const isBelow = Number(score) < Number(cutOff) || (ownRelation === "<" && score === cutOff);
  return isBelow === "<≤".includes(relation) ? "match" : "conflict";
}

function verdictOf(required: Biomarker, results: readonly Biomarker[]): Verdict {
  const scored = byCutOff(required, results);
  if (scored) return scored;
  const positives = results.filter(({ status }) => status === "positive");
  const negative = results.some(({ status }) => status === "negative");
  if (required.variant === "low") {
    return results.some(({ variant }) => variant === "low") ? "match" : positives.length > 0 ? "conflict" : "unknown";
  }
  if (required.status === "negative") return positives.length > 0 ? "conflict" : negative ? "match" : "neutral";
  if (positives.length === 0) return negative ? "conflict" : "unknown";
  // A drug that is aimed at a protein needs much of it. A hormone receptor or PD-L1 counts from 1%.
  if (!MEASURED.has(required.name) && positives.every(({ variant }) => variant === "low")) return "conflict";
  const wanted = MEASURED.has(required.name) || required.name === "HER2" ? undefined : required.variant;
  if (!wanted) return "match";
  return bestVerdict(
    positives.map(({ variant }) => (!variant ? "likely" : variantsAgree(variant, wanted) ? "match" : "conflict")),
  );
}

function checkAny(required: readonly Biomarker[], facts: CaseFacts, vocabulary: Vocabulary): Check {
  const results = required.map((marker) => resultsFor(marker, facts, vocabulary));
  const verdict = bestVerdict(required.map((marker, index) => verdictOf(marker, results[index] ?? [])));
  const list = (names: string[], joiner: string): string => [...new Set(names)].join(joiner);
  const untested = required
    .filter(({ variant }, index) => results[index]?.every(({ status }) => status === "pending") || variant === "low")
    .map(({ name, variant }) => (variant === "low" ? `${name}-low` : name));
  const said: Partial<Record<Verdict, string>> = {
    conflict: `this tumour ${list(results.flat().map(saidOfTumour), " and ").replaceAll(" and is ", " and ")}`,
    likely: `The variant of ${results.flat()[0]?.name}`,
  };
  const found = said[verdict] ?? list(untested, " or ");
  const selective = required.some(({ name, status }) => status === "positive" && !MEASURED.has(name));
  return {
    aspect: "biomarker",
    verdict,
    selective,
    otherVariant: verdict === "conflict" && selective && results.flat().some(({ status }) => status === "positive"),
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
