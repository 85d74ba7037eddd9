import { basename, dirname, join } from "node:path";
import type { AddedFile } from "../../domain/library/added-file.js";
import type { LibraryDocument } from "../../domain/library/document.js";
import type { OnProgress } from "../../domain/progress.js";
import type { Visit } from "../../network/polite-site.js";
import type { ChunkSettings } from "../passages/chunking.js";
import { civic } from "./civic.js";
import { Downloads } from "./downloads.js";
import { labels } from "./labels.js";
import type { Entry, Ledger } from "./ledger.js";
import { pdq } from "./pdq.js";
import type { FetchedPage, FetchReport, FetchSource } from "./report.js";
import type { Source } from "./source.js";
import { Visits } from "./visits.js";

const SOURCES: Record<FetchSource, Source> = { pdq, labels, civic };

export interface Fetching {
  source: FetchSource;
  /** The drugs whose labels are wanted. With none, all of the source is. Null is an update of what was asked before. */
  names: readonly string[] | null;
  ledger: Ledger;
  mirror: string | null;
  visit: Visit;
  chunks: ChunkSettings;
  acceptChanges: boolean;
  library: { add(paths: readonly string[]): Promise<AddedFile[]>; list(): Promise<LibraryDocument[]> };
  onProgress?: OnProgress | undefined;
  onNotice?: ((notice: string) => void) | undefined;
}

/** Why the operator does not want this page in the library. A restored home may hold its file under another root. */
function refusalOf(entry: Entry, documents: readonly LibraryDocument[], { source, names }: Fetching): string | null {
  const versions = documents.filter(
    ({ path, url }) =>
      (basename(path) === entry.file && basename(dirname(path)) === source) || url?.toLowerCase() === entry.identity,
  );
  const has = (status: string): boolean => versions.some((version) => version.status === status);
  if (has("withdrawn") && !has("current")) return "it is withdrawn";
  const isRemoved = entry.wasAdded && versions.length === 0;
  return isRemoved && names === null
    ? `it was removed. To bring it back, run: oncoagent library fetch ${source}`
    : null;
}

function pageOf({ url, title }: Entry, added: AddedFile | undefined, doubt: string | undefined): FetchedPage {
  const warning = added?.warning ? { warning: added.warning } : {};
  if (doubt) return { url, title, outcome: "kept", note: doubt, ...warning };
  return { url, title, outcome: added?.outcome ?? "failed", note: added?.note ?? null, ...warning };
}

/** Downloads what is new or changed, and then adds every file, since a stopped run may have left some out. */
export async function fetchSource(fetching: Fetching): Promise<FetchReport> {
  const { names, ledger, mirror, library } = fetching;
  const source = SOURCES[fetching.source];
  const { contents } = ledger;
  const from = mirror ?? source.origins.join(" and ");
  const sent = names?.length ? "Only the names that you gave are sent" : "Nothing is sent but the requests";
  fetching.onNotice?.(`Downloading ${source.description} from ${from}. ${sent}.`);

  const visits = new Visits(ledger, mirror, fetching.visit, fetching.onProgress);
  // So that an update after a stopped first run does not turn to the publisher.
  if (contents.entries.length === 0) contents.mirror = mirror;
  if (names?.length === 0) contents.isWhole = true;
  const listed = names || contents.isWhole ? await source.find(visits, names ?? []) : [];
  const isAskedFor = (entry: Entry): boolean => !names?.length || listed.some(({ url }) => url === entry.url);
  const known = contents.entries.filter(isAskedFor);
  const before = await library.list();
  const unwanted = known.filter((entry) => refusalOf(entry, before, fetching));
  const downloads = new Downloads(source, visits, fetching);
  const looked = await downloads.run(
    known.filter((entry) => !unwanted.includes(entry)),
    listed,
  );
  if (looked.some((entry) => !downloads.kept.has(entry))) contents.mirror = mirror;
  if (contents.entries.length > 0) ledger.save();

  // A document may have been withdrawn meanwhile.
  const documents = await library.list();
  const refusals = new Map([...looked, ...unwanted].map((entry) => [entry, refusalOf(entry, documents, fetching)]));
  const paths = looked
    .filter((entry) => !refusals.get(entry) && ledger.drawer.has(entry.file))
    .map(({ file }) => join(ledger.folder, file));
  await ledger.drawer.flush();
  const added = paths.length > 0 ? await library.add(paths) : [];
  const pages = [...refusals].map(([entry, refusal]): FetchedPage => {
    if (refusal || unwanted.includes(entry))
      return { url: entry.url, title: entry.title, outcome: "skipped", note: refusal };
    const file = added.find(({ path }) => basename(path) === entry.file);
    if (file && file.outcome !== "failed" && file.outcome !== "skipped") entry.wasAdded = true;
    const page = pageOf(entry, file, downloads.kept.get(entry));
    if (!source.listsAll || downloads.isLedTo(entry)) return page;
    return { ...page, note: page.note ?? "no index leads to it any more. If it is retired, withdraw it" };
  });
  contents.startedAt = null;
  if (contents.entries.length > 0) ledger.save();

  pages.push(...downloads.missed, ...visits.skipped);
  const { problems } = visits;
  if (refusals.size === 0 && problems.length === 0) problems.push("No document was fetched.");
  const complete = problems.length === 0 && pages.every(({ outcome }) => outcome !== "kept" && outcome !== "failed");
  return { source: fetching.source, baseUrl: mirror, complete, pages, problems };
}
