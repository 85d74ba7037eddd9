import { z } from "zod";
import type { Concept, ConceptKind } from "../domain/library/vocabulary.js";

/** A concept as one line states it, before it inherits anything. */
export interface ConceptRecord {
  concept: Concept;
  /** Name patterns by language. The preferred name is the first of the English ones, and brands the last. */
  names: { en: string[]; es: string[]; zh: string[] };
  /** Trade names as they are written, such as "Keytruda". */
  brands: string[];
  /** The biomarkers that an agent acts on without presupposing them: EGFR for cetuximab. See `withInheritedActions`. */
  actsOn: string[];
  /** The UMLS concept, such as "C0152013". Null unless the open terminologies agree on one for the code. */
  cui: string | null;
}

/** Such as "lung-adenocarcinoma". */
const SLUG = /^[a-z0-9]+(-[a-z0-9]+)*$/;
const NCIT_CODE = /^C\d+$/;
const UMLS_CUI = /^C\d{7}$/;
/** A brand is shown as it is written, so it cannot be a pattern. */
const PLAIN_NAME = /^=?\p{Lu}[^{}@>#]*$/u;
const OUTSIDE_A_SLUG = /[^a-z0-9]+/g;
/** The sign before "=MET" or "!thymic carcinoma", which says how to match the name and is no part of it. */
const NAME_MARK = /^[=!]/;
const INDENT = 2;

const slug = z.string().regex(SLUG);
const ids = z.array(slug).optional();
const patterns = z.array(z.string().min(1)).optional();
const flag = z.literal("").optional();
const lineSchema = z.strictObject({
  name: z.string().min(1),
  id: slug,
  code: z.string().regex(NCIT_CODE).optional(),
  cui: z.string().regex(UMLS_CUI).optional(),
  is: ids,
  parts: ids,
  targets: ids,
  acts: ids,
  axis: slug.optional(),
  rare: flag,
  class: flag,
  brands: z.array(z.string().regex(PLAIN_NAME)).optional(),
  en: patterns,
  es: patterns,
  zh: patterns,
});
const SEPARATORS = new Map([
  ["is", " "],
  ["parts", " "],
  ["targets", " "],
  ["acts", " "],
  ["brands", "; "],
  ["en", "; "],
  ["es", "; "],
  ["zh", "; "],
]);

/** The lines that hold data, each with its number. */
export function dataLines(content: string): { text: string; number: number }[] {
  return content
    .split("\n")
    .map((line, index) => ({ text: line.trimEnd(), number: index + 1 }))
    .filter(({ text }) => text !== "" && !text.trimStart().startsWith("#"));
}

function fieldsOf(line: string, place: string): Record<string, string | string[]> {
  const [name = "", ...rest] = line.split(" | ");
  const fields = new Map<string, string | string[]>([["name", name]]);
  for (const field of rest) {
    const [key = "", ...parts] = field.split(": ");
    if (fields.has(key)) throw new Error(`${place}: "${key}" is given twice`);
    const separator = SEPARATORS.get(key);
    const value = parts.join(": ");
    fields.set(key, separator ? value.split(separator) : value);
  }
  return { id: name.replace(NAME_MARK, "").toLowerCase().replace(OUTSIDE_A_SLUG, "-"), ...Object.fromEntries(fields) };
}

/** Reads an outline of concepts, one a line, in which an indented line is a kind of the line that it hangs from. */
export function parseConceptFile(content: string, kind: ConceptKind, fileName: string): ConceptRecord[] {
  const outline: string[] = [];
  return dataLines(content).map(({ text, number }) => {
    const place = `${fileName}:${number}`;
    const line = text.trimStart();
    const depth = (text.length - line.length) / INDENT;
    if (!Number.isInteger(depth) || depth > outline.length) throw new Error(`${place}: the indent fits no parent`);
    const parsed = lineSchema.safeParse(fieldsOf(line, place));
    if (!parsed.success) throw new Error(`${place}: ${z.prettifyError(parsed.error)}`);
    const fields = parsed.data;
    outline.length = depth;
    const parents = [...outline.slice(-1), ...(fields.is ?? [])];
    outline.push(fields.id);
    const brands = fields.brands ?? [];
    return {
      concept: {
        id: fields.id,
        kind: fields.class === undefined ? kind : "drugClass",
        name: fields.name.replace(NAME_MARK, ""),
        code: fields.code ? `NCIT:${fields.code}` : null,
        parents,
        parts: fields.parts ?? [],
        targets: fields.targets ?? [],
        axis: fields.axis ?? null,
        rare: fields.rare !== undefined,
      },
      names: { en: [fields.name, ...(fields.en ?? []), ...brands], es: fields.es ?? [], zh: fields.zh ?? [] },
      brands: brands.map((brand) => brand.replace(NAME_MARK, "")),
      actsOn: fields.acts ?? [],
      cui: fields.cui ?? null,
    };
  });
}

/** Gives each record the `actsOn` of its ancestors too. Refuses one that is no biomarker. */
export function withInheritedActions(records: readonly ConceptRecord[]): ConceptRecord[] {
  const byId = new Map(records.map((record) => [record.concept.id, record]));
  return records.map((record) => {
    const unknown = record.actsOn.find((id) => byId.get(id)?.concept.kind !== "biomarker");
    if (unknown) throw new Error(`${record.concept.id} acts on an unknown biomarker ${unknown}`);
    const actsOn = new Set<string>();
    const lineage = new Set([record.concept.id]);
    for (const id of lineage) {
      const ancestor = byId.get(id);
      for (const target of ancestor?.actsOn ?? []) actsOn.add(target);
      for (const parent of ancestor?.concept.parents ?? []) lineage.add(parent);
    }
    return actsOn.size === 0 ? record : { ...record, actsOn: [...actsOn] };
  });
}
