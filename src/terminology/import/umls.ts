// The columns are those of the UMLS Reference Manual, chapter 3, "Metathesaurus - Rich Release Format".

import type { RelationKind } from "../../domain/library/terminology.js";
import type { ConceptKind } from "../../domain/library/vocabulary.js";
import type { Term } from "../../domain/stores/concept-store.js";
import { codeIn, isIdentifying } from "../codes.js";
import { type Format, Statements } from "./format.js";
import type { InputFile } from "./input-file.js";
import { languageCode } from "./languages.js";
import { pipeRows } from "./pipe-rows.js";

/** The NCI Metathesaurus adds such as "CL412345". */
const CUI = /^C(?:\d{7}|L\d{6,7})$/;
const LANGUAGE = /^[A-Z]{3}$/;
const TYPE = /^T\d{3}$/;
/** Obsolete, or suppressed by NLM's editors or by the user's own subset. */
const SUPPRESSED = new Set(["O", "E", "Y"]);
/** The tag of SNOMED CT's full names, and the "NOS" of classifications, which no note has. */
const TAG = / \((?:disorder|finding|procedure|substance|product|morphologic abnormality)\)$|,? NOS$/;

/** Vocabularies of one kind, for an import without MRSTY. */
const KINDS = new Map<string, ConceptKind>([
  ["RXNORM", "drug"],
  ["DRUGBANK", "drug"],
  ["HGNC", "biomarker"],
  ["HPO", "finding"],
  ["ICD10CM", "finding"],
]);

/** RELA is what the second concept is to the first. Each row has a twin with the inverse, which subsets may lack. */
const RELATIONS: readonly [RelationKind, label: string, inverse: string][] = [
  ["isA", "isa", "inverse_isa"],
  ["brandOf", "tradename_of", "has_tradename"],
  ["partOf", "is_component_of_chemotherapy_regimen", "chemotherapy_regimen_has_component"],
  ["targets", "has_target", "is_target_of"],
  ["targets", "chemical_or_drug_affects_gene_product", "gene_product_affected_by_chemical_or_drug"],
  ["mayTreat", "may_treat", "may_be_treated_by"],
  ["diagnoses", "may_diagnose", "may_be_diagnosed_by"],
  ["diagnoses", "diagnoses", "diagnosed_by"],
  ["manifestationOf", "manifestation_of", "has_manifestation"],
  ["involves", "disease_mapped_to_gene", "gene_mapped_to_disease"],
];
const FROM_SECOND = new Map(RELATIONS.map(([relation, label]) => [label, relation]));
const FROM_FIRST = new Map(RELATIONS.map(([relation, , inverse]) => [inverse, relation]));
/** A hierarchy without labels, such as MeSH's. */
const UNLABELLED = new Map([
  ["CHD", "isa"],
  ["PAR", "inverse_isa"],
]);

/** By its name, so that a faulty first row is reported as one, or else by that row. */
function recogniser(table: string, firstRow: RegExp): Format["recognises"] {
  const ownName = new RegExp(`^${table}\\.RRF$`, "i");
  return (head, fileName) => ownName.test(fileName) || firstRow.test(head.trimStart());
}

function checked(file: InputFile, line: number, column: string, value: string | undefined, form: RegExp): string {
  if (value === undefined || !form.test(value)) throw file.fault(`its ${column} is malformed`, line);
  return value;
}

/** The atoms of one concept, which follow each other. */
class Atoms {
  private readonly synonyms = new Map<string, Set<string>>();
  private readonly codes = new Set<string>();
  private preferred = { name: "", rank: -1 };
  private kind: ConceptKind | undefined;

  constructor(readonly cui: string) {}

  add(fields: readonly string[], language: string): void {
    const [, , status, , stringType, , isPreferred, , , sourceConcept, , source = "", , code, text = ""] = fields;
    const name = text.replace(TAG, "").trim() || text;
    this.synonyms.set(language, (this.synonyms.get(language) ?? new Set<string>()).add(name));
    const rank =
      8 * Number(language === "en") +
      4 * Number(status === "P") +
      2 * Number(stringType === "PF") +
      Number(isPreferred === "Y");
    if (rank > this.preferred.rank) this.preferred = { name, rank };
    if (code && code !== "NOCODE") this.codes.add(codeIn(source, code));
    // MED-RT names a disease by its MeSH concept, and not by the descriptor.
    if (source === "MSH" && sourceConcept) this.codes.add(codeIn(source, sourceConcept));
    this.kind ??= KINDS.get(source);
  }

