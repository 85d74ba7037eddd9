// The files that NCI's Enterprise Vocabulary Services publish of the NCI Thesaurus.
import { NEOPLASM, typeNamed } from "../semantic-types.js";
import { type Format, listed, Statements } from "./format.js";
import type { InputFile } from "./input-file.js";
import { findHeader, type Row, rowsOf } from "./table.js";

const CODE = /^C\d+$/i;
/** "\t\tAcanthoma (C7419)". The roots have such codes as "R_2". */
const OUTLINE_LINE = /^(\s*)(\S.*) \((C\d+|R_\d+)\)\s*$/;
const GENE = /^(\S+) Gene$/;
const MALIGNANCY = new Map([
  ["malignant", true],
  ["benign", false],
]);

function codeOf(file: InputFile, written: string | undefined, line: number): string {
  if (!written || !CODE.test(written)) throw file.fault("its code is not an NCIt code such as C3512", line);
  return `NCIT:${written.toUpperCase()}`;
}

function tableFormat(
  name: string,
  columns: readonly string[],
  state: (row: Row, code: (column: string) => string, statements: Statements) => void,
): Format {
  return {
    name,
    recognises: (head) => findHeader(head, columns) !== null,
    async *read(file) {
      const statements = new Statements();
      for (const row of rowsOf(file, await file.text("windows-1252"), columns)) {
        state(row, (column) => codeOf(file, row.cell(column), row.line), statements);
      }
      yield statements;
    },
  };
}

export const neoplasmCore = tableFormat(
  "NCIt Neoplasm Core",
  ["Code", "Preferred Term", "Neoplastic Status"],
  (row, code, statements) => {
    const malignant = MALIGNANCY.get(row.cell("Neoplastic Status").toLowerCase());
    const term = { code: code("Code"), name: row.required("Preferred Term"), semanticTypes: [NEOPLASM], malignant };
    statements.define(term, listed(row.cell("Synonyms")));
  },
);

export const agents = tableFormat("NCIt agents", ["Code", "NCIt Preferred Name"], (row, code, statements) => {
  const term = { code: code("Code"), name: row.required("NCIt Preferred Name"), kind: "drug" as const };
  statements.define(term, listed(row.cell("Synonyms")));
});

export const molecularRelations = tableFormat(
  "NCIt molecular relations",
  ["Code", "Preferred Term", "Relationship", "Code2", "Preferred Term2"],
  (row, code, statements) => {
    const [disease, other] = [code("Code"), code("Code2")];
    const name = row.required("Preferred Term2");
    const role = row.required("Relationship").toLowerCase();
    const isGene = role.endsWith("_gene");
    // NCI writes "null" where it has no name for a code.
    if (name === "null" || role.includes("excludes") || !(isGene || role.endsWith("_abnormality"))) return;
    statements.define({ code: disease, name: row.required("Preferred Term"), semanticTypes: [NEOPLASM] });
    statements.define({ code: other, name, kind: "biomarker" }, GENE.exec(name)?.slice(1));
    if (isGene) statements.relate(disease, "involves", other);
    else statements.relate(other, "manifestationOf", disease);
  },
);

export const hierarchy: Format = {
  name: "NCIt hierarchy",
  recognises: (head) => /^\S.* \((?:C\d+|R_\d+)\)\s*^[\t ]+\S.* \(C\d+\)\s*$/m.test(head),
  async *read(file) {
    const statements = new Statements();
    const above: { indent: number; code: string | null }[] = [];
    for (const [index, text] of (await file.text("windows-1252")).split(/\r\n|\n|\r/).entries()) {
      if (text.trim() === "") continue;
      const [, space = "", name, local = ""] = OUTLINE_LINE.exec(text) ?? [];
      if (!name) throw file.fault("the line does not end with a code in brackets", index + 1);
      while ((above.at(-1)?.indent ?? -1) >= space.length) above.pop();
      const code = CODE.test(local) ? `NCIT:${local}` : null;
      const parent = above.at(-1)?.code;
      above.push({ indent: space.length, code });
      if (code) statements.define({ code, name, semanticTypes: [NEOPLASM] });
      if (code && parent) statements.relate(code, "isA", parent);
    }
    yield statements;
  },
};

/** `Thesaurus.txt`: code, address, parents, synonyms, definition, display name, status and semantic types. */
export const thesaurus: Format = {
  name: "NCIt flat file",
  recognises: (head) => /^C\d+\t<?http\S+\t/.test(head.trimStart()),
  async *read(file) {
    for await (const { first, lines } of file.lines()) {
      const statements = new Statements();
      for (const [index, text] of lines.entries()) {
        if (text.trim() === "") continue;
        const line = first + index;
        const [local, , parents, synonyms, , , status, types] = text.split("\t");
        const [name, ...others] = listed(synonyms);
        if (!name || types === undefined) throw file.fault("the row lacks a name, or some of its 8 fields", line);
        const code = codeOf(file, local, line);
        if (/Retired|Obsolete/.test(status ?? "")) continue;
        statements.define({ code, name, semanticTypes: listed(types).map(typeNamed) }, others);
        for (const parent of listed(parents)) if (CODE.test(parent)) statements.relate(code, "isA", `NCIT:${parent}`);
      }
      yield statements;
    }
  },
};
