import { z } from "zod";
import { readVariant } from "../../cases/biomarkers/variants.js";
import type { Biomarker, Cancer, CaseFacts, Therapy } from "../../domain/case/case-facts.js";
import type { Corrections } from "../../domain/case/corrections.js";
import { OncoAgentError } from "../../domain/errors.js";
import type { ConceptEntry, Terminology } from "../../domain/library/terminology.js";
import type { ConceptKind } from "../../domain/library/vocabulary.js";
import { checked } from "../checked.js";

/** An exact age of 90 or more identifies, so the redactor pools those. */
const POOLED_AGE = 90;
/** `0`, `IIIB`, `IB2`, `IIE`. */
const STAGE = /^(?:0|IV|I{1,3})(?:[A-D][1-3]?)?[ESX]{0,2}$/;
/** What stands for a variant where a marker is measured: `low`, `60%`, `CPS 10`, `IHC 2+`. */
const AMOUNT = /^(?:low|\d{1,3}(?:\.\d)?%|CPS \d{1,3}|IHC [0-3]\+)$/;
/** The reader of cases knows these, and the vocabulary does not. */
const DELETIONS = ["del17p", "del5q"];

const term = z.string().trim().min(1).max(200);
const listOf = <Item extends z.ZodType>(item: Item) => z.array(item).max(50);
const schema = z
  .strictObject({
    cancer: term,
    confirmed: z.boolean(),
    stage: z.string().trim().toUpperCase().regex(STAGE, "give a Roman stage group, such as IIIB, or 0").nullable(),
    metastatic: z.boolean(),
    recurrent: z.boolean(),
    resection: z.enum(["resectable", "unresectable", "resected"]).nullable(),
    biomarkers: listOf(
      z.strictObject({
        name: term,
        status: z.enum(["positive", "negative", "pending"]),
        variant: z.string().trim().max(40).optional(),
      }),
    ),
    qualifiers: listOf(term),
    priorTherapy: z.boolean(),
    therapies: listOf(z.strictObject({ name: term, status: z.enum(["received", "progressed", "planned"]) })),
    setting: z.enum(["neoadjuvant", "adjuvant", "firstLine", "maintenance", "laterLine"]).nullable(),
    age: z.number().min(0).max(120).nullable(),
    sex: z.enum(["female", "male"]).nullable(),
    performanceStatus: z.int().min(0).max(4).nullable(),
  })
  .partial()
  .refine((given) => Object.values(given).some((value) => value !== undefined), "it sets no fact");

/** Corrections whose names the terminology has resolved. */
export type CorrectedValues = Omit<Corrections, "cancer" | "therapies"> & { cancer?: Cancer; therapies?: Therapy[] };

/** Their form alone, which needs no terminology. */
export function checkedCorrections(given: Corrections): Corrections {
  const fields = Object.entries(checked(schema, given, "The correction"));
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}

/** The error names the place and not the term, which may be anything that a user typed. */
async function conceptOf(
  typed: string,
  place: string,
  kinds: ConceptKind[],
  terminology: Terminology,
): Promise<ConceptEntry> {
  const find = async (name: string) => (await terminology.lookUp(name)).find(({ kind }) => kinds.includes(kind));
  const found = await find(typed);
  if (found) return found;
  const named = terminology.core.find(typed).map(({ concept }) => concept.name);
  const near: string[] = [];
  for (const name of new Set([...terminology.nearNames(typed), ...named])) if (await find(name)) near.push(name);
  const mend = near.length > 0 ? `Did you mean ${near.slice(0, 5).join(" or ")}?` : "Give its usual name or its code.";
  throw new OncoAgentError("invalid_argument", `The terminology does not know ${place}. ${mend}`);
}

