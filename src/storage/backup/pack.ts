import { createHash, randomUUID } from "node:crypto";
import { createReadStream, createWriteStream } from "node:fs";
import { readdir, rename, stat, writeFile } from "node:fs/promises";
import { dirname, join, sep } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { create } from "tar";
import { removingAfter } from "../home-parts.js";
import { storageFault } from "../sqlite/file.js";
import { FORMATS, MANIFEST, type Manifest } from "./manifest.js";

/** Vectors and PDFs hardly shrink, so more effort would only cost time. */
const COMPRESSION_LEVEL = 1;

async function filesIn(folder: string): Promise<Manifest["files"]> {
  const files: Manifest["files"] = [];
  for (const path of (await readdir(folder, { recursive: true })).sort()) {
    const status = await stat(join(folder, path));
    if (!status.isFile()) continue;
    const digest = createHash("sha256");
    for await (const piece of createReadStream(join(folder, path))) digest.update(piece);
    files.push({ path: path.replaceAll(sep, "/"), size: status.size, sha256: digest.digest("hex") });
  }
  return files;
}

/** Writes a folder as a gzipped tar archive, which appears whole or not at all, and which only its owner may read. */
export async function pack(folder: string, file: string, about: Omit<Manifest, "formats" | "files">): Promise<void> {
  const manifest: Manifest = { formats: FORMATS, ...about, files: await filesIn(folder) };
  await writeFile(join(folder, MANIFEST), JSON.stringify(manifest, null, 1), { mode: 0o600 });
  const draft = join(dirname(file), `.oncoagent-backup-${randomUUID()}`);
  const write = async (): Promise<void> => {
    await pipeline(
      create({ cwd: folder, portable: true, strict: true }, [MANIFEST, ...manifest.files.map(({ path }) => path)]),
      createGzip({ level: COMPRESSION_LEVEL }),
      createWriteStream(draft, { flags: "wx", mode: 0o600, flush: true }),
    );
    await rename(draft, file);
  };
  await removingAfter(draft, write).catch((error: unknown) => {
    throw storageFault(error, file);
  });
}
