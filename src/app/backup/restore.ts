import { access, constants, mkdir, realpath, stat } from "node:fs/promises";
import { join, sep } from "node:path";
import { OncoAgentError } from "../../domain/errors.js";
import { fileProblem } from "../../library/adding/files.js";
import { checkRestorable, exchangeHome } from "../../storage/backup/exchange.js";
import { type Manifest, unusable } from "../../storage/backup/manifest.js";
import { unpack } from "../../storage/backup/unpack.js";
import { inWorkFolder } from "../../storage/home-parts.js";
import { openSqliteHome } from "../../storage/sqlite/open.js";
import type { Stores } from "../../storage/stores/stores.js";
import { record } from "../auditing.js";
import { operatorOf } from "../home.js";
import { placesFrom, readSettings } from "../settings/settings.js";
import { type BackupOptions, refuseOnPostgres } from "./backup.js";

export interface Unpacked {
  manifest: Manifest;
  stores: Stores;
}

/** Unpacks and checks a backup, and opens it as a home of its own, in today's format, for the length of the work. */
export async function withUnpacked<Result>(
  file: string,
  folder: string,
  work: (backup: Unpacked) => Promise<Result>,
): Promise<Result> {
  try {
    await access(file, constants.R_OK);
  } catch (error) {
    throw unusable(file, fileProblem(error));
  }
  if (!(await stat(file)).isFile()) throw unusable(file, "it is not an ordinary file");
  const manifest = await unpack(file, folder);
  const stores = openSqliteHome(folder);
  try {
    if ((await stores.findDamage()) ?? (await stores.concepts.findDamage()))
      throw unusable(file, "a database in it is damaged");
    return await work({ manifest, stores });
  } finally {
    await stores.close();
  }
}

/** Uploaded and fetched files move with the home, and must still be known as the files of their documents. */
function followMove({ stores, manifest: { home: before } }: Unpacked, home: string): Promise<void> {
  const inside = before === null ? [] : ["/", "\\"].map((separator) => [before, "documents", ""].join(separator));
  return stores.library.together(async (store) => {
    for (const document of await store.documents()) {
      const folder = inside.find((opening) => document.path.startsWith(opening));
      const rest = folder && document.path.slice(folder.length).replaceAll(folder.at(-1) ?? sep, sep);
      if (rest) await store.revise({ ...document, path: join(home, "documents", rest) });
    }
  });
}

/** The home is not opened, since it may be damaged. All is prepared beside it, and only then put in its place. */
export async function restoreHome(
  file: string,
  options: BackupOptions = {},
): Promise<{ home: string; createdAt: string; documents: number }> {
  refuseOnPostgres(
    options,
    "Restore a dump with pg_restore, or restore this backup without that variable and move the home",
  );
  const { home } = placesFrom(process.env, options.home);
  const replace = options.replace ?? false;
  checkRestorable(home, replace);
  options.onProgress?.({ label: "Checking the backup", done: 0, total: null });
  return inWorkFolder(home, async (work) => {
    const folders = { restored: join(work, "restored"), replaced: join(work, "replaced") };
    await mkdir(folders.restored, { mode: 0o700 });
    const result = await withUnpacked(file, folders.restored, async (backup) => {
      const { holds, createdAt } = backup.manifest;
      if (holds === "library") {
        throw new OncoAgentError("invalid_argument", `${file} holds a library alone. To restore that, add --library.`);
      }
      readSettings(join(folders.restored, "settings.json"));
      await followMove(backup, await realpath(home));
      await record(backup.stores, operatorOf(options), "backup.restored", {
        detail: { holds, madeAt: createdAt, replace },
      });
      const documents = (await backup.stores.library.documents()).filter(({ status }) => status === "current");
      return { home, createdAt, documents: documents.length };
    });
    exchangeHome(home, folders, replace);
    return result;
  });
}