/** As in reading a case, an imported cancer keeps its name under the nearest core one. */
async function cancerOf(typed: string, terminology: Terminology): Promise<Cancer> {
  const { id, name, codes } = await conceptOf(typed, "that cancer", ["cancer"], terminology);
  const { core } = terminology;
  const own = core.get(id);
  if (own) return { id, name: own.name, code: own.code };
  const lineage = (await terminology.vocabularyFor([name])).lineage(id);
  return { id: lineage.find((ancestor) => core.get(ancestor)?.kind === "cancer") ?? id, name, code: codes[0] ?? null };
}

function variantOf(typed: string, place: string): string {
  if (AMOUNT.test(typed)) return typed;
  const reading = readVariant(typed.toLowerCase());
  if (reading?.length === typed.length) return reading.variant;
  const examples = "L858R, exon 19 deletion, ITD, low, 60% or CPS 10";
  throw new OncoAgentError("invalid_argument", `The variant of ${place} cannot be read. Give one such as ${examples}.`);
}

/** "EGFR positive, exon 19 deletion", set to negative, is not negative for that deletion alone. */
function withoutStaleVariant(given: Biomarker, all: readonly Biomarker[], read: CaseFacts): Biomarker {
  const { variant, ...bare } = given;
  const before = read.biomarkers.find((marker) => marker.name === given.name && marker.variant === variant);
  if (!variant || !before || before.status === given.status) return given;
  const hasOther = all.some(({ name, status }) => name === given.name && status === "positive");
  return AMOUNT.test(variant) || (before.status === "positive" && !hasOther) ? bare : given;
}

async function biomarkerOf(
  given: Biomarker,
  place: string,
  read: CaseFacts,
  terminology: Terminology,
): Promise<Biomarker> {
  const name =
    [...read.biomarkers.map((marker) => marker.name), ...DELETIONS].find((known) => known === given.name) ??
    (await conceptOf(given.name, place, ["biomarker"], terminology)).name;
  const wasRead = read.biomarkers.some(({ variant }) => variant === given.variant);
  const variant = given.variant && (wasRead ? given.variant : variantOf(given.variant, place));
  return { name, status: given.status, ...(variant && { variant }) };
}

/** Every text in the result is the terminology's, has a fixed form, or was read from the redacted case. */
export async function namedCorrections(
  given: Corrections,
  read: CaseFacts,
  terminology: Terminology,
): Promise<{ corrections: Corrections; values: CorrectedValues }> {
  const { cancer, therapies, biomarkers, qualifiers, ...plain } = checkedCorrections(given);
  if (plain.age) plain.age = Math.min(plain.age < 2 ? Number(plain.age.toFixed(2)) : Math.floor(plain.age), POOLED_AGE);
  const values: CorrectedValues = plain;
  if (cancer !== undefined)
    values.cancer = read.cancer?.name === cancer ? read.cancer : await cancerOf(cancer, terminology);
  if (biomarkers) {
    values.biomarkers = await Promise.all(
      biomarkers.map((marker, index) => biomarkerOf(marker, `biomarker ${index + 1}`, read, terminology)),
    ).then((named) => named.map((marker) => withoutStaleVariant(marker, named, read)));
  }
  if (qualifiers) {
    const found = qualifiers.map((typed, index) =>
      conceptOf(typed, `qualifier ${index + 1}`, ["qualifier"], terminology),
    );
    values.qualifiers = [...new Set((await Promise.all(found)).map(({ id }) => id))];
  }
  if (therapies) {
    const kinds: ConceptKind[] = ["drug", "drugClass", "regimen", "procedure"];
    const found = therapies.map(async ({ name: typed, status }, index) => {
      const { id, name } =
        read.therapies.find((therapy) => [therapy.name, therapy.id].includes(typed)) ??
        (await conceptOf(typed, `therapy ${index + 1}`, kinds, terminology));
      return [id, { id, name, status }] as const;
    });
    values.therapies = [...new Map(await Promise.all(found)).values()];
  }
  const { cancer: named, therapies: listed, ...rest } = values;
  const corrections = {
    ...rest,
    ...(named && { cancer: named.name }),
    ...(listed && { therapies: listed.map(({ name, status }) => ({ name, status })) }),
  };
  return { corrections, values };
}
