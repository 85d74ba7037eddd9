import { realpath, stat } from "node:fs/promises";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { OncoAgentError } from "../../domain/errors.js";
import { howToFinish } from "../../domain/library/unfinished.js";
import { emptyLibrary } from "../../domain/stores/library-store.js";
import { fileProblem } from "../../library/adding/files.js";
import { pack } from "../../storage/backup/pack.js";
import { snapshotHome, snapshotLibrary } from "../../storage/backup/snapshot.js";
import { HOME_PARTS, inWorkFolder } from "../../storage/home-parts.js";
import { record } from "../auditing.js";
import { Home } from "../home.js";
import { placesFrom } from "../settings/settings.js";
import type { OpenOptions } from "../types/public.js";
import { packageVersion } from "../version.js";

export interface BackupOptions extends OpenOptions {
  /** Documents, index and terminology alone. */
  library?: boolean | undefined;
  replace?: boolean | undefined;
}

export function refuseOnPostgres({ home, databaseUrl }: OpenOptions, mend: string): void {
  if (placesFrom(process.env, home, databaseUrl).databaseUrl === null) return;
  const message = `ONCOAGENT_DATABASE_URL is set, so this site is in PostgreSQL and not in its home. ${mend}, as docs/deploy.md shows.`;
  throw new OncoAgentError("invalid_argument", message);
}

async function checkedTarget(given: string, home: string, replace: boolean): Promise<string> {
  const refusal = (cause: string) =>
    new OncoAgentError("invalid_argument", `Cannot write ${resolve(given)}: ${cause}.`);
  const folder = await realpath(dirname(resolve(given))).catch((error: unknown) => {
    throw refusal(fileProblem(error));
  });
  const file = join(folder, basename(resolve(given)));
  if (HOME_PARTS.includes(relative(home, file).split(sep)[0] ?? "")) throw refusal("it would be a part of the home");
  const present = await stat(file).catch(() => null);
  if (present && !present.isFile())
    throw refusal("it is not an ordinary file. Give a file's name, such as backup.tar.gz");
  if (present && !replace) throw refusal("it exists. To write over it, add --replace");
  return file;
}

/** Other processes may use the home meanwhile. The entry comes first, so no copy of the patients leaves unrecorded. */
export async function backUp(
  given: string,
  options: BackupOptions = {},
): Promise<{ file: string; holds: "home" | "library"; bytes: number }> {
  refuseOnPostgres(options, "Back it up with pg_dump");
  const home = await Home.open(options);
  try {
    const { stores, operator, places } = home;
    const holds = options.library ? "library" : "home";
    const folder = await realpath(places.home);
    const file = await checkedTarget(given, folder, options.replace ?? false);
    if (options.library && !(await stores.library.index())) throw emptyLibrary();
    const toFinish = options.library && howToFinish(await stores.library.unfinished());
    if (toFinish) throw new OncoAgentError("invalid_argument", `The library cannot be backed up yet. ${toFinish}`);
    await record(stores, operator, "backup.made", { detail: { holds } });
    options.onProgress?.({ label: "Writing the backup", done: 0, total: null });
    await inWorkFolder(folder, async (work) => {
      const createdAt = new Date().toISOString();
      await (options.library ? snapshotLibrary : snapshotHome)(folder, work);
      await pack(work, file, { oncoagent: packageVersion(), holds, createdAt, home: options.library ? null : folder });
    });
    return { file, holds, bytes: (await stat(file)).size };
  } finally {
    await home.close();
  }
}
