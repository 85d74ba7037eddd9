import { MedicineNames, resembledMedicine } from "../../cases/chart/medicine-names.js";
import { fold } from "../../cases/note/wording.js";
import type { UnknownName } from "../../domain/case/medicines.js";
import { loadVocabulary, readCoreSource } from "../../terminology/core-vocabulary.js";
import { typoCorrector } from "../../terminology/typos.js";

/** Brackets are passed over: "Insulin (human, isophane)" is one name. */
const BETWEEN_NAMES = /(?:[/,;\n]| or )(?![^()]{0,200}\))/i;

/** The names in the cells of one table. */
export class TableNames {
  private readonly names = new MedicineNames(loadVocabulary());
  private readonly cells = new Map<string, string[]>();
  private readonly unknownNames = new Set<string>();

  /** Generics, or an unknown name itself in lower case. A known fixed combination is not opened, as its row may be about one part. */
  inCell(written: string): string[] {
    const names = this.cells.get(written) ?? this.partsOf(written).map((part) => this.nameOf(part));
    this.cells.set(written, names);
    return names;
  }

  /** The likely slips come first. */
  unknown(): UnknownName[] {
    const drugs = readCoreSource().records.filter(({ concept }) => concept.kind === "drug");
    const resembledDrug = typoCorrector(new Set(drugs.map(({ concept }) => concept.name.toLowerCase())));
    return [...this.unknownNames]
      .map((name) => ({ name, resembles: resembledDrug(name) ?? resembledMedicine(name) ?? null }))
      .sort((first, second) => Number(!first.resembles) - Number(!second.resembles));
  }

  private partsOf(written: string): string[] {
    const parts = written.split(BETWEEN_NAMES).filter((part) => part.trim() !== "");
    const whole = this.names.identify(written);
    // A regimen's name would never be looked up: "Carboplatin / Paclitaxel" lists two drugs.
    const isOneName = whole !== undefined && whole.kind !== "regimen";
    return isOneName || !parts.some((part) => this.names.identify(part)) ? [written] : parts;
  }

  private nameOf(written: string): string {
    const known = this.names.identify(written)?.name.toLowerCase();
    const name = known ?? fold(written).trim().replace(/ +/g, " ");
    if (!known) this.unknownNames.add(name);
    return name;
  }
}
