import { SHARED_ROOT, type SharedFiles } from "../../domain/library/shared-files.js";
import { DISK, type Files, type FoundFile, NO_SUCH_FILE } from "./files.js";

const isShared = (path: string): boolean => path.startsWith(SHARED_ROOT);
export const withinShared = (path: string): string => path.slice(SHARED_ROOT.length);

/** A file that is read as if it were stored already. */
export interface Arriving {
  path: string;
  bytes: Buffer;
}

/** The database's files, beside this machine's. */
export function besideDisk(shared: SharedFiles, arriving?: Arriving): Files {
  async function findShared(given: string): Promise<FoundFile[]> {
    if (given === arriving?.path) return [{ path: given, named: true, size: arriving.bytes.length }];
    const wanted = withinShared(given).replace(/\/$/, "");
    const found = (await shared.list(wanted))
      .filter(({ path }) => path === wanted || (path.startsWith(`${wanted}/`) && !path.includes("/.")))
      .map(({ path, size }) => ({ path: SHARED_ROOT + path, named: path === wanted, size }));
    return found.length > 0 ? found : [{ path: given, named: true, problem: NO_SUCH_FILE }];
  }

  return {
    async find(paths) {
      const found = await DISK.find(paths.filter((path) => !isShared(path)));
      for (const path of paths.filter(isShared)) found.push(...(await findShared(path)));
      return found;
    },
    async read(path) {
      if (!isShared(path)) return DISK.read(path);
      const bytes = path === arriving?.path ? arriving.bytes : await shared.read(withinShared(path));
      if (bytes) return bytes;
      throw Object.assign(new Error(NO_SUCH_FILE), { code: "ENOENT" });
    },
  };
}
