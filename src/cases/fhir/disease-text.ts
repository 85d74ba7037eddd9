import type { Biomarker, CaseFacts, Therapy } from "../../domain/case/case-facts.js";
import { biomarkerValue } from "../../domain/case/case-sources.js";
import { OLDEST_AGE, POOLED_AGE } from "../../domain/case/pooled-age.js";
import type { RedactedText } from "../../domain/case/redacted-text.js";

/** What a record says of a patient's cancer, in the vocabulary's names alone. */
export interface RecordedDisease extends Pick<CaseFacts, "age" | "sex" | "performanceStatus"> {
  cancer?: {
    name: string;
    confirmed: boolean;
    stage: string | null;
    otherStage: string | null;
    tnm: string | null;
    /** Null without distant spread, and empty where its sites are not known. */
    metastases: string[] | null;
    qualifiers: string[];
    biomarkers: Biomarker[];
    therapies: Therapy[];
    hasUnnamedTherapy: boolean;
    course: "relapsed" | "in remission" | null;
  };
}

const VERBS = { received: "Received", progressed: "Progressed on", planned: "Planned:" };

function personIn({ age, sex }: RecordedDisease): string {
  const aged = age !== null && (age > OLDEST_AGE ? `[age ${POOLED_AGE}]` : `${age}-year-old`);
  return [aged, sex ?? "patient"].filter(Boolean).join(" ");
}

/** An equivocal stain is pending by itself. */
function markerText(marker: Biomarker): string {
  return marker.variant === "IHC 2+" ? `${marker.name} ${marker.variant}` : biomarkerValue(marker);
}

function linesOf(cancer: NonNullable<RecordedDisease["cancer"]>): (string | false | null)[][] {
  const { name, confirmed, stage, metastases, therapies } = cancer;
  const sites = metastases?.length === 0 ? ["distant"] : (metastases ?? []);
  return [
    [confirmed ? `Diagnosis: ${name}` : `Suspected ${name}, not biopsied`, ...cancer.qualifiers],
    [
      stage && `Stage ${stage}`,
      cancer.otherStage,
      cancer.tnm && `TNM ${cancer.tnm}`,
      ...sites.map((site) => `${site} metastases`),
    ],
    cancer.biomarkers.map(markerText),
    // "Progressed" reaches back over all that stands before it.
    ...(["progressed", "received"] as const).map((status) =>
      therapies.filter((therapy) => therapy.status === status).map((therapy) => `${VERBS[status]} ${therapy.name}`),
    ),
    [cancer.hasUnnamedTherapy && "Previously treated", cancer.course],
    therapies.filter(({ status }) => status === "planned").map((therapy) => `${VERBS.planned} ${therapy.name}`),
  ];
}

/**
 * The record as a case, which the rules for any case then read and draw their inferences from.
 * It is made of figures and the vocabulary's names, with none of the record's own words, so it needs no redaction.
 */
export function diseaseText(disease: RecordedDisease): RedactedText {
  const { cancer, performanceStatus } = disease;
  const lines = [
    [personIn(disease), performanceStatus !== null && `ECOG ${performanceStatus}`],
    ...(cancer ? linesOf(cancer) : []),
  ];
  const sentence = (words: string) =>
    `${/^[a-z]+(?: |$)/.test(words) ? words.charAt(0).toUpperCase() + words.slice(1) : words}.`;
  return lines
    .map((line) => line.flatMap((words) => (words ? sentence(words) : [])).join(" "))
    .filter(Boolean)
    .join("\n") as RedactedText;
}
