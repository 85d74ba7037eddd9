import { readdir, readFile, realpath, stat } from "node:fs/promises";
import { join, resolve } from "node:path";
import { hasCode } from "../../domain/errors.js";

export { LARGEST_FILE } from "../formats/formats.js";

/** `named` is false for a file that was only met in a folder. */
export type FoundFile = { path: string; named: boolean } & ({ size: number } | { problem: string });

/** Where the library's files are found and read. */
export interface Files {
  find(paths: readonly string[]): Promise<FoundFile[]>;
  read(path: string): Promise<Buffer>;
}

export const DISK: Files = { find: findFiles, read: (path) => readFile(path) };

export const NO_SUCH_FILE = "there is no such file or folder";

export function fileProblem(error: unknown): string {
  if (hasCode(error, "ENOENT", "ENOTDIR")) return NO_SUCH_FILE;
  if (hasCode(error, "EACCES", "EPERM")) return "you have no permission to read it";
  if (hasCode(error, "EISDIR")) return "it is a folder";
  return error instanceof Error ? error.message : String(error);
}

/** Hidden files, the lock that Word keeps beside an open file, and the folder of scripts and pictures that a browser saves beside a page. */
function isClutter(name: string, siblings: readonly string[]): boolean {
  const page = /^(.+)_files$/.exec(name)?.[1];
  return /^(?:\.|~\$)/.test(name) || (page !== undefined && siblings.some((other) => other.startsWith(`${page}.htm`)));
}

/** Every file at or under the paths, once, under its real path. Links are followed, and loops are not. */
export async function findFiles(paths: readonly string[]): Promise<FoundFile[]> {
  const found: FoundFile[] = [];
  const seen = new Set<string>();

  async function visit(given: string, named: boolean): Promise<void> {
    try {
      const path = await realpath(given);
      if (seen.has(path)) return;
      seen.add(path);
      const status = await stat(path);
      if (status.isDirectory()) {
        const names = (await readdir(path)).sort();
        for (const name of names) if (!isClutter(name, names)) await visit(join(path, name), false);
        if (named && names.length === 0) found.push({ path, named, problem: "the folder is empty" });
      } else if (status.isFile()) found.push({ path, named, size: status.size });
      else found.push({ path, named, problem: "it is not an ordinary file" });
    } catch (error) {
      found.push({ path: resolve(given), named, problem: fileProblem(error) });
    }
  }

  for (const path of paths) await visit(path, true);
  return found;
}
