import { z } from "zod";

/** Says what is wrong with a site's pattern, or nothing. */
function patternProblem(source: string): string | undefined {
  try {
    return new RegExp(source, "i").test("") ? "must not match the empty text" : undefined;
  } catch {
    return "must be a regular expression";
  }
}

const sitePattern = z.strictObject({
  type: z.enum(["id", "name", "phone", "email", "url", "address", "facility", "bed"]).default("id"),
  pattern: z.string().superRefine((source, context) => {
    const problem = patternProblem(source);
    if (problem) context.addIssue(problem);
  }),
});

export const privacySchema = z.strictObject({
  patterns: z.array(sitePattern).default([]),
  keep: z.array(z.string().trim().min(2)).default([]),
  /** How to read 03/04/2025 in a text that has no date such as 25/04/2025 to tell by. */
  dateOrder: z.enum(["day-first", "month-first"]).optional(),
  /** Those that the model of names was trained on. */
  modelLanguages: z.array(z.enum(["en", "es", "zh"])).default(["en"]),
});

export type PrivacySettings = z.infer<typeof privacySchema>;
