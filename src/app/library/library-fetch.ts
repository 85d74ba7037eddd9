import { realpathSync } from "node:fs";
import { join } from "node:path";
import type { Actor } from "../../domain/access/access.js";
import { OncoAgentError } from "../../domain/errors.js";
import { SHARED_ROOT } from "../../domain/library/shared-files.js";
import type { OnProgress } from "../../domain/progress.js";
import { diskDrawer, sharedDrawer } from "../../library/fetch/drawers.js";
import { LEDGER_FILE, Ledger } from "../../library/fetch/ledger.js";
import { withLock } from "../../library/fetch/lock.js";
import { FETCH_SOURCES, type FetchReport, type FetchSource } from "../../library/fetch/report.js";
import { checkedMirror } from "../../network/download.js";
import type { Home } from "../home.js";
import { withLease } from "../lease.js";
import { isOffline } from "../settings/settings.js";
import type { FetchOptions, LibraryFetching } from "../types/library-fetch.js";
import { packageVersion } from "../version.js";

/** A mirror on this machine is the operator's own, and needs little sparing. */
const LOOPBACK = /^https?:\/\/(127\.0\.0\.1|localhost|\[::1\])([:/]|$)/;
const LOOPBACK_SPACING_MS = 10;

/** A summary has up to 2 MB, and CIViC's evidence table 4 MB. */
const LARGEST_DOWNLOAD = 20 * 2 ** 20;

/** In the database or else in the home. With `only`, no other of its files is read. */
async function drawerOf({ stores: { shared }, places }: Home, source: FetchSource, only?: string) {
  const within = `documents/fetched/${source}`;
  if (shared) return { folder: SHARED_ROOT + within, drawer: await sharedDrawer(shared.files, within, only) };
  const folder = join(realpathSync(places.home), within);
  return { folder, drawer: diskDrawer(folder) };
}

async function ledgerOf(home: Home, source: FetchSource, only?: string): Promise<Ledger> {
  const { folder, drawer } = await drawerOf(home, source, only);
  return new Ledger(folder, drawer);
}

function alone<Result>(
  { stores, places }: Home,
  waiting: Parameters<typeof withLock>[1],
  work: () => Promise<Result>,
): Promise<Result> {
  if (stores.shared) return withLease(stores.values, "fetch", waiting, work);
  return withLock(join(places.home, "fetch.lock"), waiting, work);
}

/** Null is the publisher, and undefined leaves it to what was used last. */
function chosenMirror(baseUrl = process.env.ONCOAGENT_FETCH_BASE_URL || undefined): string | null | undefined {
  if (baseUrl === undefined) return undefined;
  return baseUrl === "publisher" ? null : checkedMirror(baseUrl);
}

/** The mirror that a fetch would use now, and whether one has run to its end. */
export async function fetchState(
  home: Home,
  source: FetchSource,
): Promise<{ mirror: string | null; isFetched: boolean }> {
  const { mirror, entries, startedAt } = (await ledgerOf(home, source, LEDGER_FILE)).contents;
  const chosen = chosenMirror();
  return {
    mirror: chosen === undefined ? mirror : chosen,
    isFetched: startedAt === null && entries.some(({ wasAdded }) => wasAdded),
  };
}

async function fetchInTurn(
  home: Home,
  actor: Actor,
  wanted: { sources: readonly FetchSource[]; names: readonly string[] | null },
  { baseUrl, acceptChanges = false, signal = new AbortController().signal, onProgress, onNotice }: FetchOptions,
): Promise<FetchReport[]> {
  const chosen = chosenMirror(baseUrl);
  if (isOffline(process.env)) {
    const message = "ONCOAGENT_OFFLINE is set. Copy the files here, and run: oncoagent library add FOLDER";
    throw new OncoAgentError("download_failed", message);
  }
  const { fetchSource } = await import("../../library/fetch/fetch-source.js");
  const { MANNERS } = await import("../../network/polite-site.js");
  // Indexing reports between its steps, where it can stop without loss.
  const untilAborted: OnProgress = (progress) => {
    signal.throwIfAborted();
    onProgress?.(progress);
  };
  const userAgent = `OncoAgent/${packageVersion()} (library fetch)`;
  const library = home.library(actor, untilAborted);
  const common = { names: wanted.names, chunks: home.settings.chunks, acceptChanges, library, onProgress, onNotice };
  const onWait = () => onNotice?.("Another fetch is running on this library. Waiting for it to end.");
  try {
    return await alone(home, { signal, onWait }, async () => {
      const reports: FetchReport[] = [];
      for (const source of wanted.sources) {
        const ledger = await ledgerOf(home, source);
        const mirror = chosen === undefined ? ledger.contents.mirror : chosen;
        const manners = LOOPBACK.test(mirror ?? "") ? { ...MANNERS, spacingMs: LOOPBACK_SPACING_MS } : MANNERS;
        const visit = { userAgent, largest: LARGEST_DOWNLOAD, manners, signal };
        const fetching = fetchSource({ ...common, source, ledger, mirror, visit });
        reports.push(await fetching.finally(() => ledger.drawer.flush()));
      }
      return reports;
    });
  } catch (error) {
    if (!signal.aborted) throw error;
    throw new OncoAgentError("cancelled", "The fetch was stopped. Run it again to go on from there.");
  }
}

/** The actor's rights are not checked here. */
export function libraryFetching(home: Home, actor: Actor, defaults: FetchOptions = {}): LibraryFetching {
  return {
    async fetch(source, { names = [], ...options } = {}) {
      if (!FETCH_SOURCES.includes(source))
        throw new OncoAgentError("unknown_source", `The sources that can be fetched are ${FETCH_SOURCES.join(", ")}.`);
      if (names.length > 0 && source !== "labels")
        throw new OncoAgentError("invalid_argument", "Only `library fetch labels` takes names.");
      (await import("../../library/fetch/labels.js")).checkLabelNames(names);
      const reports = await fetchInTurn(home, actor, { sources: [source], names }, { ...defaults, ...options });
      return reports[0] as FetchReport;
    },

    async update(options) {
      const sources: FetchSource[] = [];
      for (const source of FETCH_SOURCES)
        if ((await drawerOf(home, source, LEDGER_FILE)).drawer.has(LEDGER_FILE)) sources.push(source);
      return fetchInTurn(home, actor, { sources, names: null }, { ...defaults, ...options });
    },
  };
}
