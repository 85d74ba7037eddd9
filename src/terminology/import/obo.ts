// The OBO flat file format, versions 1.2 and 1.4.
import type { RelationKind } from "../../domain/library/terminology.js";
import type { ConceptKind } from "../../domain/library/vocabulary.js";
import { isIdentifying, parseCode, systemOf } from "../codes.js";
import { typeNamed } from "../semantic-types.js";
import { type Format, Statements } from "./format.js";
import type { InputFile } from "./input-file.js";

const STANZA = /^\[(\w+)\]$/;
const TAG = /^([\w-]+):\s*(.*)$/s;
/** `"hemangiosarcoma" EXACT []`, of which the text and the scope. */
const SYNONYM = /^"((?:[^"\\]|\\.)*)"\s*([A-Z]*)/;
/** `NCIT:P106 "Neoplastic Process" xsd:string`, of which the property and the value. */
const PROPERTY = /^(\S+) "([^"]*)"/;
/** A comment after "!", or qualifiers in braces. */
const TRAILER = /\s+(?:!.*|\{\S+=.*\}\s*(?:!.*)?)$/;
/** Mondo says what each of its cross-references means. */
const NOT_EQUIVALENT = /"MONDO:(?!equivalentTo)/;

const KINDS = new Map<string, ConceptKind>([
  ["DOID", "finding"],
  ["MONDO", "finding"],
  ["HP", "finding"],
  ["ORDO", "finding"],
]);

/** NCIt's roles: regimen has component, disease mapped to gene, and disease has or may have finding. */
const RELATIONS = new Map<string, [RelationKind, inverse: boolean]>([
  ["NCIT:R123", ["partOf", true]],
  ["NCIT:R176", ["involves", false]],
  ["NCIT:R108", ["manifestationOf", true]],
  ["NCIT:R115", ["manifestationOf", true]],
]);

interface Clause {
  tag: string;
  value: string;
  line: number;
}

function unescaped(text: string): string {
  return text.replace(/\\(.)/g, (_all, letter: string) => ("ntW".includes(letter) ? " " : letter)).trim();
}

function stateTerm(file: InputFile, line: number, clauses: readonly Clause[], statements: Statements): void {
  const all = (tag: string) => clauses.filter((clause) => clause.tag === tag);
  const firstWord = ({ value }: Clause) => unescaped(value.split(/\s/, 1)[0] ?? "");
  const codeOf = (clause: Clause): string => {
    // An id need not have a prefix.
    const code = parseCode(firstWord(clause)) ?? parseCode(`OBO:${firstWord(clause)}`);
    if (!code) throw file.fault(`${clause.tag} has no value`, clause.line);
    return code;
  };
  const [id, secondId] = all("id");
  if (!id) throw file.fault("the term has no id", line);
  if (secondId) throw file.fault("the term has a second id; is a [Term] line missing?", secondId.line);
  if (all("is_obsolete").some((clause) => firstWord(clause).toLowerCase() === "true")) return;
  const code = codeOf(id);
  const synonyms = all("synonym").flatMap((clause) => {
    const [, text, scope] = SYNONYM.exec(clause.value) ?? [];
    if (text === undefined) throw file.fault("the synonym is not within quotation marks", clause.line);
    return scope === "EXACT" ? [unescaped(text)] : [];
  });
  const properties = all("property_value").map(({ value }) => PROPERTY.exec(value) ?? []);
  const values = (wanted: string) => properties.flatMap(([, property, value]) => (property === wanted && value) || []);
  const crossReferences = values("NCIT:P207").map((cui) => `UMLS:${cui}`);
  for (const other of crossReferences) statements.equate(code, other);
  for (const clause of all("xref")) {
    const other = parseCode(firstWord(clause));
    if (!other) continue;
    crossReferences.push(other);
    const isLoose = NOT_EQUIVALENT.test(clause.value) && !clause.value.includes("MONDO:equivalentTo");
    if (isIdentifying(other) && !isLoose) statements.equate(code, other);
  }
  for (const parent of all("is_a")) statements.relate(code, "isA", codeOf(parent));
  for (const { value } of all("relationship")) {
    const [role = "", target = ""] = value.split(/\s+/);
    const [relation, inverse] = RELATIONS.get(role) ?? [];
    const other = parseCode(target);
    if (relation && other) statements.relate(inverse ? other : code, relation, inverse ? code : other);
  }
  // An ontology declares the terms that it borrows without their names.
  const name = unescaped(all("name")[0]?.value.replace(TRAILER, "") ?? "");
  if (!name) return;
  const types = values("NCIT:P106").map(typeNamed);
  const semanticTypes = types.length > 0 ? types : undefined;
  statements.define({ code, name, kind: KINDS.get(systemOf(code)), semanticTypes, crossReferences }, synonyms);
}

export const obo: Format = {
  name: "OBO",
  recognises: (head) => /^format-version:|^\[Term\]\s*$/m.test(head),
  async *read(file) {
    let term: { line: number; clauses: Clause[] } | null = null;
    for await (const { first, lines } of file.lines()) {
      const statements = new Statements();
      for (const [index, written] of lines.entries()) {
        const text = written.trim();
        const line = first + index;
        if (text === "" || text.startsWith("!")) continue;
        const stanza = STANZA.exec(text)?.[1];
        if (stanza) {
          if (term) stateTerm(file, term.line, term.clauses, statements);
          term = stanza === "Term" ? { line, clauses: [] } : null;
          continue;
        }
        const [, tag, value = ""] = TAG.exec(text) ?? [];
        if (!tag) throw file.fault('the line is neither "tag: value" nor the head of a stanza', line);
        term?.clauses.push({ tag, value, line });
      }
      yield statements;
    }
    const last = new Statements();
    if (term) stateTerm(file, term.line, term.clauses, last);
    yield last;
  },
};
