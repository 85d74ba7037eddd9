import { z } from "zod";
import { once } from "../../domain/once.js";
import { entropyConfidence } from "../../domain/tools/tool-state.js";
import type { SelfRating } from "../../domain/tools/tools.js";
import { readYamlResource } from "../../domain/yaml-resources.js";
import { normalised } from "../../fusion/numbers.js";

export const PNEUMONIA_CAUSES = ["bacterial", "viral", "atypical", "none"] as const;

/** An antibiogram is drawn up each year (CLSI M39), so its freshness halves in one. */
export const ANTIBIOGRAM_HALF_LIFE_DAYS = 365;

/** What the pneumonia policy reads of a case. Each is null where it is unknown. */
export type PneumoniaContext = {
  /** In years. */
  age: number | null;
  /** CURB-65, from 0 to 5. */
  severity: number | null;
  neutropenia: boolean | null;
  /** A portable, rotated or badly exposed film. */
  poorFilm: boolean | null;
};

/** By the ids of resources/rules/pneumonia.yaml. A sign that is left out is unknown, not absent. */
export type PneumoniaSigns = Readonly<Record<string, boolean | undefined>>;

const byCause = z.array(z.number().gt(0).lt(1)).length(PNEUMONIA_CAUSES.length);

const rulesSchema = z.strictObject({
  shares: z.strictObject({ source: z.string(), values: byCause }),
  signs: z.array(
    z.strictObject({
      id: z.string(),
      label: z.string(),
      frequencies: byCause,
      needs: z.enum(["neutrophils", "vital"]).optional(),
      source: z.string(),
    }),
  ),
  examples: z.array(z.strictObject({ signs: z.record(z.string(), z.boolean()), likeliest: z.enum(PNEUMONIA_CAUSES) })),
});

export const pneumoniaRules = once(() => rulesSchema.parse(readYamlResource("rules/pneumonia.yaml")));

/** Naive Bayes on the signs that are known, in the order of `PNEUMONIA_CAUSES`. It is null where none is. */
export function causesFromSigns(
  signs: PneumoniaSigns,
  { neutropenia }: Pick<PneumoniaContext, "neutropenia">,
): { probabilities: number[]; rating: SelfRating } | null {
  const { shares, signs: all } = pneumoniaRules();
  const known = all.filter(({ id }) => signs[id] !== undefined);
  if (known.length === 0) return null;
  const probabilities = normalised(
    shares.values.map((share, cause) =>
      known.reduce((product, { id, frequencies }) => {
        const frequency = frequencies[cause] ?? 0;
        return product * (signs[id] ? frequency : 1 - frequency);
      }, share),
    ),
  );
  const rating = {
    confidence: entropyConfidence(probabilities),
    // The frequencies are of patients who have neutrophils.
    fit: neutropenia ? 0.5 : 1,
    completeness: known.length / all.length,
    freshness: 1,
  };
  return { probabilities, rating };
}