  stateIn(statements: Statements): void {
    const code = `UMLS:${this.cui}`;
    const synonyms: Term["synonyms"] = {};
    for (const [language, names] of this.synonyms) synonyms[language] = [...names];
    statements.terms.push({
      code,
      name: this.preferred.name,
      kind: this.kind,
      synonyms,
      crossReferences: [...this.codes],
    });
    for (const other of this.codes) if (isIdentifying(other)) statements.equate(code, other);
  }
}

export const mrconso: Format = {
  name: "UMLS MRCONSO",
  recognises: recogniser("MRCONSO", /^CL?\d{6,7}\|[A-Z]{3}\|[PSps]\|/),
  async *read(file, { sources, languages, hasWantedType }) {
    let atoms: Atoms | undefined;
    for await (const rows of pipeRows(file, 18)) {
      const statements = new Statements();
      for (const { fields, line } of rows) {
        const cui = checked(file, line, "CUI", fields[0], CUI);
        const language = languageCode(checked(file, line, "language (LAT)", fields[1], LANGUAGE));
        checked(file, line, "name (STR)", fields[14], /\S/);
        if (SUPPRESSED.has(fields[16] ?? "") || sources?.has(fields[11] ?? "") === false) continue;
        if (languages?.has(language) === false || hasWantedType?.(cui) === false) continue;
        if (atoms?.cui !== cui) {
          atoms?.stateIn(statements);
          atoms = new Atoms(cui);
        }
        atoms.add(fields, language);
      }
      yield statements;
    }
    const last = new Statements();
    atoms?.stateIn(last);
    yield last;
  },
};

async function* typeRows(file: InputFile): AsyncGenerator<{ cui: string; type: string; name: string }[]> {
  for await (const rows of pipeRows(file, 6)) {
    yield rows.map(({ fields, line }) => ({
      cui: checked(file, line, "CUI", fields[0], CUI),
      type: checked(file, line, "semantic type (TUI)", fields[1], TYPE),
      name: fields[3] ?? "",
    }));
  }
}

export const mrsty: Format = {
  name: "UMLS MRSTY",
  recognises: recogniser("MRSTY", /^CL?\d{6,7}\|T\d{3}\|/),
  async *read(file, { hasWantedType }) {
    for await (const rows of typeRows(file)) {
      const statements = new Statements();
      for (const { cui, type } of rows) {
        if (hasWantedType?.(cui) !== false) statements.terms.push({ code: `UMLS:${cui}`, semanticTypes: [type] });
      }
      yield statements;
    }
  },
};

/** Reads MRSTY for the concepts of some types, given by id or name in upper case. `met` are the types that it holds. */
export async function conceptsOfTypes(file: InputFile, wanted: ReadonlySet<string>) {
  // As numbers, since a piece of a string keeps the whole of it in memory.
  const numberOf = (cui: string) => (cui[1] === "L" ? -1 - Number(cui.slice(2)) : Number(cui.slice(1)));
  const concepts = new Set<number>();
  const met = new Set<string>();
  for await (const rows of typeRows(file)) {
    for (const { cui, type, name } of rows) {
      if (!wanted.has(type) && !wanted.has(name.toUpperCase())) continue;
      concepts.add(numberOf(cui));
      met.add(type).add(name.toUpperCase());
    }
  }
  return { has: (cui: string) => concepts.has(numberOf(cui)), met };
}

export const mrrel: Format = {
  name: "UMLS MRREL",
  recognises: recogniser("MRREL", /^CL?\d{6,7}\|\w*\|\w*\|[A-Z]{2,3}\|CL?\d{6,7}\|/),
  async *read(file, { sources, hasWantedType }) {
    for await (const rows of pipeRows(file, 16)) {
      const statements = new Statements();
      for (const { fields, line } of rows) {
        const first = checked(file, line, "first CUI", fields[0], CUI);
        const second = checked(file, line, "second CUI", fields[4], CUI);
        if (SUPPRESSED.has(fields[14] ?? "") || sources?.has(fields[10] ?? "") === false) continue;
        if (hasWantedType && !(hasWantedType(first) && hasWantedType(second))) continue;
        const label = fields[7] || UNLABELLED.get(fields[3] ?? "") || "";
        const forward = FROM_FIRST.get(label);
        const backward = FROM_SECOND.get(label);
        if (forward) statements.relate(`UMLS:${first}`, forward, `UMLS:${second}`);
        if (backward) statements.relate(`UMLS:${second}`, backward, `UMLS:${first}`);
      }
      yield statements;
    }
  },
};
