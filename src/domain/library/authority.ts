import type { DocumentKind, LibraryDocument } from "./document.js";

/**
 * A guideline weighs the evidence, a label speaks for one product, an article for one study, and a curated record for
 * one finding. None has 1, so that an operator can put the hospital's own guideline above the others.
 */
export const AUTHORITY_BY_KIND: Record<DocumentKind, number> = {
  guideline: 0.8,
  patient: 0.8,
  label: 0.7,
  article: 0.5,
  evidence: 0.3,
};

export function authorityOf({ authority, kind }: Pick<LibraryDocument, "authority" | "kind">): number {
  return authority ?? AUTHORITY_BY_KIND[kind];
}

const YEAR = 365.25 * 24 * 60 * 60 * 1000;

/** Years from a source's date to a later time. A date without its month counts from its year's end. */
export function yearsSince(date: string, later: number): number {
  return (later - Date.parse(date.length === "YYYY".length ? `${date}-12-31` : date)) / YEAR;
}

/** An undated source is not known to be old. */
export function isOld(date: string | null, oldAfterYears: number, now = Date.now()): boolean {
  return date !== null && yearsSince(date, now) > oldAfterYears;
}
