import { type Alert, gravestFirst } from "../../domain/case/alerts.js";
import { capitalised, listed } from "../../domain/text/wording.js";
import { freshness, loadAllergyRules, loadTraits } from "./data.js";
import { type Drug, drugNamed, has } from "./drug.js";
import { about, exposuresOf, type MedicineQuery, type MedicineReport } from "./query.js";
import { filled, findingsOf } from "./wording.js";

export const ALLERGY_SOURCE = "The contraindications and ingredients in product labels";

/** "A reaction to chemotherapy" does not say to which drug. */
const TOO_WIDE = "too-wide-for-allergy";

type Finding = Pick<Alert, "severity" | "text" | "source">;

export function reactionOf(allergen: Drug, drug: Drug): Finding | null {
  const recorded = `The case records an allergy or a reaction to ${allergen.name}.`;
  if (allergen.name === drug.name) return { severity: "major", text: recorded, source: ALLERGY_SOURCE };
  const rule = loadAllergyRules().find(({ allergens, drugs }) => has(allergen, ...allergens) && has(drug, ...drugs));
  const [allergenId = "", drugId = ""] = [allergen.lineage[0], drug.lineage[0]];
  if (has(drug, allergenId) && !isTooWide(allergenId)) {
    const text = `${recorded} That includes ${drug.name}.`;
    return { severity: "major", text, source: ALLERGY_SOURCE };
  }
  if (rule)
    return {
      severity: rule.severity,
      source: rule.source,
      text: `${recorded} ${filled(rule.text, { drug: drug.name })} See the label.`,
    };
  if (has(drug, allergenId) || (has(allergen, drugId) && !isTooWide(drugId))) {
    return {
      severity: "moderate",
      text: `${recorded} The case does not say whether this is the same drug.`,
      source: ALLERGY_SOURCE,
    };
  }
  return null;
}

function isTooWide(id: string): boolean {
  return loadTraits().some((trait) => trait.id === TOO_WIDE && trait.drugs.includes(id));
}

export function checkAllergies(query: MedicineQuery): MedicineReport {
  const { allergies } = query.patient.chart;
  const exposures = exposuresOf(query);
  const allergens = allergies.map(({ name, words }) => ({ ...drugNamed(name, query.vocabulary), words }));
  const found = allergens.flatMap((allergen) =>
    exposures.flatMap((drug): Alert[] => {
      const finding = reactionOf(allergen, drug);
      const title = `${capitalised(drug.name)} and the reaction to ${allergen.name}`;
      return finding ? [{ kind: "allergy", title, ...finding, ...about([drug], allergen.words) }] : [];
    }),
  );
  const unknown = exposures.length > 0 ? allergens.filter(({ lineage }) => lineage.length === 0) : [];
  const unchecked = unknown.map(
    ({ name, words }): Alert => ({
      kind: "unchecked",
      severity: "unknown",
      title: `The allergy to ${name} was not checked`,
      text: `The medicine data do not cover "${name}", so related drugs and ingredients are unknown. Check its spelling.`,
      drugs: [name],
      options: about(exposures).options,
      words: [words],
      source: ALLERGY_SOURCE,
    }),
  );
  const [drugs, reactions] = [exposures, allergens].map((all) => listed(all.map(({ name }) => name)));
  return {
    alerts: gravestFirst([...found, ...unchecked]),
    rating: {
      confidence: freshness() * (unknown.length > 0 ? 0.5 : 1),
      fit: 1 - unknown.length / Math.max(1, allergens.length),
      completeness: 1,
      freshness: freshness(),
    },
    summary:
      drugs && reactions
        ? `Checked ${drugs} against the reactions to ${reactions} in the built-in cross-reactions: ${findingsOf(found)}.`
        : `No allergy was checked, since the case names ${reactions ? "no drug to be given" : "no allergy to a drug"}.`,
    inputs: allergies.map(({ name, words, turn }) => ({
      name: "allergy",
      label: "Allergy",
      value: name,
      unit: null,
      words,
      turn,
    })),
    missing: [],
  };
}
