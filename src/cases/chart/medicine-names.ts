import { readFileSync } from "node:fs";
import type { Concept, Mention, Vocabulary } from "../../domain/library/vocabulary.js";
import { once } from "../../domain/once.js";
import { resourcePath } from "../../domain/resources.js";
import { buildVocabulary } from "../../terminology/build-vocabulary.js";
import { parseConceptFile } from "../../terminology/concept-file.js";
import { typoCorrector } from "../../terminology/typos.js";
import { fold, overlapping, words } from "../note/wording.js";

/** What a product's name may add to its medicine's: a salt, a release form, or the suffix of a biological. */
export const SALT_OR_FORM = words(
  "(?:di)?hydrochloride|hcl|(?:di)?sodium|potassium|calcium|magnesium|sul(?:f|ph)ate|(?:di)?m[ae]s[yi]late|(?:di)?maleate|s-malate|malate|(?:di)?tosylate|bes[yi]late",
  "citrate|carbonate|(?:bi)?tartrate|succinate|fumarate|acetate|phosphate|(?:hydro)?bromide|camsylate|esylate|lactate|pamoate|hyclate|(?:mono|di|tri)hydrate|anhydrous",
  "etexilate|mofetil|medoxomil|disoproxil|alafenamide|er|xr|xl|sr|cr|ir|dr|ds|la|odt|tablets?|capsules?|injection|oral|(?<=mab-)[a-z]{4}",
);

const LOOK_ALIKES = [
  "insulin-{like,resistance,level,secreting}",
  "{fasting,serum} insulin",
  "heparin-induced",
  "dig {into,deeper,up,out,through}",
  "to dig {in,for}",
  "morphine {milligram,miligram,dose,} equivalent",
  "grapefruit-size{d,}",
  "size of a grapefruit",
  "{silver,gallium} nitrate",
];

const load = once(() => {
  const records = parseConceptFile(readFileSync(resourcePath("medicines/names.txt"), "utf8"), "drug", "names.txt");
  const generics = records.flatMap(({ concept }) =>
    concept.kind === "drug" && /^[a-z]+$/.test(concept.name) ? [concept.name] : [],
  );
  return {
    vocabulary: buildVocabulary({ version: "medicines", records, wordLists: new Map(), lookAlikes: LOOK_ALIKES }),
    correct: typoCorrector(new Set(generics)),
  };
});

/** The medicines, herbs and foods of `resources/medicines/names.txt`. */
export function everydayMedicines(): Vocabulary {
  return load().vocabulary;
}

/** The everyday medicine that a word is one slip from. That makes the word worth reporting, and no more. */
export function resembledMedicine(word: string): string | undefined {
  return load().correct(word);
}

function isMedicine({ concept }: Pick<Mention, "concept">): boolean {
  return concept.kind === "drug" || concept.kind === "drugClass" || concept.kind === "regimen";
}

function holds(outer: Mention, inner: Mention): boolean {
  return outer.start <= inner.start && outer.end >= inner.end;
}

/** The vocabulary's drugs together with the everyday ones. A concept of both has the names and the parents of both. */
export class MedicineNames {
  constructor(private readonly vocabulary: Vocabulary) {}

  get(id: string): Concept | undefined {
    return this.vocabulary.get(id) ?? everydayMedicines().get(id);
  }

  /** By a chart's or an option's name for it, which is mostly its id. */
  named(name: string): Concept | undefined {
    const concept = this.get(name.replace(/[^a-z0-9]+/g, "-"));
    return concept && isMedicine({ concept }) ? concept : this.identify(name);
  }

  /** In text order. A name inside a longer one of any kind, as in "insulin-like growth factor", is none. */
  find(text: string, mentions: readonly Mention[] = this.vocabulary.find(text)): Mention[] {
    const added = everydayMedicines()
      .find(text)
      .filter((mention) => !overlapping(mentions, mention).some((other) => this.outweighs(other, mention)));
    const kept = mentions.filter((mention) => isMedicine(mention) && overlapping(added, mention).length === 0);
    return [...kept, ...added].sort((first, second) => first.start - second.start);
  }

  lineage(id: string): string[] {
    const lineage = new Set([id]);
    for (const known of lineage) {
      for (const ancestor of [...this.vocabulary.lineage(known), ...everydayMedicines().lineage(known)])
        lineage.add(ancestor);
    }
    return [...lineage];
  }

  isAnticancer(id: string): boolean {
    return this.vocabulary.isA(id, "systemic-therapy");
  }

  /** The drugs of a regimen or a fixed combination, or else the concept itself. */
  open(concept: Concept): Concept[] {
    const parts = concept.parts.flatMap((id) => this.get(id) ?? []);
    return parts.length === 0 ? [concept] : parts.flatMap((part) => this.open(part));
  }

  /** What the whole of a name stands for: "Warfarin sodium", but not "warfarin resistance". */
  identify(written: string): Concept | undefined {
    const whole = (name: string) =>
      this.find(name).find(({ start, end }) => !/[\p{L}\d]/u.test(name.slice(0, start) + name.slice(end)))?.concept;
    return whole(written) ?? whole(fold(written).replace(new RegExp(SALT_OR_FORM, "g"), ""));
  }

  private outweighs(core: Mention, added: Mention): boolean {
    const isSameSpan = holds(core, added) && holds(added, core);
    return isSameSpan ? core.concept.id === added.concept.id && isMedicine(core) : !holds(added, core);
  }
}
