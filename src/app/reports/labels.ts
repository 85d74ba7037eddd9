import type { Concept } from "../../domain/library/vocabulary.js";
import type { Outline } from "../../domain/stores/thread-store.js";
import { readCoreSource } from "../../terminology/core-vocabulary.js";

/** Of the names that the vocabulary has for a cancer, the one that a clinic's list uses. Its subtypes go by it too. */
export const SHORT_FORMS: Readonly<Record<string, string>> = {
  "non-small-cell-lung-cancer": "NSCLC",
  "small-cell-lung-cancer": "SCLC",
  "limited-stage-small-cell-lung-cancer": "LS-SCLC",
  "extensive-stage-small-cell-lung-cancer": "ES-SCLC",
  "triple-negative-breast-cancer": "TNBC",
  "ductal-carcinoma-in-situ": "DCIS",
  "hepatocellular-carcinoma": "HCC",
  "renal-cell-carcinoma": "RCC",
  "muscle-invasive-bladder-cancer": "MIBC",
  "non-muscle-invasive-bladder-cancer": "NMIBC",
  "upper-tract-urothelial-carcinoma": "UTUC",
  "castration-resistant-prostate-cancer": "CRPC",
  "hormone-sensitive-prostate-cancer": "HSPC",
  "high-grade-serous-ovarian-cancer": "HGSOC",
  "nasopharyngeal-carcinoma": "NPC",
  "basal-cell-carcinoma": "BCC",
  glioblastoma: "GBM",
  "gastrointestinal-stromal-tumor": "GIST",
  "acute-lymphoblastic-leukemia": "ALL",
  "acute-myeloid-leukemia": "AML",
  "acute-promyelocytic-leukemia": "APL",
  "chronic-lymphocytic-leukemia": "CLL",
  "chronic-myeloid-leukemia": "CML",
  "chronic-myelomonocytic-leukemia": "CMML",
  "myelodysplastic-syndrome": "MDS",
  "diffuse-large-b-cell-lymphoma": "DLBCL",
  "primary-mediastinal-large-b-cell-lymphoma": "PMBCL",
  "primary-central-nervous-system-lymphoma": "PCNSL",
  "mantle-cell-lymphoma": "MCL",
  "monoclonal-gammopathy-of-undetermined-significance": "MGUS",
  "cancer-of-unknown-primary": "CUP",
};

function personOf({ age, sex }: Outline): string {
  if (age === null) return sex ?? "";
  const years = age >= 90 ? "90+" : age < 1 ? "<1" : String(Math.floor(age));
  return `${years}${sex?.[0]?.toUpperCase() ?? " y"}`;
}

/** Names for lists. It reads the vocabulary's files once, and builds no matcher. */
export class Labels {
  private readonly concepts = new Map<string, Concept>(
    readCoreSource().records.map(({ concept }) => [concept.id, concept]),
  );

  /** `67F, NSCLC IV` */
  of(outline: Outline | null): string {
    if (!outline) return "Unfinished case";
    const { cancer, confirmed, stage, otherStage } = outline;
    const disease = cancer && [
      !confirmed && "suspected",
      this.shortForm(cancer.id) ?? cancer.name,
      stage ?? otherStage,
    ];
    return [personOf(outline), disease?.filter(Boolean).join(" ")].filter(Boolean).join(", ") || "General question";
  }

  namesOf(ids: readonly string[]): Record<string, string> {
    return Object.fromEntries(ids.map((id) => [id, this.concepts.get(id)?.name ?? id]));
  }

  private shortForm(id: string | undefined): string | undefined {
    return id && (SHORT_FORMS[id] ?? this.shortForm(this.concepts.get(id)?.parents[0]));
  }
}
