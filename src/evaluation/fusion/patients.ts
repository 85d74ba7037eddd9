import { clamp, normalised } from "../../fusion/numbers.js";
import type { Random } from "../../fusion/random.js";
import { type PneumoniaContext, type PneumoniaSigns, pneumoniaRules } from "../../tools/panels/pneumonia-rules.js";

// docs/reference/fusion.md gives the sources and the assumptions. Lists are in the order of the causes.
const AGE = { mean: 62, deviation: 15 };
const NEUTROPENIC = 0.2;
const POOR_FILMS = 0.25;
const UNRECORDED = 0.2;
/** The odds of each cause are multiplied by these. */
const IF_NEUTROPENIC = [2, 1, 0.7, 1];
const IF_UNDER_50 = [1, 1, 2.5, 1];
const SEVERE = [0.3, 0.15, 0.12, 0.15];
/** What is left of the signs that pus makes (Sickles and others, Arch Intern Med 1975). */
const MUTED = 0.4;
const VITAL_ODDS = { severe: 3, mild: 0.7 };

export interface Patient {
  cause: number;
  neutropenic: boolean;
  poorFilm: boolean;
  /** What misleads every reader of this film alike, for each cause. */
  filmNoise: number[];
  signs: PneumoniaSigns;
  context: PneumoniaContext;
}

function signsOf(random: Random, cause: number, severe: boolean, neutropenic: boolean): Record<string, boolean> {
  const signs: Record<string, boolean> = {};
  for (const { id, frequencies, needs } of pneumoniaRules().signs) {
    const frequency = (frequencies[cause] ?? 0) * (needs === "neutrophils" && neutropenic ? MUTED : 1);
    const odds = (frequency / (1 - frequency)) * (needs === "vital" ? VITAL_ODDS[severe ? "severe" : "mild"] : 1);
    signs[id] = random.chance(odds / (1 + odds));
  }
  return signs;
}

/** A patient at a site whose causes have these `shares`. The cause and the severity are hidden from the tools. */
export function drawPatient(random: Random, shares: readonly number[]): Patient {
  const age = Math.round(clamp(AGE.mean + AGE.deviation * random.normal(), 18, 95));
  const neutropenic = random.chance(NEUTROPENIC);
  const odds = shares.map(
    (share, cause) =>
      share * (neutropenic ? (IF_NEUTROPENIC[cause] ?? 1) : 1) * (age < 50 ? (IF_UNDER_50[cause] ?? 1) : 1),
  );
  const cause = random.pick(normalised(odds));
  const severe = random.chance(SEVERE[cause] ?? 0);
  const poorFilm = random.chance(POOR_FILMS);
  const signs = signsOf(random, cause, severe, neutropenic);
  const highUrea = random.chance(severe ? 0.7 : 0.25);
  const severity = [signs.confusion, highUrea, signs.tachypnoea, signs.hypotension, age >= 65].filter(Boolean).length;
  const recorded = <Value>(value: Value) => (random.chance(UNRECORDED) ? null : value);
  // Half of the cases come from a full form, and half from a note that states some of the signs.
  const stated = random.chance(0.5) ? 1 : random.between(0.15, 1);
  for (const id of Object.keys(signs))
    if (id !== "fever" && !random.chance(stated)) Object.assign(signs, { [id]: undefined });
  return {
    cause,
    neutropenic,
    poorFilm,
    filmNoise: shares.map(() => random.normal()),
    signs,
    context: {
      age: recorded(age),
      severity: recorded(severity),
      neutropenia: recorded(neutropenic),
      poorFilm: recorded(poorFilm),
    },
  };
}
