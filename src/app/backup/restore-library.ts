import { readFile, rename } from "node:fs/promises";
import { join } from "node:path";
import { OncoAgentError } from "../../domain/errors.js";
import { isUnfinished } from "../../domain/library/unfinished.js";
import type { ModelIdentity } from "../../domain/models/encoders.js";
import { type TakenIn, takeIn } from "../../library/adding/taking-in.js";
import { unusable } from "../../storage/backup/manifest.js";
import { inWorkFolder, SITE_FILE } from "../../storage/home-parts.js";
import type { Stores } from "../../storage/stores/stores.js";
import { readSiteFile } from "../../terminology/site-file.js";
import { record } from "../auditing.js";
import { Home } from "../home.js";
import { auditedWithin } from "../library/audited-library.js";
import type { BackupOptions } from "./backup.js";
import { withUnpacked } from "./restore.js";

export interface RestoredLibrary extends Omit<TakenIn, "removed"> {
  createdAt: string;
  removed: number;
  /** How many consultations cite text that is no longer in use, from this change or an earlier one. */
  touched: number;
}

const TO_REPLACE = "to take the backup's, restore again with --replace";

async function checkEmbedder(home: Home, file: string, theirs: ModelIdentity): Promise<void> {
  if ((await home.stores.library.index())?.embedder.version === theirs.version) return;
  const ours = (await home.encoders.embedder()).identity;
  if (ours.version === theirs.version) return;
  throw new OncoAgentError(
    "embedder_changed",
    `${file} was indexed with ${theirs.name} (${theirs.version}), but this home's embedder is ${ours.name} (${ours.version}). ` +
      "Give both homes the same embedder in settings.json, run `oncoagent library reindex` where you changed it, and back up and restore again. Nothing was changed.",
  );
}

/** Imports are merged as they are made, so a site has its own or the backup's. One that only it has, such as UMLS, is not lost. */
async function takesConcepts(ours: Stores, theirs: Stores, replace: boolean, notes: string[]): Promise<boolean> {
  const version = await theirs.concepts.version();
  if (version === (await ours.concepts.version()) || version === null) return false;
  const brought = new Set((await theirs.concepts.sources()).map(({ name }) => name));
  const lacking = (await ours.concepts.sources()).filter(({ name }) => !brought.has(name)).map(({ name }) => name);
  if (replace || lacking.length === 0) return true;
  notes.push(`This home's imported terminology stays, since the backup lacks ${lacking.join(", ")} (${TO_REPLACE})`);
  return false;
}

async function takesSiteFile(ours: string, theirs: string, replace: boolean, notes: string[]): Promise<boolean> {
  const [own, brought] = await Promise.all([ours, theirs].map((path) => readFile(path, "utf8").catch(() => null)));
  if (brought === null || brought === own) return false;
  readSiteFile(theirs);
  if (replace || own === null) return true;
  notes.push(`This home's own ${SITE_FILE} stays (${TO_REPLACE})`);
  return false;
}

async function restoreInto(
  home: Home,
  file: string,
  folder: string,
  options: BackupOptions,
): Promise<Omit<RestoredLibrary, "touched">> {
  const { stores, operator, places } = home;
  const { replace = false, onProgress } = options;
  return withUnpacked(file, folder, async ({ stores: backup, manifest: { createdAt } }) => {
    const index = await backup.library.index();
    if (!index) throw unusable(file, "it holds no documents");
    if (isUnfinished(await backup.library.unfinished()))
      throw unusable(file, "it was made while its library was being added");
    await checkEmbedder(home, file, index.embedder);
    const notes: string[] = [];
    const terminology = await takesConcepts(stores, backup, replace, notes);
    const siteNames = await takesSiteFile(places.siteFile, join(folder, SITE_FILE), replace, notes);
    const change = () =>
      stores.atomically(async (records) => {
        const detail = { holds: "library", madeAt: createdAt, replace, terminology, siteNames };
        await record(records, operator, "backup.restored", { detail });
        return takeIn(auditedWithin(records, operator), backup.library, {
          embedder: index.embedder,
          replace,
          onProgress,
        });
      });

    const [held, incoming] = [await stores.library.documents(), await backup.library.documents()];
    try {
      for (const { version } of incoming) {
        const bytes = await backup.originals.read(version);
        if (bytes) await stores.originals.keep(version, bytes);
      }
      const taken = await (terminology ? stores.replacingConcepts(folder, change) : change());
      if (siteNames) await rename(join(folder, SITE_FILE), places.siteFile);
      return { ...taken, createdAt, removed: taken.removed.length, notes: [...taken.notes, ...notes] };
    } finally {
      await home.library(operator).forgetOriginals([...held, ...incoming]);
    }
  });
}

/** Takes the library of either kind of backup. Nothing else of the home changes, and a server may run meanwhile. */
export async function restoreLibrary(file: string, options: BackupOptions = {}): Promise<RestoredLibrary> {
  const home = await Home.open(options);
  try {
    options.onProgress?.({ label: "Checking the backup", done: 0, total: null });
    const restored = await inWorkFolder(home.places.home, (folder) => restoreInto(home, file, folder, options));
    const library = home.library(home.operator);
    await library.refresh();
    return { ...restored, touched: (await library.touched({ limit: 0 })).total };
  } finally {
    await home.close();
  }
}
