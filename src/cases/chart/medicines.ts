import type { Chart } from "../../domain/case/chart.js";
import { isTakenOrProposed, type Medicine } from "../../domain/case/medicines.js";
import type { Said } from "../../domain/case/said.js";
import type { Note } from "../note/note.js";
import { DOSE } from "./dosing.js";
import { readGenotypes } from "./genotypes.js";
import { MedicineNames } from "./medicine-names.js";
import { readTold, type Told } from "./told-medicines.js";

type Lists = Pick<Chart, "medicines" | "allergies" | "genotypes">;

/** The earlier turns' lists, with what this turn adds, stops or corrects. An entry counts only where it `stands`. */
export function readMedicines(note: Note, turn: number, earlier: Lists, stands: (said: Said) => boolean): Lists {
  const names = new MedicineNames(note.vocabulary);
  const told = readTold(note, turn, names).filter(stands);
  const allergies = new Map(earlier.allergies.map((allergy) => [allergy.name, allergy]));
  const medicines = new Map(carriedOver(earlier.medicines, told, names).map((medicine) => [medicine.name, medicine]));
  for (const { sense, known, adds, ...said } of told) {
    const before = medicines.get(said.name);
    if (sense === "allergy") allergies.set(said.name, said);
    else if (sense === "tolerated") allergies.delete(said.name);
    else if (sense !== "named") medicines.set(said.name, merged(before, { ...said, known, status: sense }, adds));
  }
  for (const { sense, known, adds: _, ...said } of told) {
    if (sense === "named" && !medicines.has(said.name) && !allergies.has(said.name))
      medicines.set(said.name, { ...said, known, status: "asked" });
  }
  const genotypes = [...earlier.genotypes, ...readGenotypes(note, turn).filter(stands)];
  return {
    medicines: withoutNamedClasses([...medicines.values()], names),
    allergies: [...allergies.values()],
    genotypes: [...new Map(genotypes.map((genotype) => [genotype.gene, genotype])).values()],
  };
}

/** A drug stays proposed until another is asked about. A question on an everyday medicine ends no treatment of cancer. */
function carriedOver(earlier: readonly Medicine[], told: readonly Told[], names: MedicineNames): Medicine[] {
  const treatsCancer = ({ name }: Pick<Medicine, "name">) => names.isAnticancer(names.named(name)?.id ?? "");
  const taken = new Set(earlier.filter(({ status }) => status === "taking").map(({ name }) => name));
  const asked = told.filter(({ sense, name }) => sense === "asked" && !taken.has(name));
  const replacedKinds = new Set(asked.map(treatsCancer));
  return earlier.flatMap((medicine): Medicine[] => {
    if (medicine.status !== "asked") return [medicine];
    return replacedKinds.has(treatsCancer(medicine)) ? [] : [{ ...medicine, carried: true }];
  });
}

/** A question does not end a medicine, and a bare name does not erase its dose. Two doses in one turn are both taken. */
function merged(before: Medicine | undefined, now: Medicine, adds: boolean): Medicine {
  if (!before) return now;
  if (now.status === "relative") return before;
  if (now.status === "unused") return before.carried || before.status === "relative" ? now : before;
  if (before.status !== "taking" || now.status === "stopped") return now;
  const hasDose = ({ words }: Medicine) => DOSE.test(words.toLowerCase());
  if (now.status === "asked" || !hasDose(now)) return before;
  const isSecondDose = hasDose(before) && (adds || before.turn === now.turn) && !before.words.includes(now.words);
  return isSecondDose ? { ...now, words: `${before.words}; ${now.words}` } : now;
}

/** "Anticoagulated with warfarin" names one medicine. */
function withoutNamedClasses(medicines: Medicine[], names: MedicineNames): Medicine[] {
  const conceptOf = ({ name }: Medicine) => names.named(name);
  const classes = medicines.flatMap((medicine) => {
    const [, ...ancestors] = isTakenOrProposed(medicine) ? names.lineage(conceptOf(medicine)?.id ?? "") : [];
    return ancestors;
  });
  const spelledOut = new Set(classes);
  return medicines.filter((medicine) => {
    const concept = conceptOf(medicine);
    return concept?.kind !== "drugClass" || !spelledOut.has(concept.id);
  });
}
