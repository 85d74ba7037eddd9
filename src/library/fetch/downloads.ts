import { hasCode } from "../../domain/errors.js";
import { sha256 } from "../../domain/sha256.js";
import { unreadable } from "../limits.js";
import type { ChunkSettings } from "../passages/chunking.js";
import type { Entry, Ledger } from "./ledger.js";
import { doubtAbout, type Reading, readingOf } from "./reading.js";
import type { FetchedPage } from "./report.js";
import type { Source, Wanted } from "./source.js";
import type { Visited, Visits } from "./visits.js";

/** NCI has some 250 summaries and 330 drugs with a label. Links that never end must not fill the disk. */
const MOST_DOCUMENTS = 2000;
const GONE = [404, 410];

type Body = Extract<Visited, { kind: "body" }>;
type Page = Body & { reading: Reading; links: string[] };
/** NCI's links differ in letter case. */
const keyOf = (url: string): string => url.toLowerCase();

/** Brings a source's folder up to date. A file is replaced only by a page that has passed every check. */
export class Downloads {
  /** Why the earlier version of each of these stays. */
  readonly kept = new Map<Entry, string>();
  /** The pages that did not come, and have no earlier version. */
  readonly missed: FetchedPage[] = [];
  private readonly ledger: Ledger;
  private readonly asked = new Set<string>();
  private readonly ledTo = new Set<string>();
  private readonly gone = new Set<Entry>();
  private readonly touched = new Set<Entry>();

  constructor(
    private readonly source: Source,
    private readonly visits: Visits,
    private readonly options: { chunks: ChunkSettings; acceptChanges: boolean },
  ) {
    this.ledger = visits.ledger;
  }

  /** The known pages go first, so that one that has moved is not taken for a new one. Gives all that were looked at. */
  async run(known: readonly Entry[], listed: readonly Wanted[]): Promise<Entry[]> {
    await this.visits.each("Checking for changes", known, (entry) => this.refresh(entry));
    for (let wave = this.unasked(listed); wave.length > 0; wave = this.unasked([])) {
      const strays: [Wanted, Page][] = [];
      await this.visits.each("Downloading", wave, async (wanted) => {
        const page = await this.download(wanted);
        if (!page) return;
        // A page that gives another address as its own waits, since the page at that address has the better claim.
        if (this.identityOf(wanted, page) === keyOf(wanted.url)) await this.takeNew(wanted, page);
        else strays.push([wanted, page]);
      });
      for (const [wanted, page] of strays) await this.takeNew(wanted, page);
    }
    return [...this.touched].sort((one, other) => one.url.localeCompare(other.url));
  }

  /** A page that the operator left out is not looked at, but still links to what it did. */
  isLedTo({ url, identity }: Entry): boolean {
    const leadsHere = (other: Entry): boolean =>
      !this.touched.has(other) && other.links.some((link) => keyOf(link) === keyOf(url));
    return this.ledTo.has(keyOf(url)) || this.ledTo.has(identity) || this.ledger.contents.entries.some(leadsHere);
  }

  private unasked(listed: readonly Wanted[]): Wanted[] {
    const leads = [...this.touched].flatMap(({ url, links }) =>
      links.filter((link) => keyOf(link) !== keyOf(url)).map((link) => ({ url: link, isLead: true })),
    );
    const held = new Set(this.ledger.contents.entries.map(({ url }) => keyOf(url)));
    const wave: Wanted[] = [];
    for (const wanted of [...listed, ...leads]) {
      const key = keyOf(wanted.url);
      this.ledTo.add(key);
      if (held.has(key) || this.asked.has(key)) continue;
      if (held.size + wave.length >= MOST_DOCUMENTS || this.asked.size >= MOST_DOCUMENTS) {
        const problem = `Links lead to over ${MOST_DOCUMENTS} pages, and the rest were not followed.`;
        if (!this.visits.problems.includes(problem)) this.visits.problems.push(problem);
        break;
      }
      this.asked.add(key);
      wave.push(wanted);
    }
    return wave;
  }

  private identityOf({ url }: Wanted, page: Page): string {
    return keyOf(this.source.provesIdentity ? url : (page.reading.url ?? page.url));
  }

  /** The page, or why it will not do. */
  private async read({ url, naming }: Wanted, body: Body): Promise<Page | string> {
    try {
      const links = this.source.inspect(url, body.bytes);
      const reading = await readingOf(this.source.fileName(url), body.bytes, this.options.chunks);
      this.source.check?.(reading);
      if (naming && !reading.title.toLowerCase().includes(naming))
        throw unreadable(`it is the label of "${reading.title}", not of "${naming}"`);
      return { ...body, reading, links };
    } catch (error) {
      if (error instanceof Error && hasCode(error, "unreadable_file")) return error.message;
      throw error;
    }
  }

