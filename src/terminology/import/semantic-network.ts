// The files of the UMLS Semantic Network. Its types, their hierarchy and their groups are kept.
import { typeCode } from "../semantic-types.js";
import { type Format, Statements } from "./format.js";
import { type PipeRow, pipeRows } from "./pipe-rows.js";

const IS_A = "T186";

function networkFormat(
  name: string,
  firstRow: RegExp,
  count: number,
  state: (rows: string[][], statements: Statements) => void,
): Format {
  return {
    name: `Semantic Network ${name}`,
    recognises: (head) => firstRow.test(head.trimStart()),
    async *read(file) {
      const rows: PipeRow[] = [];
      for await (const some of pipeRows(file, count)) rows.push(...some);
      const odd = rows.find(({ fields }) => !firstRow.test(`${fields.join("|")}|\n`));
      if (odd) throw file.fault("the row is not like the first", odd.line);
      const statements = new Statements();
      state(
        rows.map(({ fields }) => fields),
        statements,
      );
      yield statements;
    },
  };
}

/** A type is known by its id and by its name, since SRSTR and NCIt use names. */
function defineType(id: string, name: string, statements: Statements): void {
  statements.terms.push({ code: typeCode(id), name, kind: "other" });
  statements.terms.push({ code: typeCode(name), kind: "other" });
  statements.equate(typeCode(id), typeCode(name));
}

/** Such a tree number as "A1.1" is under "A1", and that under "A". */
function parentNumber(number: string): string {
  return number.replace(/\.?\d+$/, "");
}

export const typeDefinitions = networkFormat("types", /^(?:STY|RL)\|T\d{3}\|/, 10, (rows, statements) => {
  const types = rows.filter(([record]) => record === "STY");
  const ids = new Map(types.map(([, id = "", , number = ""]) => [number, id]));
  for (const [, id = "", name = "", number = ""] of types) {
    defineType(id, name, statements);
    const parent = ids.get(parentNumber(number));
    if (parent) statements.relate(typeCode(id), "isA", typeCode(parent));
  }
});

export const typeGroups = networkFormat("groups", /^[A-Z]{4}\|[^|\n]+\|T\d{3}\|/, 4, (rows, statements) => {
  for (const [group = "", groupName = "", id = "", name = ""] of rows) {
    defineType(id, name, statements);
    defineType(group, groupName, statements);
    statements.relate(typeCode(id), "isA", typeCode(group));
  }
});

/** SRSTR. The names of relations begin in lower case. */
export const typeStructure = networkFormat(
  "structure",
  /^[^|\n]+\|[a-z_-]+\|[^|\n]*\|(?:D|B|DNI)\|/,
  4,
  (rows, statements) => {
    for (const [type = "", relation, parent] of rows) {
      if (relation === "isa" && parent && /^\p{Lu}/u.test(type))
        statements.relate(typeCode(type), "isA", typeCode(parent));
    }
  },
);

/** SRSTRE1, which has ids, and SRSTRE2, which has names. */
export const inheritedStructure = networkFormat(
  "inherited structure",
  /^(?:T\d{3}\|T\d{3}\|T\d{3}|[A-Z][^|\n]+\|[a-z_-]+\|[A-Z][^|\n]+)\|[ \t]*[\r\n]/,
  3,
  (rows, statements) => {
    for (const [type = "", relation, ancestor = ""] of rows) {
      if (relation === IS_A || relation === "isa") statements.relate(typeCode(type), "isA", typeCode(ancestor));
    }
  },
);
