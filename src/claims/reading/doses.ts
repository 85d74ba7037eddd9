import type { Span } from "../../domain/text/sentences.js";
import { folded } from "./folding.js";
import { type Quantity, quantitiesIn } from "./quantities.js";

/** The reference adult of dosing tables. */
const ADULT = { "g/m2": 1.73, "g/kg": 70 };

/** What follows a number that is a dose without a unit: `two capsules`, `1250 bid`. */
const COUNTED_DOSE =
  /^[ -](?:[a-z-]+ )?(?:tablets?|capsules?|caplets?|pills?|puffs?|drops?|patch(?:es)?|(?:tea|table)spoon\w*)\b|^ (?:b\.?i\.?d|t\.?i\.?d|q\.?i?\.?d|po|twice|once|daily)\b/i;

function gramsOf({ unit, value }: Quantity): number | null {
  if (!/^g(?:\/|$)/.test(unit)) return null;
  return value * (Object.entries(ADULT).find(([per]) => unit.startsWith(per))?.[1] ?? 1);
}

/**
 * Each dose in a text, and each end of a range. `grams` is its mass for an adult, and is null for Gy, AUC, units,
 * radioactivity and a count of tablets. A concentration such as 4 ng/mL is no dose.
 */
export function dosesIn(text: string): (Span & { grams: number | null })[] {
  const plain = folded(text);
  return quantitiesIn(plain)
    .filter(({ kind, unit, end }) => kind === "dose" || (unit === "" && COUNTED_DOSE.test(plain.slice(end))))
    .map((dose) => ({ start: dose.start, end: dose.end, grams: gramsOf(dose) }));
}
