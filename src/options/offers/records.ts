import type { PatientFit } from "../../applicability/patient-fit.js";
import type { Origin } from "../../domain/library/evidence.js";
import type { Vocabulary } from "../../domain/library/vocabulary.js";
import { passageLines } from "../../domain/text/passage-text.js";
import { searchTerms } from "../../domain/text/search-terms.js";
import { therapyNamedBy } from "../therapies/therapy-names.js";
import { sourceWording } from "../wording.js";
import { type Offer, type Passage, strengthOf } from "./offer.js";

/** A record's first line: `… on BRAF V600E in Melanoma Supports … to Dabrafenib, Trametinib (Combination):`. */
const FINDING = / on (?<profile>.+?) in .+? to (?<therapies>.+?)(?: \((?<interaction>\w+)\))?[:.]$/;

/** A curated finding, such as CIViC's, which has a direction. */
export function isRecord({ origin }: { origin?: Origin }): boolean {
  return origin?.direction !== undefined;
}

/** It supports a response, in patients. One on resistance, on cells or mice, or that does not support, offers nothing. */
export function supportsUse({ text, origin }: { text: string; origin?: Origin }): boolean {
  const [finding = ""] = text.split("\n");
  return sourceWording("supports-response").test(finding) && sourceWording("clinical-level").test(origin?.level ?? "");
}

/** Only a record's finding offers a therapy. Its curator's text also names comparators and earlier treatments. */
export function recordOffers(passage: Passage, vocabulary: Vocabulary): Offer[] {
  const [finding, statement] = passageLines(passage.text);
  if (!finding || !supportsUse(passage)) return [];
  const words = passage.text.slice(finding.start, finding.end);
  const { profile = "", therapies = "", interaction } = FINDING.exec(words)?.groups ?? {};
  const drugs = therapies.split(", ");
  const regimens = interaction === "Substitutes" ? drugs.map((drug) => [drug]) : [drugs];
  return regimens.flatMap((parts): Offer[] => {
    const linked = parts.flatMap((part) => therapyNamedBy(part, vocabulary) ?? []);
    if (linked.length < parts.length) return [];
    return [
      {
        name: parts.join(interaction === "Sequential" ? " then " : " plus "),
        concepts: linked.flatMap(({ concepts }) => concepts),
        kind: "reported",
        strength: strengthOf("reported", `Level of evidence ${passage.origin?.level?.at(-1)}`),
        claims: finding.sentences,
        context: statement?.sentences.slice(0, 2) ?? [],
        about: [profile],
        beaten: [],
        level: passage.origin?.level ?? null,
      },
    ];
  });
}

/** One of these is positive by a stain, which shows no mutation. */
const BY_EXPRESSION = ["HER2", "ER", "PR", "PD-L1", "CLDN18", "FOLR1"];
const SEQUENCE_CHANGE = /[A-Z]\d{2}|exon|muta/;

/** A record is about one alteration, and the vocabulary knows few of them. So the case must give each word of it. */
export function hasProfile({ about: [profile = ""] }: Offer, { facts, vocabulary }: PatientFit): boolean {
  const stated = facts.biomarkers
    .filter(({ status }) => status === "positive")
    .flatMap(({ name, variant = "" }) => {
      const isExpression = BY_EXPRESSION.includes(name) && !SEQUENCE_CHANGE.test(variant);
      return searchTerms(`${name} ${variant} ${isExpression ? "" : "mutation"}`);
    });
  const inOwnNames = vocabulary
    .find(profile)
    .filter(({ concept }) => concept.kind === "biomarker")
    .reduceRight((text, { concept, start, end }) => text.slice(0, start) + concept.name + text.slice(end), profile);
  return searchTerms(inOwnNames).every((term) => stated.includes(term));
}
