import type { Biomarker } from "../../domain/case/case-facts.js";
import type { Entries } from "./entries.js";
import { DAY } from "./time.js";

export interface DatedMarker extends Biomarker {
  time: number;
}

/** A reflex test of HER2 follows its stain within days. */
const ONE_WORKUP = 60 * DAY;
/** Their "variant" is an amount, of which there is only one. */
const MEASURED = ["ER", "PR", "HER2", "PD-L1"];

/** ASCO/CAP 2023: a stain of 1+ or 2+ that is not amplified is HER2-low. Null unless the two make that together. */
function her2Low(last: DatedMarker, later: DatedMarker): DatedMarker | null {
  const both = [last, later];
  const isOneWorkup = last.time === later.time || later.time - last.time < ONE_WORKUP;
  const statuses = both.map(({ status }) => status);
  const isWeak = both.some(({ variant }) => variant === "low" || variant === "IHC 2+");
  const isLow = isOneWorkup && isWeak && statuses.includes("negative") && !statuses.includes("positive");
  return later.name === "HER2" && isLow ? { ...later, status: "negative", variant: "low" } : null;
}

/** The results of one marker that stand once a later one has come. */
function updated(earlier: DatedMarker[], later: DatedMarker, entries: Entries): DatedMarker[] {
  const last = earlier.at(-1);
  if (!last) return [later];
  const low = her2Low(last, later);
  if (low) return [low];
  if (later.status === "pending" && last.status !== "pending") return earlier;
  const positives = earlier.filter(({ status }) => status === "positive");
  const isOfOneVariant = later.variant && !MEASURED.includes(later.name);
  const others = isOfOneVariant ? positives.filter(({ variant }) => variant !== later.variant) : [];
  if (later.status === "positive") {
    if (!later.variant && positives.length > 0) return positives.map((marker) => ({ ...marker, time: later.time }));
    return [...others.filter(({ variant }) => variant), later];
  }
  if (others.length > 0) return others;
  if (positives.length === 0) return [later];
  if (last.time === later.time) {
    entries.tell(`${later.name} is both positive and negative at one time, and was taken as positive`);
    return positives;
  }
  entries.tell(`${later.name} was positive before its latest result, which is negative and was taken`);
  return [later];
}

/** Of results in the order of their times, the latest for each marker, and for each variant of a gene. */
export function latestMarkers(results: readonly DatedMarker[], entries: Entries): Biomarker[] {
  const byName = new Map<string, DatedMarker[]>();
  for (const result of results) byName.set(result.name, updated(byName.get(result.name) ?? [], result, entries));
  return [...byName.values()].flat().map(({ time: _time, ...marker }) => marker);
}
