import { QUANTITIES } from "../../domain/case/quantities.js";
import { askedForValue, asksForDose, gives } from "./asking.js";
import { defineCalculator } from "./calculator.js";
import { measured, SEX } from "./fields.js";
import { childCaution } from "./scores/history.js";

type Sex = "female" | "male";

const FIVE_FEET = 152.4;
/** Devine's line falls to a small child's weight under this height. */
const SHORTEST = 130;
const ADULT_HEIGHT = {
  ...measured("height"),
  quantity: { ...QUANTITIES.height, range: [SHORTEST, QUANTITIES.height.range[1]] as const },
};

function idealWeight(sex: Sex, height: number): number {
  return (sex === "male" ? 50 : 45.5) + (2.3 * (height - FIVE_FEET)) / 2.54;
}

function adjustedWeight(ideal: number, weight: number): number {
  return ideal + 0.4 * (weight - ideal);
}

/**
 * The weight for Cockcroft-Gault, by body mass index (Winter et al., Pharmacotherapy 2012;32:604): actual under 18.5,
 * ideal up to 25, and adjusted from there. It is never above the actual weight.
 */
export function dosingWeight(sex: Sex, weight: number, height: number | undefined): { kind: string; kg: number } {
  const actual = { kind: "actual", kg: weight };
  if (height === undefined || height < SHORTEST) return actual;
  const [ideal, index] = [idealWeight(sex, height), weight / (height / 100) ** 2];
  if (index < 18.5 || weight <= ideal) return actual;
  return index < 25 ? { kind: "ideal", kg: ideal } : { kind: "adjusted", kg: adjustedWeight(ideal, weight) };
}

function underFiveFeet(height = FIVE_FEET): string | false {
  return height < FIVE_FEET && "Devine's formula starts at 152 cm (5 ft), and reads too low under it.";
}

export const BODY_SURFACE_AREA = defineCalculator({
  name: "bsa",
  title: "Body surface area",
  source: "Mosteller, N Engl J Med 1987;317:1098",
  unit: "m²",
  decimals: 2,
  fields: { weight: measured("weight"), height: measured("height") },
  askedBy: askedForValue("bsa|body surface(?: area|(?! area))|mosteller|superficie corporal|体表面积"),
  bearsOn: (occasion) =>
    occasion.involves("chemotherapy") && (asksForDose(occasion) || gives(occasion.patient, "weight", "height")),
  compute: ({ weight, height }) => ({ value: Math.sqrt((weight * height) / 3600) }),
});

export const IDEAL_WEIGHT = defineCalculator({
  name: "ideal-weight",
  title: "Ideal body weight",
  source: "Devine, Drug Intell Clin Pharm 1974;8:650",
  unit: "kg",
  decimals: 1,
  fields: { sex: SEX, height: ADULT_HEIGHT },
  askedBy: askedForValue("ibw|ideal (?:(?:and|or) adjusted )?(?:body )?weight|peso ideal|理想体重"),
  compute: ({ sex, height }) => ({ value: idealWeight(sex, height) }),
  outside: ({ height }, patient) => [childCaution(undefined, patient), underFiveFeet(height)],
});

export const ADJUSTED_WEIGHT = defineCalculator({
  name: "adjusted-weight",
  title: "Adjusted body weight",
  source: "Devine's ideal weight, and 0.4 of the excess: Bauer et al., Eur J Clin Pharmacol 1983;24:643",
  unit: "kg",
  decimals: 1,
  fields: { sex: SEX, height: ADULT_HEIGHT, weight: measured("weight") },
  askedBy: askedForValue(
    "adjbw|(?:adjusted|dosing) (?:(?:and|or) ideal )?(?:body )?weight|peso ajustado|校正体重|调整体重",
  ),
  compute: ({ sex, height, weight }) => ({ value: adjustedWeight(idealWeight(sex, height), weight) }),
  outside: ({ sex, height, weight }, patient) => [
    childCaution(undefined, patient),
    underFiveFeet(height),
    sex && height && weight && weight < idealWeight(sex, height)
      ? "It was made for patients above their ideal weight. This patient weighs less than the result."
      : null,
  ],
});
