import type { Setting } from "../domain/case/case-facts.js";
import type { Population } from "../domain/library/population.js";
import type { Vocabulary } from "../domain/library/vocabulary.js";

export const SETTING_PHRASES: Record<Setting, string> = {
  neoadjuvant: "neoadjuvant",
  adjuvant: "adjuvant",
  firstLine: "first line",
  maintenance: "maintenance",
  laterLine: "later line",
};

/** A phrase for each thing that is required of a patient: `colon cancer`, `stage II or stage III`, `KRAS negative`. */
export function populationPhrases(population: Population, vocabulary: Pick<Vocabulary, "get">): string[] {
  const { cancers, ages, states, settings, biomarkers, qualifiers } = population;
  const nameOf = (id: string): string => vocabulary.get(id)?.name ?? id;
  return [
    cancers.map(nameOf),
    ages.map((age) => (age === "child" ? "children" : "adults")),
    states.map(({ stage, extent }) =>
      [extent?.replace("-", " ") ?? [], stage ? `stage ${stage}` : []].flat().join(" "),
    ),
    biomarkers.map(({ name, status, variant }) => `${name} ${status}${variant ? ` (${variant})` : ""}`),
    qualifiers.map(nameOf),
    settings.map((setting) => SETTING_PHRASES[setting]),
  ]
    .map((alternatives) => [...new Set(alternatives)].join(" or "))
    .filter(Boolean);
}
