import type { Chart } from "../../domain/case/chart.js";
import type { Medicine } from "../../domain/case/medicines.js";

/** For the user, the reviewer and a language model to read. The tools take the chart itself. */
export function chartText({ medicines, allergies, genotypes, conditions, values }: Chart): string {
  const having = (wanted: Medicine["status"]) => medicines.filter(({ status }) => status === wanted);
  const lists = {
    Medicines: having("taking"),
    "Proposed medicines": having("asked"),
    Allergies: allergies,
    Genotypes: genotypes,
    "Other conditions": Object.values(conditions).flatMap((stated) =>
      stated ? { words: stated.state === "present" ? stated.words : `${stated.words} (${stated.state})` } : [],
    ),
    "Latest values": Object.values(values),
  };
  return Object.entries(lists)
    .filter(([, entries]) => entries.length > 0)
    .map(([title, entries]) => `${title}: ${entries.map(({ words }) => words).join("; ")}.`)
    .join("\n");
}
