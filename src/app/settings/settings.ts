import { join, resolve } from "node:path";
import envPaths from "env-paths";
import { z } from "zod";
import { hasCode, OncoAgentError } from "../../domain/errors.js";
import { readSmallFile } from "../../domain/small-file.js";
import { modelSettingsSchema } from "../../models/settings.js";
import { privacySchema } from "../../privacy/settings.js";
import { fusionSchema } from "../../retrieval/recall/fusion.js";
import { toolSettingsSchema } from "../../tools/http/settings.js";
import { chatSettingsSchema } from "../chat-models.js";
import { serverSettingsSchema } from "./server.js";

const chunksSchema = z
  .strictObject({
    // Five passages of the default size fill the context budget exactly, and one fits the embedder's window.
    size: z.int().min(200).max(6000).default(1200),
    overlap: z.int().min(0).optional(),
  })
  .transform(({ size, overlap }) => ({ size, overlap: overlap ?? Math.min(150, Math.floor(size / 2)) }))
  .refine(({ size, overlap }) => overlap <= size / 2, { path: ["overlap"], error: "must be at most half of the size" });

const accessSchema = z.strictObject({
  idleMinutes: z.number().positive().max(10_080).default(30),
  // NIST SP 800-63B asks for a new sign-in after 30 idle minutes and after 12 hours.
  signInHours: z.number().positive().max(720).default(12),
  attemptsByName: z.int().min(1).default(10),
  // A ward's users may all come through one proxy.
  attemptsByAddress: z.int().min(1).default(100),
  attemptMinutes: z.number().positive().max(1440).default(15),
});

const retrievalSchema = fusionSchema.safeExtend({
  // The National Guideline Clearinghouse listed a guideline only for five years after its last review.
  oldAfterYears: z.int().min(1).max(100).default(5),
});

const settingsSchema = z.strictObject({
  models: modelSettingsSchema.prefault({}),
  chat: chatSettingsSchema.prefault({}),
  server: serverSettingsSchema.prefault({}),
  chunks: chunksSchema.prefault({}),
  retrieval: retrievalSchema.prefault({}),
  tools: toolSettingsSchema.prefault({}),
  privacy: privacySchema.prefault({}),
  review: z.strictObject({ secondPerson: z.boolean().default(false) }).prefault({}),
  access: accessSchema.prefault({}),
  retention: z.strictObject({ days: z.int().min(1).max(36_500).nullable().default(null) }).prefault({}),
});

export type Settings = z.infer<typeof settingsSchema> & {
  /** The keys of `retrieval` that the file itself gives. */
  retrievalKeys: string[];
};

export interface Places {
  home: string;
  /** Of PostgreSQL, with its password. Null keeps everything in the home. */
  databaseUrl: string | null;
  cache: string;
  settingsFile: string;
  siteFile: string;
}

export function placesFrom(env: NodeJS.ProcessEnv, home?: string, databaseUrl?: string | null): Places {
  const defaults = envPaths("oncoagent", { suffix: "" });
  const folder = resolve(home ?? (env.ONCOAGENT_HOME || defaults.data));
  return {
    home: folder,
    databaseUrl: databaseUrl === undefined ? env.ONCOAGENT_DATABASE_URL?.trim() || null : databaseUrl,
    cache: resolve(env.ONCOAGENT_CACHE || defaults.cache),
    settingsFile: join(folder, "settings.json"),
    siteFile: join(folder, "terminology.yaml"),
  };
}

export function isOffline(env: NodeJS.ProcessEnv): boolean {
  return !/^(|0|false|no|off)$/i.test(env.ONCOAGENT_OFFLINE ?? "");
}

/** The defaults where there is no file. A key that it does not know is refused, since a typo would pass for a default. */
export function readSettings(file: string): Settings {
  const invalid = (problem: string): OncoAgentError =>
    new OncoAgentError("invalid_settings", `${file}: ${problem}. Correct the file, or remove it to use the defaults.`);
  let written: unknown = {};
  try {
    written = JSON.parse(new TextDecoder().decode(readSmallFile(file, 10)).trim() || "{}");
  } catch (error) {
    if (error instanceof SyntaxError) throw invalid(`it is not JSON in UTF-8 (${error.message.replace(/\s+/g, " ")})`);
    if (!hasCode(error, "ENOENT", "ENOTDIR"))
      throw invalid(`it cannot be read (${error instanceof Error ? error.message : error})`);
  }
  const parsed = settingsSchema.safeParse(written);
  if (parsed.success)
    return { ...parsed.data, retrievalKeys: Object.keys((written as { retrieval?: object }).retrieval ?? {}) };
  throw invalid(
    parsed.error.issues.map(({ path, message }) => [path.join("."), message].filter(Boolean).join(": ")).join("; "),
  );
}
