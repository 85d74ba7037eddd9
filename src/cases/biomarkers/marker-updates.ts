import type { Biomarker } from "../../domain/case/case-facts.js";
import { biomarkerValue } from "../../domain/case/case-sources.js";
import type { Trail } from "../note/trail.js";

/** Later results replace earlier ones of the same marker, and add to them where they are about another variant. */
export function mergeBiomarkers(earlier: readonly Biomarker[], later: readonly Biomarker[]): Biomarker[] {
  const byName = new Map<string, Biomarker[]>();
  for (const marker of [...earlier, ...later]) byName.set(marker.name, update(byName.get(marker.name) ?? [], marker));
  return [...byName.values()].flat();
}

/** Their "variant" is an amount, of which there is only one. */
const MEASURED = new Set(["HER2", "PD-L1", "ER", "PR"]);
const MOST_VARIANTS = 4;

function update(known: readonly Biomarker[], marker: Biomarker): Biomarker[] {
  const agreeing = known.filter(({ status }) => status === marker.status);
  if (!marker.variant) return agreeing.length > 0 ? agreeing : [marker];
  if (MEASURED.has(marker.name)) return [marker];
  const others = known.filter(({ status, variant }) => status === "positive" && variant !== marker.variant);
  // "EGFR L858R, T790M negative" leaves the gene altered.
  if (marker.status !== "positive") return others.length > 0 ? others : [marker];
  return [...others.filter(({ variant }) => variant), marker].slice(0, MOST_VARIANTS);
}

const FAMILIES: Record<string, string[]> = { RAS: ["KRAS", "NRAS"], BRCA: ["BRCA1", "BRCA2"], IDH: ["IDH1", "IDH2"] };

/** "RAS wild-type" rules out each member of the family. A positive family does not say which member. */
export function withFamilyMembers(biomarkers: readonly Biomarker[], trail: Trail): Biomarker[] {
  const named = new Set(biomarkers.map(({ name }) => name));
  return biomarkers.flatMap((marker) => {
    const members = marker.status === "negative" ? (FAMILIES[marker.name] ?? []) : [];
    const implied = members.filter((name) => !named.has(name)).map((name) => ({ name, status: marker.status }));
    for (const member of implied)
      trail.derive(`biomarker ${biomarkerValue(member)}`, `biomarker ${biomarkerValue(marker)}`);
    return [marker, ...implied];
  });
}
