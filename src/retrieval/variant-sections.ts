import type { CaseFacts } from "../domain/case-facts.js";
import type { Section } from "../domain/document.js";

/** Each gene that a section's headings require, with the place of that heading in its document. */
function genesOf({ documentId, headings, about }: Section): { place: string; name: string; variant?: string }[] {
  return about.slice(1).flatMap(({ biomarkers }, depth) =>
    biomarkers
      .filter(({ status }) => status === "positive")
      .map((marker) => ({ ...marker, place: JSON.stringify([documentId, ...headings.slice(0, depth), marker.name]) })),
  );
}

/**
 * Where a guideline gives the patient's variant a section of its own, the section beside it on the gene at large is
 * about the other variants, though it does not say so: exon 20 insertions, beside "EGFR variants".
 */
export function forOtherVariants(sections: readonly Section[], { biomarkers }: CaseFacts): Set<Section> {
  const setApart = new Set(
    sections
      .flatMap(genesOf)
      .filter(({ name, variant }) => variant && biomarkers.some((own) => own.name === name && own.variant === variant))
      .map(({ place }) => place),
  );
  return new Set(
    sections.filter((section) => {
      const genes = genesOf(section);
      return genes.some(({ place }) => setApart.has(place)) && genes.every(({ variant }) => !variant);
    }),
  );
}
