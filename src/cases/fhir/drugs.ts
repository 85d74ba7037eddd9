import type { Concept } from "../../domain/library/vocabulary.js";
import { MedicineNames } from "../chart/medicine-names.js";
import { dosingText } from "./dosing.js";
import type { Entries } from "./entries.js";
import type { Codeable, Resource } from "./shapes.js";
import { displaysOf, meaningsOf, remembered } from "./terms.js";

/** A drug, or else what is known of its name, which is free text. */
export type Ingredient = Concept | string;

/** What RxNorm puts before a product's name: "24 HR", "10 ML", "NDA020503 200 ACTUAT". */
const PACKAGING = /^(?:[^\p{L}]|\b(?:hr|ml|day|actuat|nda\d+)\b)+/iu;
export const UNNAMED = "a medicine with an unknown code";

/** Up to the first figure, so that no date or number comes with it. */
function nameIn(display: string): string {
  const [name = ""] = /^[\p{L} '-]*/u.exec(display.replace(PACKAGING, "")) ?? [];
  return name.trim().split(/ +/).slice(0, 3).join(" ");
}

export class Drugs {
  readonly names: MedicineNames;
  /** A combination lists its ingredients with " / " between them, and an unknown one is not passed over. */
  private readonly inDisplay = remembered((display): Ingredient[] =>
    display.split(" / ").flatMap((part): Ingredient[] => {
      const found = this.names.find(part).flatMap(({ concept }) => this.names.open(concept));
      return found.length > 0 ? found : [nameIn(part)].filter(Boolean);
    }),
  );

  constructor(private readonly entries: Entries) {
    this.names = new MedicineNames(entries.vocabulary);
  }

  /** By code, or else by the display that names most that is known. */
  in(concepts: readonly (Codeable | undefined)[]): Ingredient[] {
    const coded = concepts.flatMap(meaningsOf).flatMap(this.inDisplay);
    const known = (ingredients: Ingredient[]) => ingredients.filter((each) => typeof each !== "string").length;
    const [displayed = []] = concepts
      .flatMap(displaysOf)
      .map(this.inDisplay)
      .sort((first, second) => known(second) - known(first));
    return [...new Set(known(coded) > 0 ? coded : displayed)];
  }

  /** What names the product: in the resource itself, or in a Medication that it holds or refers to. */
  productOf(resource: Resource): Codeable[] {
    const { medicationCodeableConcept, medicationReference = {} } = resource;
    const medication = this.entries.resolve(medicationReference, "Medication", resource);
    return [medicationCodeableConcept, medication?.code, { text: medicationReference.display }].flatMap(
      (each) => each ?? [],
    );
  }

  of(resource: Resource): Ingredient[] {
    const medication = this.entries.resolve(resource.medicationReference ?? {}, "Medication", resource);
    const active = (medication?.ingredient ?? []).filter(({ isActive }) => isActive !== false);
    const listed = active.flatMap(({ itemCodeableConcept }) => this.in([itemCodeableConcept]));
    const named = this.in(this.productOf(resource)).filter((each) => listed.length === 0 || typeof each !== "string");
    const all = [...new Set([...named, ...listed])];
    // The "chemo" of "docetaxel chemo infusion" is no second drug.
    const ids = all.flatMap((each) => (typeof each === "string" || each.kind !== "drug" ? [] : each.id));
    const classes = ids.flatMap((id) => this.names.lineage(id));
    const drugs = all.filter((each) => typeof each === "string" || each.kind === "drug" || !classes.includes(each.id));
    return drugs.length > 0 ? drugs : [UNNAMED];
  }

  /** A combination's name has several strengths, so none is taken from it. */
  dosingOf(resource: Resource, isAlone: boolean): string {
    const [dosage = {}] = resource.dosageInstruction ?? resource.dosage ?? [];
    return dosingText(dosage, isAlone ? this.productOf(resource).flatMap(displaysOf) : [], this.entries.vocabulary);
  }
}
