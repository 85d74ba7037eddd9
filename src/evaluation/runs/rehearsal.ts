import { Home } from "../../app/home.js";
import { placesFrom } from "../../app/settings/settings.js";
import type { OpenOptions } from "../../app/types/public.js";
import { sha256 } from "../../domain/sha256.js";
import { openShelf } from "../../retrieval/shelf.js";
import { inWorkFolder } from "../../storage/home-parts.js";
import { openSqliteHome } from "../../storage/sqlite/open.js";
import type { Stores } from "../../storage/stores/stores.js";
import type { Run } from "./run.js";

/** The site's knowledge. Patients, reviews, weighings, the tools' health and the audit record are not among it. */
const KNOWLEDGE = ["library", "annotations", "concepts", "interactions", "trust", "values"] as const;

/** Runs the site's own settings and models on stores that are thrown away, but for those that it `borrows`. */
export function rehearse<Result>(
  options: OpenOptions,
  work: (home: Home, folder: string) => Promise<Result>,
  borrows: readonly (typeof KNOWLEDGE)[number][] = KNOWLEDGE,
): Promise<Result> {
  return inWorkFolder(placesFrom(process.env, options.home).home, async (folder) => {
    const home = await Home.open(options, (site): Stores => {
      const scratch = openSqliteHome(folder);
      const close = () => scratch.close().finally(() => site.close());
      return { ...scratch, ...Object.fromEntries(borrows.map((name) => [name, site[name]])), close };
    });
    try {
      return await work(home, folder);
    } finally {
      await home.close();
    }
  });
}

export function digestOf(value: unknown): string {
  return sha256(JSON.stringify(value)).slice(0, 12);
}

/** What a search of the home's library depends on. */
export async function searchSetup({ parts, stores, settings }: Home): Promise<Run["setup"]> {
  const { documents, passages } = await openShelf(stores.library, "clinician");
  await parts.annotator().refresh();
  const { embedder, reranker, specialist: _specialist, ...versions } = (await parts.drafting()).versions;
  const held = [...documents.values()].map(({ version, kind, authority }) => `${version} ${kind} ${authority}`).sort();
  return {
    ...versions,
    embedder: `${embedder.name} (${embedder.version})`,
    reranker: `${reranker.name} (${reranker.version})`,
    library: `${documents.size} documents, ${passages} passages (${digestOf(held)})`,
    settings: digestOf(settings),
  };
}
