import { type Check, conflictIn } from "../../applicability/check.js";
import type { CaseFacts } from "../../domain/case/case-facts.js";
import type { Section } from "../../domain/library/document.js";
import type { Vocabulary } from "../../domain/library/vocabulary.js";
import { therapyNamedBy } from "../../options/therapies/therapy-names.js";
import { componentsOf } from "../../options/therapies/therapy-phrases.js";

const OTHER_VARIANTS = "other variants of";

/** Each gene that a section's headings require, with the place of that heading in its document. */
function genesOf({ documentId, headings, about }: Section): { place: string; name: string; variant?: string }[] {
  return about.slice(1).flatMap(({ biomarkers }, depth) =>
    biomarkers
      .filter(({ status }) => status === "positive")
      .map((marker) => ({
        ...marker,
        place: JSON.stringify([documentId, ...headings.slice(0, depth), marker.name]),
      })),
  );
}

/**
 * Where a guideline gives the patient's variant a section of its own, the section beside it on the gene at large is
 * about the other variants, though it does not say so: exon 20 insertions, beside "EGFR variants".
 */
export function checkOtherVariants(
  sections: readonly Section[],
  { biomarkers }: CaseFacts,
): (section: Section) => Check[] {
  if (!biomarkers.some(({ variant }) => variant)) return () => [];
  const setApart = new Map(
    sections
      .flatMap(genesOf)
      .filter(({ name, variant }) => variant && biomarkers.some((own) => own.name === name && own.variant === variant))
      .map((gene) => [gene.place, gene]),
  );
  return (section) => {
    const genes = setApart.size > 0 ? genesOf(section) : [];
    const [own] = genes.some(({ variant }) => variant) ? [] : genes.flatMap(({ place }) => setApart.get(place) ?? []);
    if (!own) return [];
    const found = `the source treats ${own.name} ${own.variant} apart`;
    return [{ aspect: "biomarker", verdict: "conflict", requires: `${OTHER_VARIANTS} ${own.name}`, found }];
  };
}

/** The drugs that head such sections, and none that is open. A list of options elsewhere must not bring them back. */
export function drugsForOtherVariants(
  sections: readonly (Section & { checks: Check[] })[],
  vocabulary: Vocabulary,
): string[] {
  const drugsOf = ({ headings }: Section): string[] =>
    componentsOf(therapyNamedBy(headings.at(-1) ?? "", vocabulary)?.concepts ?? []).filter(
      (id) => vocabulary.get(id)?.kind === "drug",
    );
  const closed = sections.filter(({ checks }) => checks.some(({ requires }) => requires.startsWith(OTHER_VARIANTS)));
  const open = closed.length > 0 ? sections.filter(({ checks }) => !conflictIn(checks)).flatMap(drugsOf) : [];
  return closed.flatMap(drugsOf).filter((id) => !open.includes(id));
}
