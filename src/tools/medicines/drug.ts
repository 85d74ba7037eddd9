import { everydayMedicines, MedicineNames } from "../../cases/chart/medicine-names.js";
import { findDrugLikeWords } from "../../cases/chart/unknown-medicines.js";
import { fold, overlapping } from "../../cases/note/wording.js";
import type { Vocabulary } from "../../domain/library/vocabulary.js";
import { loadTraits } from "./data.js";

export interface Drug {
  /** Generic and in lower case, or as written where it is not known. */
  name: string;
  /** Its own id, then those of its classes. Empty where it is not known. */
  lineage: readonly string[];
  /** Its lineage, and the ids of its traits. */
  traits: ReadonlySet<string>;
  /** Of a `class`, the data say only what holds for every member. */
  coverage: "drug" | "class" | "none";
}

/** A product of these classes needs no entry of its own. */
const COVERED_BY_CLASS = "no-enzyme";

export function has(drug: Drug, ...traits: readonly string[]): boolean {
  return traits.some((trait) => drug.traits.has(trait));
}

export function drugNamed(name: string, vocabulary: Vocabulary): Drug {
  const names = new MedicineNames(vocabulary);
  const concept = names.named(name);
  if (!concept) return { name, lineage: [], traits: new Set(), coverage: "none" };
  const lineage = names.lineage(concept.id);
  const traits = new Set(lineage);
  let isListed = everydayMedicines().get(concept.id) !== undefined;
  for (const { id, drugs, except = [] } of loadTraits()) {
    if (!drugs.some((member) => traits.has(member)) || except.some((member) => traits.has(member))) continue;
    traits.add(id);
    isListed ||= drugs.includes(concept.id);
  }
  const drug = { name: concept.name.toLowerCase(), lineage, traits };
  if (traits.has(COVERED_BY_CLASS)) return { ...drug, coverage: "drug" };
  if (concept.kind !== "drug") return { ...drug, coverage: "class" };
  return { ...drug, coverage: isListed ? "drug" : "none" };
}

/** The generic names in an option's name. A class is kept, and so is an unknown word that is formed like a drug's name. */
export function drugsOfOption(name: string, vocabulary: Vocabulary): string[] {
  const names = new MedicineNames(vocabulary);
  const mentions = vocabulary.find(name);
  const found = names.find(name, mentions);
  const isWithChemotherapy = mentions.some(({ concept }) => vocabulary.isA(concept.id, "chemoradiation"));
  const concepts = found.flatMap(({ concept }) => names.open(concept));
  const drugs = concepts.filter(({ kind }) => kind === "drug");
  // "Chemotherapy with cisplatin" names one drug, and "supportive care" none.
  const isSpelledOut = (id: string) => drugs.some((drug) => names.lineage(drug.id).includes(id));
  const known = concepts.filter(({ id, kind }) => kind === "drug" || !(isSpelledOut(id) || id === "supportive-care"));
  const unknown = findDrugLikeWords(fold(name)).filter(
    (word) => overlapping(found, word).length + overlapping(mentions, word).length === 0,
  );
  const all = [...known.map((concept) => concept.name.toLowerCase()), ...unknown.map(({ text }) => text)];
  return all.length === 0 && isWithChemotherapy ? ["chemotherapy"] : [...new Set(all)];
}

/** Whether a small rise in its level, or a missed interaction, can do grave harm. */
export function isHighRisk(drug: string, vocabulary: Vocabulary): boolean {
  return has(drugNamed(drug, vocabulary), "narrow-margin");
}
