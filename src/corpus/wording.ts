import type { Biomarker, Question, Setting } from "../domain/case/case-facts.js";
import type { Extent } from "../domain/library/population.js";
import { capitalised } from "../domain/text/wording.js";
import type { Draw } from "./draw.js";
import type { Profile } from "./profiles.js";

const EXTENT_WORDS: Partial<Record<Extent, string>> = {
  "locally-advanced": "locally advanced",
  early: "early-stage",
  "local-recurrence": "locally recurrent",
  "unresectable-advanced": "unresectable advanced",
};

const ASKING: Record<Setting | "any", readonly string[]> = {
  any: ["What are the treatment options?", "How should this be treated?", "Best management?", "What do you recommend?"],
  neoadjuvant: ["Neoadjuvant therapy?", "Surgery is planned. What neoadjuvant treatment should come first?"],
  adjuvant: ["It has been resected. Adjuvant therapy?", "Now after surgery. What adjuvant treatment is advised?"],
  firstLine: ["No prior treatment. First-line options?", "Newly diagnosed and untreated. What should we start with?"],
  maintenance: ["Responded to first-line therapy. Maintenance options?", "What maintenance therapy is supported?"],
  laterLine: [
    "Progressed on first-line therapy. What next?",
    "Previously treated, now progressing. Second-line options?",
  ],
};

const SUSPECTING = ["Not yet biopsied. What work-up is needed?", "No pathology yet. How do we confirm the diagnosis?"];
const FITNESS = ["", "", "ECOG 0.", "ECOG 1.", "Performance status 1.", "Otherwise well.", "No other illnesses."];

const range = (from: number, to: number): number[] => Array.from({ length: to - from + 1 }, (_, step) => from + step);

function diseaseOf({ cancer, state, qualifier }: Profile): string {
  const extent = state?.extent && (EXTENT_WORDS[state.extent] ?? state.extent);
  const disease = [extent, state?.stage && `stage ${state.stage}`, cancer.name].filter(Boolean).join(" ");
  return qualifier ? `${disease} (${qualifier.name})` : disease;
}

function resultOf({ name, status, variant }: Biomarker, draw: Draw): string {
  if (variant && status === "positive") return draw([`${name} ${variant}.`, `Testing shows ${name} ${variant}.`]);
  return draw([`${name} ${status}.`, `The tumor is ${name}-${status}.`, `Biomarkers: ${name} ${status}.`]);
}

function patientWith(disease: string, { isChild }: Profile, draw: Draw): string {
  const age = draw(isChild ? range(3, 16) : range(34, 84));
  return draw([
    `${age}-year-old with ${disease}.`,
    `My patient is ${age} years old and has ${disease}.`,
    `${age} yo, ${disease}.`,
    `${capitalised(disease)} in a ${age}-year-old patient.`,
    `For tumor board: a patient aged ${age} with ${disease}.`,
  ]);
}

/** A case in words that code chooses. It names no treatment, unless it asks about one that the passage names. */
export function composedCase(kind: Question["kind"], profile: Profile, draw: Draw): string {
  const { cancer, biomarker, setting, therapy } = profile;
  const disease = diseaseOf(profile);
  if (kind === "workup") return `${patientWith(`suspected ${cancer.name}`, profile, draw)} ${draw(SUSPECTING)}`;
  if (kind === "factual" && therapy) {
    const { name } = therapy;
    return draw([
      `What did trials of ${name} show in ${disease}?`,
      `What is the evidence for ${name} in ${disease}?`,
      `What response rate or survival was reported with ${name} in ${disease}?`,
      `In ${disease}, what were the results of studies of ${name}?`,
    ]);
  }
  const told = [patientWith(disease, profile, draw), biomarker && resultOf(biomarker, draw), draw(FITNESS)];
  return [...told, draw(ASKING[setting ?? "any"])].filter(Boolean).join(" ");
}
