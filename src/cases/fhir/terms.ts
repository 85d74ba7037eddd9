import { z } from "zod";
import { ruleFields, ruleFile } from "../note/rules.js";
import type { Codeable, Result } from "./shapes.js";

function byCode(meanings: Record<string, string>): Map<string, string> {
  const pairs = Object.entries(meanings).flatMap(([meaning, codes]) =>
    codes.split(" ").map((code) => [code, meaning] as const),
  );
  return new Map(pairs);
}

const codeList = z.strictObject({
  ...ruleFields,
  systems: z.array(z.string()).min(1),
  byPrefix: z.boolean().default(false),
  codes: z.record(z.string(), z.string()).transform(byCode),
});

const FILES = ["fhir-diseases.yaml", "fhir-observations.yaml", "fhir-treatments.yaml"];
export const CODE_LISTS = FILES.map((file) => ruleFile(file, codeList));

function meaningIn({ codes, byPrefix }: z.infer<typeof codeList>, written: string): string | undefined {
  const code = written
    .slice(0, 24)
    .toUpperCase()
    .replace(/^HGNC:|^M-?(?=\d{4}\/)|[.\s]/g, "");
  if (!byPrefix) return codes.get(code);
  const prefixes = Array.from(code, (_, index) => code.slice(0, code.length - index));
  return prefixes.map((prefix) => codes.get(prefix)).find((meaning) => meaning !== undefined);
}

function lookedUp({ coding = [] }: Codeable): string[] {
  return coding.flatMap(({ system = "", code = "" }) => {
    const address = system.toLowerCase();
    const isOf = (part: string) => (/^\d/.test(part) ? address.endsWith(part) : address.includes(part));
    const lists = CODE_LISTS.flatMap((load) => load().filter(({ systems }) => systems.some(isOf)));
    return lists.flatMap((list) => meaningIn(list, code) ?? []);
  });
}

/** Every reader asks about every observation's code. Looking it up each time was half of the time of reading a record. */
const MEANINGS = new WeakMap<Codeable, string[]>();

/** What its known codes mean, in the words of the rules that read a case. */
export function meaningsOf(concept: Codeable | undefined): string[] {
  if (!concept) return [];
  const meanings = MEANINGS.get(concept) ?? lookedUp(concept);
  MEANINGS.set(concept, meanings);
  return [...meanings];
}

/** SNOMED CT ends a full name with its kind. */
const SEMANTIC_TAG =
  / ?\((?:disorder|finding|procedure|situation|substance|product|qualifier value|body structure|morphologic abnormality|observable entity|regime\/therapy)\)$/;

/** Free text: it may hold anything, so it is matched and never copied. */
export function displaysOf(concept: Codeable | undefined): string[] {
  const written = [...(concept?.coding ?? []).map(({ display }) => display), concept?.text];
  return [...new Set(written.flatMap((text) => text?.trim().replace(SEMANTIC_TAG, "") || []))];
}

/** By code where one is known, and else by display. */
export function termsOf(concept: Codeable | undefined): string[] {
  const meanings = meaningsOf(concept);
  return meanings.length > 0 ? meanings : displaysOf(concept);
}

const OPAQUE = /snomed|loinc/i;

/** For systems whose codes are themselves words, as `cT3`, `p.L858R` and `refuted` are. */
export function spellingsOf(concept: Codeable | undefined): string[] {
  const codes = (concept?.coding ?? []).flatMap(({ system = "", code }) =>
    OPAQUE.test(system) ? [] : (code?.slice(0, 200) ?? []),
  );
  return [...meaningsOf(concept), ...displaysOf(concept), ...codes];
}

export function hasStatus(concept: Codeable | undefined, ...statuses: string[]): boolean {
  return spellingsOf(concept).some((status) => statuses.includes(status.toLowerCase().replaceAll(" ", "-")));
}

/** Each way in which a result's value is given, as text. */
export function valuesOf(result: Result): string[] {
  const { valueCodeableConcept, valueString, valueInteger, valueBoolean, valueQuantity, valueRange } = result;
  const { comparator = "", value, unit, code } = valueQuantity ?? {};
  const { low, high } = valueRange ?? {};
  return [
    ...termsOf(valueCodeableConcept),
    ...(valueString === undefined ? [] : [valueString]),
    ...(valueInteger === undefined ? [] : [String(valueInteger)]),
    ...(valueBoolean === undefined ? [] : [valueBoolean ? "positive" : "negative"]),
    ...(value === undefined ? [] : [`${comparator}${value}${[unit, code].includes("%") ? "%" : ""}`]),
    ...(low?.value !== undefined && high?.value !== undefined ? [`${low.value}-${high.value}%`] : []),
  ];
}

/** Its value, then how the laboratory interprets that. */
export function outcomesOf(result: Result): string[] {
  return [...valuesOf(result), ...(result.interpretation ?? []).flatMap(termsOf)];
}

export function firstOf<Found>(texts: readonly string[], read: (text: string) => Found | null | undefined) {
  for (const text of texts) {
    const found = read(text);
    if (found !== null && found !== undefined) return found;
  }
  return undefined;
}

/** A record repeats a few terms thousands of times. */
export function remembered<Found>(read: (text: string) => Found): (text: string) => Found {
  const known = new Map<string, Found>();
  return (text) => {
    if (!known.has(text)) known.set(text, read(text));
    return known.get(text) as Found;
  };
}
