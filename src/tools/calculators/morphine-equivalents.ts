import { words } from "../../cases/note/wording.js";
import type { Charted } from "../../domain/case/chart.js";
import { defineCalculator, type Outcome, type Reading } from "./calculator.js";
import { freeText } from "./fields.js";
import { amountOf, dosesADay, isOpioid, type OpioidDose, splitDoses } from "./opioid-doses.js";
import { childCaution } from "./scores/history.js";

/** For a milligram by mouth (CDC 2022, the table of morphine milligram equivalents). */
const FACTORS: Record<string, number> = {
  codeine: 0.15,
  hydrocodone: 1,
  hydromorphone: 5,
  methadone: 4.7,
  morphine: 1,
  oxycodone: 1.5,
  oxymorphone: 3,
  tapentadol: 0.4,
  tramadol: 0.2,
};
/** For each microgram an hour (CDC 2022). */
const FENTANYL_PATCH = 2.4;
/** For a microgram. CDC 2022 has none, so this is from its conversion file of 2018. */
const FENTANYL_BUCCAL = 0.13;

const INJECTED = words("iv|im|injected|sc|sq|subcut\\w{0,6}|intra\\w{5,9}|infusion|pca|pump|epidural|syringe");
const HOURLY = words("(?:mcg|[uμ]g|micrograms?) ?(?:/|per|an) ?(?:h|hr|hour)");
const PATCH = words("patch(?:es)?|transdermal|parche|duragesic|durogesic|贴剂?");
const BUCCAL = words("buccal|sublingual|lozenge|fentora");

const CAUTIONS: Record<string, string> = {
  methadone: "Methadone's strength rises with its dose, and it builds up over days, so its factor is rough.",
  buprenorphine: "Buprenorphine is a partial agonist with no factor, and is not counted.",
};

/** The morphine equivalents of one dose's day, or what to ask for. */
function equivalentOf(dose: OpioidDose): number | string {
  const { opioid, text } = dose;
  if (opioid === null || opioid === "opioid") return "The name of each opioid, with one dose after each";
  if (opioid === "buprenorphine") return 0;
  const isFentanyl = opioid === "fentanyl";
  const factor = isFentanyl ? FENTANYL_BUCCAL : FACTORS[opioid];
  if (factor === undefined || INJECTED.test(text))
    return `An oral equivalent of this ${opioid}, for which CDC gives no factor`;
  const given = amountOf(dose);
  if (!given || given.isMicrograms !== isFentanyl)
    return `One dose of ${opioid}, in ${isFentanyl ? "mcg/h or mcg" : "mg"}`;
  if (isFentanyl && (HOURLY.test(text) || PATCH.test(text))) return given.amount * FENTANYL_PATCH;
  if (isFentanyl && !BUCCAL.test(text)) return "Whether the fentanyl is a patch or buccal";
  const count = dosesADay(dose);
  return count === null ? `How many doses of ${opioid} are taken a day` : given.amount * count * factor;
}

function total({ opioids }: { opioids: string }): Outcome {
  const doses = splitDoses(opioids).map((dose) => ({ ...dose, equivalent: equivalentOf(dose) }));
  const missing = doses.flatMap(({ equivalent }) => (typeof equivalent === "string" ? [equivalent] : []));
  const counted = doses.flatMap(({ opioid, equivalent }) =>
    typeof equivalent === "number" && equivalent > 0 ? [{ opioid, equivalent }] : [],
  );
  const cautions = [
    "It is not for changing from one opioid to another, where it can lead to an overdose.",
    ...new Set(doses.flatMap(({ opioid }) => CAUTIONS[opioid ?? ""] ?? [])),
  ];
  if (counted.length === 0)
    return {
      value: null,
      cautions,
      missing: missing.length > 0 ? [...new Set(missing)] : ["An opioid that has a factor"],
    };
  return {
    value: counted.reduce((sum, { equivalent }) => sum + equivalent, 0),
    detail: counted.map(({ opioid, equivalent }) => `${opioid} ${Number(equivalent.toFixed(1))}`).join(", "),
    cautions,
    missing: [...new Set(missing)],
  };
}

function opioidsTaken({ chart }: Charted): Reading<string> | null {
  const taken = chart.medicines.filter(({ name, status }) => status === "taking" && isOpioid(name));
  const listed = taken.map((medicine) => medicine.words).join("; ");
  return taken.length === 0 ? null : { value: listed, words: listed, turn: Math.max(...taken.map(({ turn }) => turn)) };
}

export const MORPHINE_EQUIVALENTS = defineCalculator({
  name: "morphine-equivalents",
  title: "Morphine milligram equivalents",
  source: "CDC Clinical Practice Guideline for Prescribing Opioids for Pain (Dowell et al., MMWR Recomm Rep 2022;71:1)",
  unit: "mg/day",
  decimals: 1,
  fields: {
    opioids: freeText(
      "Opioids, each with its dose and how often",
      "morphine 30 mg twice a day; fentanyl patch 25 mcg/h",
      opioidsTaken,
    ),
  },
  askedBy: words(
    "mme|medd|ome|morphine (?:mill?igram |dose )?equivalen\\w{1,3}|equivalentes? de morfina|吗啡(?:当量|等效)",
  ),
  bearsOn: ({ patient, involves, question }) =>
    opioidsTaken(patient) !== null &&
    involves("opioid") &&
    /\b(?:dose|total|rotat|switch|convert|too much)/.test(question),
  compute: total,
  outside: (_values, patient) => [
    childCaution(undefined, patient),
    patient?.facts.cancer &&
      "CDC's guideline leaves out cancer pain and palliative care, so its dose limits do not apply.",
  ],
});