  private async refresh(entry: Entry): Promise<void> {
    this.touched.add(entry);
    this.asked.add(keyOf(entry.url));
    const file = this.ledger.drawer.read(entry.file);
    const visited = await this.visits.get(entry.url, file && sha256(file) === entry.sha256 ? entry.reply : undefined);
    if (visited.kind === "unchanged") return;
    if (visited.kind === "failed" && GONE.includes(visited.status ?? 0)) this.gone.add(entry);
    const page = visited.kind === "failed" ? visited.reason : await this.read(entry, visited);
    const doubt = typeof page === "string" ? page : await this.take(entry, page, entry);
    if (doubt) this.kept.set(entry, doubt);
  }

  private async download(wanted: Wanted): Promise<Page | null> {
    const visited = await this.visits.get(wanted.url);
    if (visited.kind === "unchanged") return null;
    const page = visited.kind === "failed" ? visited.reason : await this.read(wanted, visited);
    if (typeof page !== "string") return page;
    const mayExist = visited.kind === "failed" && !GONE.includes(visited.status ?? 0);
    this.miss(wanted, page, wanted.isLead && !mayExist ? "skipped" : "failed");
    return null;
  }

  private miss({ url }: Wanted, note: string, outcome: "skipped" | "failed"): void {
    this.missed.push({ url, title: null, outcome, note });
  }

  private async takeNew(wanted: Wanted, page: Page): Promise<void> {
    const identity = this.identityOf(wanted, page);
    const moved = [...this.gone].find(
      (entry) => entry.identity === identity || (!this.source.provesIdentity && entry.title === page.reading.title),
    );
    const twin = !moved && this.ledger.contents.entries.find((entry) => entry.identity === identity);
    if (twin) {
      this.ledTo.add(identity);
      const isAlias = wanted.isLead || page.url !== wanted.url;
      if (!isAlias) this.miss(wanted, `it reads as another document, "${twin.title}"`, "failed");
      return;
    }
    if (moved) this.gone.delete(moved);
    this.ledTo.add(identity);
    const doubt = await this.take(wanted, page, moved);
    if (doubt) this.miss(wanted, doubt, "failed");
    else if (moved) this.kept.delete(moved);
  }

  /** A page that has moved keeps its file, and another may since have taken its old address. */
  private freeName(file: string): string {
    return this.ledger.contents.entries.some((entry) => entry.file === file) ? this.freeName(`_${file}`) : file;
  }

  /** Saves the page, or says why not. */
  private async take(wanted: Wanted, page: Page, entry: Entry | undefined): Promise<string | null> {
    const { entries } = this.ledger.contents;
    const file = entry?.file ?? this.freeName(this.source.fileName(wanted.url));
    const heldBytes = this.ledger.drawer.read(file);
    const held = heldBytes?.equals(page.bytes)
      ? page
      : heldBytes && (await this.read(wanted, { ...page, bytes: heldBytes }));
    const heldPage = typeof held === "string" ? null : held;

    const identity = this.identityOf(wanted, page);
    const twin = entry?.identity !== identity && entries.find((other) => other.identity === identity);
    if (twin) return `it now leads to another document, "${twin.title}"`;
    const earlier = heldPage?.reading ?? entry;
    const doubt = earlier && !this.options.acceptChanges && doubtAbout(earlier, page.reading, this.source);
    if (doubt) return `${doubt}. If that is right, fetch with --accept-changes`;

    // Where only the frame has changed, the held bytes stay, and so does the document's version.
    const bytes = heldPage?.reading.content === page.reading.content ? heldPage.bytes : page.bytes;
    if (!heldBytes?.equals(bytes)) this.ledger.drawer.write(file, bytes);
    const { title, date, characters } = page.reading;
    const hasMoved = !this.source.provesIdentity && new URL(page.url).origin === new URL(wanted.url).origin;
    const url = hasMoved ? page.url : wanted.url;
    const now = {
      url,
      file,
      identity,
      title,
      date,
      characters,
      sha256: sha256(bytes),
      links: page.links,
      reply: page.reply,
    };
    const taken = entry ? Object.assign(entry, now) : { ...now, wasAdded: false };
    if (!entry) entries.push(taken);
    this.touched.add(taken);
    this.ledger.save();
    return null;
  }
}
