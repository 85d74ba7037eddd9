import { z } from "zod";
import { DAY_MS } from "../../domain/day.js";
import { readPatternRules } from "../../domain/rules.js";

/** A hospital's whole antibiogram has some tens. */
const MOST_ROWS = 200;

const count = z.int().min(0);

const rowSchema = z.preprocess(
  (row) => (typeof row === "number" ? { count: row } : row),
  z.strictObject(
    {
      count,
      /** For a name that resources/rules/organisms.yaml does not know. `other` counts toward no class. */
      cause: z.enum(["bacterial", "viral", "atypical", "none", "other"]).optional(),
      /** Percentages, by drug. They are shown, and never weighed. */
      susceptible: z.record(z.string().min(1).max(60), z.number().min(0).max(100)).default({}),
    },
    { error: ({ code }) => (code === "invalid_type" ? "must be a count, or {count, cause, susceptible}" : undefined) },
  ),
);

const isolatesSchema = z
  .record(z.string().trim().min(1).max(100), rowSchema)
  .refine((rows) => Object.keys(rows).length <= MOST_ROWS, `may have ${MOST_ROWS} rows`)
  .refine((rows) => Object.values(rows).some((row) => row.count > 0), "must count at least one isolate")
  .transform((rows, context) => {
    const organisms = readPatternRules("organisms.yaml");
    return Object.entries(rows).map(([name, row]) => {
      const cause = row.cause ?? organisms.find(({ pattern }) => pattern.test(name))?.id;
      const message = 'is no organism that is known. Give its cause, as in {"count": 12, "cause": "bacterial"}';
      if (!cause) context.addIssue({ code: "custom", path: [name], message });
      return { ...row, name, cause };
    });
  });

export const antibiogramSchema = z.strictObject({
  /** The day that it was drawn up. A day's slack allows for time zones. */
  updated: z.iso
    .date({ error: "must be a date, written as 2026-01-31", abort: true })
    .refine((day) => Date.parse(day) < Date.now() + DAY_MS, "is in the future"),
  isolates: isolatesSchema,
});

export type Antibiogram = z.infer<typeof antibiogramSchema>;
