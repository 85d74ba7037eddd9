import { z } from "zod";
import { OncoAgentError } from "../domain/errors.js";

/** From the paper that docs/credits.md credits. */
const PRESETS = {
  tier1: { model: "Qwen/Qwen3.5-9B", batch: 4, accumulation: 4, learningRate: 2e-4, rank: 16 },
  tier2: { model: "Qwen/Qwen3.6-27B", batch: 2, accumulation: 8, learningRate: 1e-4, rank: 32 },
} as const;

const PROJECTIONS = ["q_proj", "k_proj", "v_proj", "o_proj", "gate_proj", "up_proj", "down_proj"];

function whole(least: number, most: number) {
  const error = `takes a whole number from ${least} to ${most}`;
  return z.coerce.number({ error }).int({ error }).min(least, { error }).max(most, { error });
}

function share(error: string) {
  return z.coerce.number({ error }).min(0, { error }).lt(1, { error });
}

const RATE_ERROR = "takes a number between 0 and 1, such as 2e-4";
const learningRate = share(RATE_ERROR).positive({ error: RATE_ERROR });

const common = {
  epochs: whole(1, 100).default(1),
  seed: whole(0, 1e9).default(1),
  device: z.enum(["auto", "cpu", "gpu"]).default("auto"),
};

export const adapterSettingsSchema = z.object({
  ...common,
  preset: z.enum(["tier1", "tier2"]),
  model: z.string(),
  batch: whole(1, 1024),
  accumulation: whole(1, 1024),
  learningRate,
  rank: whole(1, 512),
  alpha: whole(1, 4096),
  dropout: share("takes a number from 0 to under 1").default(0),
  targets: z.array(z.string()).min(1, "takes the names of layers").default(PROJECTIONS),
  length: whole(16, 262_144).default(2048),
  packing: z.boolean().default(true),
  steps: whole(1, 1e8).nullable().default(null),
  checkEvery: whole(1, 1e8).default(100),
  patience: whole(1, 1000).default(3),
  validationExamples: whole(1, 1e7).default(200),
  unsloth: z.boolean().default(true),
});

const embedderSettingsSchema = z.object({
  ...common,
  pairs: whole(20, 1e6).default(20_000),
  batch: whole(2, 1024).default(32),
  // Sentence Transformers' usual rate for tuning.
  learningRate: learningRate.default(2e-5),
  length: whole(16, 384).default(256),
});

export type AdapterSettings = z.infer<typeof adapterSettingsSchema>;
export type EmbedderSettings = z.infer<typeof embedderSettingsSchema>;

/** As they were typed. */
export type Flags = { preset?: keyof typeof PRESETS } & Record<string, unknown>;

function parsed<Settings>(schema: z.ZodType<Settings>, flags: Flags): Settings {
  const { data, error } = schema.safeParse(flags);
  if (!error) return data;
  const [issue] = error.issues;
  const flag = String(issue?.path[0]).replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  throw new OncoAgentError("invalid_argument", `--${flag} ${issue?.message}.`);
}

export function adapterSettings({ preset = "tier1", ...flags }: Flags): AdapterSettings {
  const given = { preset, ...PRESETS[preset], ...flags };
  return parsed(adapterSettingsSchema, { alpha: 2 * Number(given.rank), ...given });
}

export function embedderSettings(flags: Flags): EmbedderSettings {
  return parsed(embedderSettingsSchema, flags);
}
