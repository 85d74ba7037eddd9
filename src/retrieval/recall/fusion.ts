import { z } from "zod";

const weight = z.number().min(0).max(1);

/** What each signal counts for in recall. A weight of 0 turns its retriever off. See docs/measurements.md. */
export const fusionSchema = z
  .strictObject({
    /** α */
    vector: weight.default(0.4),
    /** β */
    concepts: weight.default(0.15),
    /** γ: the level of evidence, and how recent the references are. */
    authority: weight.default(0.05),
    /** BM25 */
    text: weight.default(0.4),
  })
  .refine(({ vector, concepts, text }) => vector + concepts + text > 0, {
    error: "one of vector, concepts and text must be above 0",
  });

export type Fusion = z.infer<typeof fusionSchema>;
