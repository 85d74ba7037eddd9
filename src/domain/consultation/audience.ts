export const AUDIENCES = ["clinician", "patient", "researcher"] as const;

/** Whom an answer is written for. */
export type Audience = (typeof AUDIENCES)[number];

/** For a researcher: the study behind a statement. Each field is the source's own words, or null where it has none. */
export interface Study {
  /** Such as `double-blind, phase III trial`. */
  design: string | null;
  /** Such as `556 patients`. */
  size: string | null;
  effects: Effect[];
}

export interface Effect {
  /** Such as `OS`, where the sentence names what was measured. */
  outcome: string | null;
  /** Such as `HR, 0.80`. */
  size: string;
  /** Such as `95% CI, 0.64–1.00`. */
  interval: string | null;
}

/** `phase III trial; 556 patients. OS: HR, 0.80 (95% CI, 0.64–1.00)` */
export function studyText({ design, size, effects }: Study): string {
  const results = effects.map(
    ({ outcome, size, interval }) => `${outcome ? `${outcome}: ` : ""}${size}${interval ? ` (${interval})` : ""}`,
  );
  return [[design, size].filter(Boolean).join("; "), ...results].filter(Boolean).join(". ");
}

/** For a patient: what the answer's terms mean, and when not to wait for the next visit. */
export interface PatientGuide {
  terms: { term: string; meaning: string }[];
  seekCare: string[];
}
