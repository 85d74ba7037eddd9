import { z } from "zod";
import { OncoAgentError } from "../../domain/errors.js";
import { CONCEPT_DATABASE, FOLDERS, HOME_DATABASE, PLAIN_FILES } from "../home-parts.js";
import { CONCEPT_MIGRATIONS } from "../sqlite/concept-migrations.js";
import { HOME_MIGRATIONS } from "../sqlite/migrations.js";

/** The first file of every backup. */
export const MANIFEST = "oncoagent-backup.json";

/** The newest that this release writes and reads: of the archive itself, and of each database in it. */
export const FORMATS = { archive: 1, home: HOME_MIGRATIONS.length, terminology: CONCEPT_MIGRATIONS.length };

const formatsSchema = z.object({ formats: z.record(z.string(), z.int()) });

const manifestSchema = formatsSchema.extend({
  oncoagent: z.string(),
  holds: z.enum(["home", "library"]),
  createdAt: z.iso.datetime(),
  /** Where the home stood, by which a restore finds the documents that were inside it. */
  home: z.string().nullable(),
  files: z.array(z.object({ path: z.string(), size: z.int().min(0), sha256: z.hash("sha256") })),
});

export type Manifest = z.infer<typeof manifestSchema>;

export function unusable(file: string, cause: string): OncoAgentError {
  return new OncoAgentError("unreadable_file", `Cannot restore ${file}: ${cause}. Nothing was changed.`);
}

/** Windows reads a backslash as a separator, and a colon as a drive's or a stream's. */
const NOT_IN_A_NAME = process.platform === "win32" ? /[\0\\:]/ : /\0/;

function isHomePath(path: string): boolean {
  const [first = "", ...rest] = path.split("/");
  if (rest.length === 0) return [HOME_DATABASE, CONCEPT_DATABASE, ...PLAIN_FILES].includes(first);
  return FOLDERS.includes(first) && rest.every((name) => !["", ".", ".."].includes(name) && !NOT_IN_A_NAME.test(name));
}

function parsedJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

export function readManifest(text: string, file: string): Manifest {
  const written = parsedJson(text);
  const known: Record<string, number> = FORMATS;
  const formats = Object.entries(formatsSchema.safeParse(written).data?.formats ?? {});
  if (formats.some(([name, format]) => format > (known[name] ?? 0))) {
    throw unusable(file, "it is from a newer OncoAgent, so upgrade this one first");
  }
  const manifest = manifestSchema.safeParse(written).data;
  if (manifest?.files.some(({ path }) => !isHomePath(path)))
    throw unusable(file, "it names a path that is no part of a home");
  if (!manifest?.files.some(({ path }) => path === HOME_DATABASE))
    throw unusable(file, "its list of contents is damaged");
  return manifest;
}
