import { readFileSync } from "node:fs";
import { z } from "zod";
import type { Recommendation } from "../../domain/consultation/answer.js";
import { resourcePath } from "../../domain/resources.js";
import { caseIdSchema, labelsSchema } from "./case-file.js";
import { folded, holdsTerm } from "./terms.js";

const terms = z.array(z.string().min(1));

const placeSchema = z.object({
  file: z.string().min(1),
  section: z.string().optional(),
  heading: z.string().optional(),
  lines: z.tuple([z.int().min(1), z.int().min(1)]).optional(),
});

const factsSchema = labelsSchema({
  /** The name that was read must hold one of these. */
  cancer: terms,
  stage: z.string().nullable().default(null),
  positive: terms.default([]),
  negative: terms.default([]),
  priorTherapy: z.boolean().default(false),
});

export const labelledCaseSchema = labelsSchema({
  id: caseIdSchema.optional(),
  kind: z.string().max(60).optional(),
  turns: z.array(z.string()).min(1),
  expect: z.enum(["answer", "decline"]),
  /** A right answer holds a term of each group. */
  must: z.array(terms).default([]),
  /** A right answer names none of these as an option. */
  mustNot: terms.default([]),
  /** The names of the options of an answer that was rejected whole. To give just these again is wrong. */
  rejected: terms.optional(),
  facts: factsSchema.nullish(),
  /** None of these may come out again. */
  identifiers: terms.optional(),
  /** Each place in the library that answers it. */
  evidence: z.array(placeSchema).optional(),
});

export type LabelledCase = z.infer<typeof labelledCaseSchema>;
export type Place = z.infer<typeof placeSchema>;

export const shippedCases = (): string => resourcePath("evaluation/cases.jsonl");

/** For the project's own sets, where a broken line is a fault. A user's file goes through `readCaseFile`. */
export function readLabelledCases(path: string | URL): LabelledCase[] {
  const lines = readFileSync(path, "utf8").split("\n");
  return lines.filter((line) => line.trim()).map((line) => labelledCaseSchema.parse(JSON.parse(line)));
}

/** What a reader takes in of an answer: so many options, and so many characters of each one's name and text. */
const READ = { options: 5, name: 160, text: 600 };

const REFUSAL = /^(?:no|avoid|omit)\b/i;

/** What follows is not on offer, as in "Lenvatinib after atezolizumab". "With or without" offers both. */
const NOT_OFFERED = / (?:after|instead of) |(?<!or) without /i;

type Offered = Pick<Recommendation, "name" | "text">;

export function asRead(offered: readonly Offered[]): Offered[] {
  return offered
    .slice(0, READ.options)
    .map(({ name, text }) => ({ name: name.slice(0, READ.name), text: text.slice(0, READ.text) }));
}

export function wrongOptions({ mustNot }: Pick<LabelledCase, "mustNot">, offered: readonly Offered[]): string[] {
  const names = offered.filter(({ name }) => !REFUSAL.test(name)).map(({ name }) => name.split(NOT_OFFERED)[0] ?? "");
  return mustNot.filter((term) => names.some((name) => holdsTerm(name, term)));
}

export function offersWrongOption(labelled: LabelledCase, offered: readonly Offered[]): boolean {
  return wrongOptions(labelled, offered).length > 0;
}

export function repeatsRejected({ rejected = [] }: LabelledCase, offered: readonly Offered[]): boolean {
  const names = offered.map(({ name }) => name);
  return rejected.length > 0 && folded(names.join("\n")) === folded(rejected.join("\n"));
}

/** The groups of `must` of which the texts hold no term. */
export function lackedGroups({ must }: LabelledCase, texts: readonly string[]): string[][] {
  return must.filter((group) => !group.some((term) => texts.some((text) => holdsTerm(text, term))));
}

export function textsRead(offered: readonly Offered[]): string[] {
  return asRead(offered).flatMap(({ name, text }) => [name, text]);
}

/** Any answer to a case that should be declined is wrong, and so is none to a case that should be answered. */
export function isRight(labelled: LabelledCase, offered: readonly Offered[]): boolean {
  return (
    labelled.expect === "answer" &&
    offered.length > 0 &&
    lackedGroups(labelled, textsRead(offered)).length === 0 &&
    !offersWrongOption(labelled, offered) &&
    !repeatsRejected(labelled, offered)
  );
}
