import type { Biomarker, CaseFacts, FactName, FactSource } from "./case-facts.js";

export type HeldFact = Pick<FactSource, "fact" | "value">;

/** The facts of which a case can hold several. */
export const LISTED_FACTS: readonly FactName[] = ["biomarker", "qualifier", "therapy"];

/** `EGFR positive L858R` */
export function biomarkerValue({ name, status, variant }: Biomarker): string {
  return [name, status, variant].filter(Boolean).join(" ");
}

/** Everything that was read of a case, as its sources name it. What is unknown, or false by default, is left out. */
export function heldFacts(facts: Omit<CaseFacts, "sources">): HeldFact[] {
  const values: Record<FactName, (string | number | boolean | null | undefined)[]> = {
    cancer: [facts.cancer?.id],
    histology: [facts.cancer?.id],
    confirmed: [facts.cancer && String(facts.confirmed)],
    stage: [facts.stage],
    otherStage: [facts.otherStage],
    tnm: [facts.tnm],
    metastatic: [facts.metastatic],
    recurrent: [facts.recurrent],
    resection: [facts.resection],
    biomarker: facts.biomarkers.map(biomarkerValue),
    qualifier: facts.qualifiers,
    therapy: facts.therapies.map(({ id }) => id),
    priorTherapy: [facts.priorTherapy],
    setting: [facts.setting],
    age: [facts.age],
    sex: [facts.sex],
    performanceStatus: [facts.performanceStatus],
  };
  return (Object.keys(values) as FactName[]).flatMap((fact) =>
    values[fact].filter((value) => value || value === 0).map((value) => ({ fact, value: String(value) })),
  );
}

/** A case stored in format 1 has no sources, and does not know its turn. */
export function withSources<Facts extends CaseFacts>(stored: Facts, turn: number): Facts {
  return "sources" in (stored as object) ? stored : { ...stored, otherStage: null, turn, sources: [] };
}
