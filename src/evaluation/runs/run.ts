import { readFileSync, statSync } from "node:fs";
import { z } from "zod";
import { unreadable } from "../../corpus/lines.js";
import { fileProblem } from "../../library/adding/files.js";

export const RUN_FORMAT = 1;

/** In bytes. A run of answers takes about 8 kB a case. */
const LARGEST_RUN = 400_000_000;

/** A figure is the total of `sum` over the total of `of`, across the cases that have it. */
const scoreSchema = z.object({ sum: z.number(), of: z.number().positive() });

const scoredCaseSchema = z.object({
  id: z.string(),
  scores: z.record(z.string(), scoreSchema),
  /** What the calibration of confidence is worked out from. */
  forecast: z.object({ confidence: z.number().min(0).max(1), right: z.boolean() }).optional(),
  /** An exam's key and the model's choice, for the macro-F1. */
  choice: z.object({ key: z.string(), given: z.string().nullable() }).optional(),
  /** By criterion, the raters' scores of each answer to the case, for their agreement. */
  ratings: z.record(z.string(), z.array(z.array(z.number()))).optional(),
  /** What went wrong. Like the three below, it holds no identifier. */
  misses: z.array(z.string()),
  /** Redacted. */
  turns: z.array(z.string()).optional(),
  answer: z.string().optional(),
  evidence: z.array(z.object({ id: z.string(), title: z.string(), text: z.string() })).optional(),
});

const figureSchema = z.object({ value: z.number(), low: z.number(), high: z.number(), ...scoreSchema.shape });

const runSchema = z.object({
  format: z.literal(RUN_FORMAT),
  /** Such as `answers`. Only runs of one kind can be compared. */
  kind: z.string(),
  createdAt: z.string(),
  /** The file's name, and a digest of the cases that were run. */
  set: z.object({ name: z.string(), sha256: z.string() }),
  /** The versions, models and settings that were measured. */
  setup: z.record(z.string(), z.string()),
  /** Skipped lines, and the figures that could not be worked out. */
  notes: z.array(z.string()),
  figures: z.record(z.string(), figureSchema),
  cases: z.array(scoredCaseSchema).min(1),
});

export type Figure = z.infer<typeof figureSchema>;
export type ScoredCase = z.infer<typeof scoredCaseSchema>;
export type Run = z.infer<typeof runSchema>;

/** What a command measured, before its figures are worked out. */
export type Measured = Pick<Run, "kind" | "set" | "setup" | "notes" | "cases">;

export { scoredCaseSchema };

/** One case's scores and misses, as they are found. */
export class Scorecard {
  readonly scores: ScoredCase["scores"] = {};
  readonly misses: string[] = [];

  /** One trial of a figure. A false outcome is listed among the misses, where `miss` words it. */
  add(figure: string, outcome: boolean | number, miss?: string): void {
    const { sum, of } = this.scores[figure] ?? { sum: 0, of: 0 };
    this.scores[figure] = { sum: sum + Number(outcome), of: of + 1 };
    if (outcome === false && miss) this.misses.push(miss);
  }
}

function jsonIn(path: string): unknown {
  try {
    if (statSync(path).size > LARGEST_RUN) throw new Error("it is over 400 MB");
    return JSON.parse(new TextDecoder().decode(readFileSync(path)));
  } catch (error) {
    throw unreadable(path, error instanceof SyntaxError ? "it is not JSON, or is cut off" : fileProblem(error));
  }
}

export function readRun(path: string): Run {
  const written = jsonIn(path);
  const { data } = runSchema.safeParse(written);
  if (data) return data;
  const isNewer = z.object({ format: z.number().gt(RUN_FORMAT) }).safeParse(written).success;
  throw unreadable(path, isNewer ? "a newer OncoAgent wrote it" : "it is not a run, as `eval` writes with --out");
}
