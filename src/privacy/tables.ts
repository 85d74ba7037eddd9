import { OLDEST_AGE } from "../domain/case/pooled-age.js";
import type { Span } from "../domain/text/sentences.js";
import { anyOf, type Candidate, CERTAIN, pattern } from "./recogniser.js";
import { type Note, type Word, wordsIn } from "./words/words.js";

/** What a column holds, by its heading. One that is `other` only helps to show that the table lists people. */
const HEADINGS = {
  name: `(?:(?:patient|pt|first|last|full|given|family) ?)?name, surname, forename, patient, pt, attending, consultant, surgeon,
    physician, oncologist, provider, doctor, gp, nombre(?: y apellidos)?, apellidos?, paciente, m[eé]dico, (?:患者)?姓名, 患者, (?:主治|主管)?医[师生]`,
  id: "mrn, (?:patient )?id, (?:nhs|hosp(?:ital)?|record)(?: no| number), nhs, ssn, acct, accession, nhc, dni, (?:住院|病历|病案|门诊)号",
  phone: "(?:tele)?phone, tel, mobile, tel[eé]fono, 电话, 手机",
  address: "address, town, city, zip, postcode, domicilio, direcci[oó]n, localidad, [住地]址",
  birth: "dob, d\\.o\\.b, date of birth, birth ?date, born, (?:fecha de )?nacimiento, 出生日期",
  age: "age, edad, 年龄",
  other: "sex, gender, dx, diagnosis, stage, sexo, diagn[oó]stico, estadio, 性别, 诊断, 分期",
};
type Column = keyof typeof HEADINGS;
const COLUMNS = Object.entries(HEADINGS).map(([column, headings]) => ({
  column: column as Column,
  heading: pattern("i")`^${anyOf(headings)}[.:]?$`,
}));
const SEPARATORS = ["\t", "|", ";", ","];
/** "Name" alone may head a list of drugs. */
const LEAST_HEADINGS = 2;

/** "Smith, John", "白雪". */
const NAME = /^\p{L}[\p{L}.,'’-]{1,30}(?: [\p{L}.,'’-]{1,30}){0,5}$/u;
const BLANK = /^(?:n\/?a|none|unknown|tb[acd]|pending|total|median|mean|-*)$/i;

interface Cell extends Span {
  written: string;
}

/** Identifiers in a pasted table, which have no cue but the heading of their column. */
export function findInTables(note: Note): Candidate[] {
  return cellsUnderHeadings(note.text).flatMap(({ column, written, start, end }): Candidate[] => {
    if (column === "other" || BLANK.test(written)) return [];
    if (column === "name" && (!NAME.test(written) || isMedicine(wordsIn(note, { start, end })))) return [];
    if (column === "age" && !(Number(written) > OLDEST_AGE)) return [];
    if (column === "birth" && !/^\d{8}$/.test(written)) return [];
    if ((column === "id" || column === "phone") && !/\d{3}/.test(written)) return [];
    return [{ type: column === "birth" ? "date" : column, start, end, score: CERTAIN }];
  });
}

function isMedicine(words: readonly Word[]): boolean {
  return words.length > 0 && words.every((word) => word.clinical && !word.alsoName && !word.givenName && !word.proper);
}

/** Where a table's dates of birth begin. */
export function birthDateStarts(text: string): Set<number> {
  return new Set(cellsUnderHeadings(text).flatMap(({ column, start }) => (column === "birth" ? start : [])));
}

function cellsUnderHeadings(text: string): (Cell & { column: Column })[] {
  const found: (Cell & { column: Column })[] = [];
  let table: ReturnType<typeof readHeadings>;
  for (const { 0: line, index } of text.matchAll(/.+/g)) {
    const headings = readHeadings(line);
    const cells = table && !headings ? cellsOf(line, table.separator, index) : [];
    // A spreadsheet leaves off a row's empty last cells. Prose has commas, so there the count must agree.
    const isRow = cells.length === table?.columns.length || (table?.separator === "\t" && cells.length > 1);
    if (!isRow) table = headings;
    else found.push(...cells.map((cell, place) => ({ ...cell, column: table?.columns[place] ?? "other" })));
  }
  return found;
}

function readHeadings(line: string): { separator: string; columns: (Column | undefined)[] } | undefined {
  const separator = SEPARATORS.find((each) => line.includes(each));
  if (!separator || /\d\d/.test(line)) return undefined;
  const columns = cellsOf(line, separator, 0).map(
    ({ written }) => COLUMNS.find(({ heading }) => heading.test(written.replaceAll("_", " ")))?.column,
  );
  return columns.filter(Boolean).length >= LEAST_HEADINGS ? { separator, columns } : undefined;
}

/** Each cell without its padding and quotation marks. A separator inside those marks parts nothing. */
function cellsOf(line: string, separator: string, offset: number): Cell[] {
  const masked = line.replace(/"[^"]{0,200}"/g, (quoted) => ` ${"x".repeat(quoted.length - 2)} `);
  let position = 0;
  return masked.split(separator).map((padded) => {
    const from = position + padded.length - padded.trimStart().length;
    const to = from + padded.trim().length;
    position += padded.length + 1;
    return { written: line.slice(from, to), start: offset + from, end: offset + to };
  });
}
