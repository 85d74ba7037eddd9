import { isResult } from "../../options/offers/offer.js";
import { isForOthers, isFragmentOf, type Option } from "../../options/patient/for-patient.js";
import { isPlaced, isTargeted, isTentative } from "../../options/patient/merit.js";
import { PASSAGES_KEPT } from "../ranking.js";

/** In the units of a passage's score. */
const WEIGHTS = { repeated: 0.8, crowded: 0.4, completesFirst: 0.3, completesWithPreference: 0.4 };

/** A passage that scores this far below the best is about other patients, or says little. */
const WIDEST_GAP = 1.3;

const ROOM_MADE = 3;

/** An old standard has a low score for its age, and still about the merit of the best. */
const MERIT_GAP = 0.5;

export interface Scored {
  score: number;
  option: Option;
}

/** The sentence that recommends a therapy and the trial behind it belong together, and either says more than a list. */
function completes(option: Option, kept: Option): boolean {
  const addsKind =
    kept.kind === "listed"
      ? option.kind === "prefers" || isResult(option.kind)
      : isResult(kept.kind) !== isResult(option.kind);
  return kept.key === option.key && option.kind !== "listed" && addsKind;
}

function worth({ score, option }: Scored, kept: readonly Option[]): number {
  const same = kept.filter((other) => other.key === option.key || isFragmentOf(option, other));
  if (same.length === 1 && same.every((other) => completes(option, other))) {
    const bonus = option.kind === "prefers" ? WEIGHTS.completesWithPreference : 0;
    return score + bonus + (kept.length === 1 ? WEIGHTS.completesFirst : -WEIGHTS.repeated / 2);
  }
  // A match of biomarker lifts every drug for it, and five of those would hide the other kinds of treatment.
  const targeted = isTargeted(option) ? new Set(kept.filter(isTargeted).map(({ key }) => key)).size : 0;
  return score - WEIGHTS.repeated * same.length - WEIGHTS.crowded * Math.max(0, targeted - 1);
}

/** Takes the best one at a time, and counts it against a passage that its therapy is on offer already. */
function inTurn<Candidate extends Scored>(candidates: readonly Candidate[]): Candidate[] {
  // A drug that only its target lifts to the top does not put the usual treatment out of reach.
  const firm = candidates.filter(({ option }) => !isTentative(option));
  const floor = Math.max(...(firm.length > 0 ? firm : candidates).map(({ score }) => score)) - WIDEST_GAP;
  const waiting = candidates.filter(({ score }) => score >= floor);
  const kept: Candidate[] = [];
  while (kept.length < PASSAGES_KEPT && waiting.length > 0) {
    const options = kept.map(({ option }) => option);
    waiting.sort((a, b) => worth(b, options) - worth(a, options));
    kept.push(...waiting.splice(0, 1));
  }
  return kept;
}

/** Where all the best passages are probably for other patients, room is made for what the source backs for this one. */
export function diversify<Candidate extends Scored>(candidates: readonly Candidate[]): Candidate[] {
  const best = inTurn(candidates);
  if (!best.every(({ option }) => isForOthers(option))) return best;
  const least = Math.max(...best.map(({ option }) => option.merit)) - MERIT_GAP;
  const backed = candidates.filter(
    ({ option }) => ["won", "prefers"].includes(option.kind) && isPlaced(option) && option.merit >= least,
  );
  return [...inTurn(backed).slice(0, ROOM_MADE), ...best].slice(0, PASSAGES_KEPT);
}
