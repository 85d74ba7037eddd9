import { parseCode, systemOf } from "../codes.js";
import { type Format, Statements } from "./format.js";
import type { InputFile } from "./input-file.js";
import { languageCode } from "./languages.js";
import { findHeader, type Row, rowsOf } from "./table.js";

const MAPPING_COLUMNS = ["subject_id", "predicate_id", "object_id"];
const TRANSLATION_COLUMNS = ["source_id", "predicate", "translation_text", "translation_lang"];

const SAME = /(?:exactMatch|equivalentClass|sameAs)$/i;
const BROADER = /(?:broadMatch|subClassOf)$/i;
const NARROWER = /narrowMatch$/i;
const TRANSLATED_NAME = /(?:label|hasExactSynonym)$/i;
const DISEASE_SYSTEMS = new Set(["MONDO", "DOID"]);

function codeAt(file: InputFile, row: Row, column: string): string {
  const code = parseCode(row.required(column));
  if (!code) throw file.fault(`its ${column} is not a code such as MONDO:0005061`, row.line);
  return code;
}

/** The Simple Standard for Sharing Ontological Mappings. A close or related match says too little to keep. */
export const sssom: Format = {
  name: "SSSOM",
  recognises: (head) => findHeader(head, MAPPING_COLUMNS) !== null,
  async *read(file) {
    const statements = new Statements();
    for (const row of rowsOf(file, await file.text(), MAPPING_COLUMNS)) {
      const [subject, object] = [codeAt(file, row, "subject_id"), codeAt(file, row, "object_id")];
      const predicate = row.required("predicate_id");
      if (row.cell("predicate_modifier").toLowerCase() === "not" || `${subject}${object}`.includes(":NoTermFound"))
        continue;
      if (SAME.test(predicate)) statements.equate(subject, object);
      else if (BROADER.test(predicate)) statements.relate(subject, "isA", object);
      else if (NARROWER.test(predicate)) statements.relate(object, "isA", subject);
      else continue;
      const kind = [subject, object].some((code) => DISEASE_SYSTEMS.has(systemOf(code))) ? "finding" : undefined;
      const crossReferences = SAME.test(predicate) ? [object] : [];
      const [name, otherName] = [row.cell("subject_label"), row.cell("object_label")];
      if (name && !name.startsWith("obsolete ")) statements.define({ code: subject, name, kind, crossReferences });
      else statements.terms.push({ code: subject, crossReferences });
      if (otherName) statements.define({ code: object, name: otherName, kind });
    }
    yield statements;
  },
};

/** The Disease Ontology's tables of translations. */
export const translations: Format = {
  name: "Translations",
  recognises: (head) => findHeader(head, TRANSLATION_COLUMNS) !== null,
  async *read(file, { languages }) {
    const statements = new Statements();
    for (const row of rowsOf(file, await file.text(), TRANSLATION_COLUMNS)) {
      const code = codeAt(file, row, "source_id");
      const language = languageCode(row.required("translation_lang"));
      const name = row.cell("translation_text");
      if (!name || !TRANSLATED_NAME.test(row.cell("predicate")) || languages?.has(language) === false) continue;
      statements.terms.push({ code, synonyms: { [language]: [name] } });
    }
    yield statements;
  },
};
