import type { CaseFacts } from "./case-facts.js";
import type { Allergy, Genotype, Medicine } from "./medicines.js";
import type { QuantityName } from "./quantities.js";
import type { Said } from "./said.js";

export interface Measured extends Said {
  /** In the quantity's own unit. */
  value: number;
  /** The case gives it only as a value of the past, such as the last cycle's nadir. */
  past?: true;
  /** The turn gives others too, and does not say which is current. This is its last. */
  oneOfSeveral?: true;
  /** The case says that it has changed since, to a value that was not read. It can keep a warning, and nothing else. */
  outdated?: true;
}

export interface Stated extends Said {
  state: "present" | "past" | "suspected" | "denied";
}

/** What the tools read of a thread beside its facts. A later turn's entry replaces an earlier one's. */
export interface Chart {
  values: Partial<Record<QuantityName, Measured>>;
  /** Symptoms, signs and other diseases, by the id of the rule that reads them. */
  conditions: Partial<Record<string, Stated>>;
  medicines: Medicine[];
  allergies: Allergy[];
  genotypes: Genotype[];
}

/** All that a tool may know of a patient. */
export interface Charted {
  facts: CaseFacts;
  chart: Chart;
}
