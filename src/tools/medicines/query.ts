import { hasAnticancerStem } from "../../cases/chart/unknown-medicines.js";
import { fold, words } from "../../cases/note/wording.js";
import type { Alert } from "../../domain/case/alerts.js";
import type { Charted } from "../../domain/case/chart.js";
import { isTakenOrProposed } from "../../domain/case/medicines.js";
import { OncoAgentError } from "../../domain/errors.js";
import type { Vocabulary } from "../../domain/library/vocabulary.js";
import type { SelfRating, ToolInput } from "../../domain/tools/tools.js";
import { type Drug, drugNamed, has } from "./drug.js";

export interface MedicineQuery {
  patient: Charted;
  options: { name: string; drugs: string[] }[];
  vocabulary: Vocabulary;
}

export interface MedicineReport {
  alerts: Alert[];
  rating: SelfRating;
  summary: string;
  inputs: ToolInput[];
  missing: string[];
}

/** A drug that the patient takes or may be given. */
export interface Exposure extends Drug {
  /** The options that hold it. */
  options: string[];
  /** Null where only options hold it. */
  told: { status: "taking" | "asked"; words: string; turn: number; carried: boolean } | null;
  /** It treats this cancer or is proposed for it, so that an option would take its place. */
  treatsCancer: boolean;
}

/** The pairs grow with the square of their number. */
const MOST_MEDICINES = 150;

function isAnticancer(drug: Drug): boolean {
  return has(drug, "systemic-therapy") || (drug.lineage.length === 0 && hasAnticancerStem(drug.name));
}

export function exposuresOf({ patient, options, vocabulary }: MedicineQuery): Exposure[] {
  const exposures = new Map<string, Exposure>();
  for (const option of options) {
    const drugs = [...new Set(option.drugs)].map((name) => drugNamed(name, vocabulary));
    for (const drug of drugs) {
      const exposure = exposures.get(drug.name) ?? { ...drug, options: [], told: null, treatsCancer: false };
      exposure.options.push(option.name);
      exposure.treatsCancer ||= drugs.some(isAnticancer);
      exposures.set(drug.name, exposure);
    }
  }
  const current = patient.chart.medicines.filter(isTakenOrProposed);
  if (current.length > MOST_MEDICINES) {
    throw new OncoAgentError(
      "case_too_long",
      `At most ${MOST_MEDICINES} medicines can be checked. List only the current ones.`,
    );
  }
  const medicines = current.map((medicine) => ({ ...medicine, drug: drugNamed(medicine.name, vocabulary) }));
  // Methotrexate alone may be for arthritis. The drugs of a regimen, its steroid too, share their words.
  const ofCancer = medicines.filter(({ drug }) => isAnticancer(drug) && !has(drug, "other-uses"));
  const cancerWords = new Set(ofCancer.map(({ words }) => words));
  for (const { drug, status, words, turn, carried = false } of medicines) {
    const offered = exposures.get(drug.name);
    exposures.set(drug.name, {
      ...drug,
      options: offered?.options ?? [],
      told: { status: status === "asked" ? status : "taking", words, turn, carried },
      treatsCancer:
        cancerWords.has(words) || (status === "asked" && (isAnticancer(drug) || offered?.treatsCancer === true)),
    });
  }
  return [...exposures.values()];
}

/** "Can ribociclib be added to tamoxifen?" */
const ASKS_TO_COMBINE = words(
  "add(?:ed|ing)?|together|interact\\w{0,4}|(?:given|taken|combined|safe|ok|okay) with|junto con|联用|合用",
);

const OFFERS_A_CHOICE = words("or|vs|versus|compared?|than|o|还是|或");

/** The drugs that could be given together. Treatments of the cancer are alternatives, unless the question joins them. */
export function pairsOf(exposures: readonly Exposure[], { patient }: MedicineQuery): [Exposure, Exposure][] {
  const question = fold(patient.facts.question.text);
  const combines = ASKS_TO_COMBINE.test(question);
  // "Aspirin or warfarin?" asks about alternatives.
  const joins = combines || !OFFERS_A_CHOICE.test(question);
  const meet = (first: Exposure, second: Exposure): boolean => {
    const [one, other] = [first.told, second.told];
    if (!one && !other) return false;
    // The words of this question do not join the alternatives of an earlier one.
    if (one?.carried && other?.carried && first.treatsCancer === second.treatsCancer) return false;
    if (first.treatsCancer && second.treatsCancer) {
      return combines && !!one && !!other && one.words !== other.words && [one.status, other.status].includes("asked");
    }
    if (one?.status === "taking" || other?.status === "taking" || first.treatsCancer || second.treatsCancer)
      return true;
    return joins && !!one && !!other;
  };
  return exposures.flatMap((first, index) =>
    exposures
      .slice(index + 1)
      .flatMap((second): [Exposure, Exposure][] => (meet(first, second) ? [[first, second]] : [])),
  );
}

/** The fields of an alert that say what it is about. */
export function about(drugs: readonly Exposure[], ...more: string[]): Pick<Alert, "drugs" | "options" | "words"> {
  return {
    drugs: drugs.map(({ name }) => name),
    options: [...new Set(drugs.flatMap(({ options }) => options))],
    words: [...new Set([...drugs.flatMap(({ told }) => told?.words ?? []), ...more])],
  };
}
