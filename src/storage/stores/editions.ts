import { type Kysely, type RawBuilder, sql } from "kysely";
import type { StoredDocument } from "../../domain/stores/library-store.js";
import type { Layout } from "../search/layout.js";
import { WordSearch } from "../search/word-search.js";
import type { Dialect, SearchIndex } from "./dialect.js";
import { documentFromRow } from "./document-rows.js";
import { readLayout } from "./read-layout.js";
import type { Tables } from "./tables.js";

/** The library between two changes, and what has been read of it. */
interface Edition {
  digest: string;
  documents: readonly StoredDocument[];
  indexed?: { layout: Layout; words: WordSearch };
}

/**
 * Keeps what searches read of the library for as long as it stays the same. Each call asks the database whether it has,
 * and the answer rests on the rows themselves, so no writer has anything to remember.
 */
export class Editions {
  private last: { moment: string; edition: Edition } | undefined;

  constructor(
    private readonly db: Kysely<Tables>,
    private readonly dialect: Dialect,
    private readonly index: SearchIndex,
  ) {}

  async documents(): Promise<StoredDocument[]> {
    const { documents } = await this.current();
    return documents.map((document) => ({ ...document, asRead: { ...document.asRead } }));
  }

  async indexed(): Promise<{ layout: Layout; words: WordSearch }> {
    const edition = await this.current();
    if (!edition.indexed) {
      const layout = await readLayout(this.db, this.dialect, edition.documents);
      edition.indexed ??= { layout, words: new WordSearch(layout, this.index.phraseReader()) };
    }
    return edition.indexed;
  }

  private async current(): Promise<Edition> {
    // What a transaction sees may yet be undone.
    if (this.db.isTransaction) return { digest: "", documents: await this.readDocuments() };
    const moment = await this.ask(this.dialect.moment);
    if (moment === this.last?.moment) return this.last.edition;
    const digest = await this.digest();
    const earlier = this.last?.edition;
    const edition = digest === earlier?.digest ? earlier : { digest, documents: await this.readDocuments() };
    // Documents that changed while they were read serve this call alone.
    if (edition === earlier || digest === (await this.digest())) this.last = { moment, edition };
    return edition;
  }

  /** Ids are never used twice, so the highest tells a text that was stored again under the same record. */
  private digest(): Promise<string> {
    return this.ask(sql`concat((SELECT max(id) FROM chunks), ' ', (${this.dialect.documentsDigest}))`);
  }

  private async ask(expression: RawBuilder<string>): Promise<string> {
    const { answer } = await this.db.selectNoFrom(expression.as("answer")).executeTakeFirstOrThrow();
    return answer;
  }

  private async readDocuments(): Promise<StoredDocument[]> {
    const rows = await this.db.selectFrom("documents").selectAll().orderBy("title").orderBy("path").execute();
    return rows.map(documentFromRow);
  }
}
