import { type Kysely, sql } from "kysely";
import type { Tables } from "../tables.js";
import { bm25, type Matches, type Totals } from "./bm25.js";
import { numbersIn } from "./layout.js";
import type { Stemmer } from "./stemmer.js";

/** A connection's own view of the text index, with a row for each time that a chunk has a stem. */
export const STEM_INSTANCES = "CREATE VIRTUAL TABLE temp.stem_instances USING fts5vocab (main, chunk_terms, instance)";

/** In quotes, FTS5 takes words as text and never as its own syntax. */
function quoted(words: string): string {
  return `"${words.replaceAll('"', '""')}"`;
}

/** Reads FTS5's index for one edition of the library. */
export class SqlitePhrases {
  private sizes: { ids: number[]; lengths: number[]; totals: Totals } | undefined;

  constructor(
    private readonly db: Kysely<Tables>,
    private readonly stemmer: Stemmer,
  ) {}

  async read(phrases: readonly string[]): Promise<Matches[]> {
    const matches: Matches[] = [];
    for (const [index, [stem, next]] of this.stemmer.stems(phrases).entries()) {
      const isWord = stem !== undefined && next === undefined;
      matches.push(await (isWord ? this.ofStem(stem) : this.ofPhrase(phrases[index] as string)));
    }
    return matches;
  }

  private async ofPhrase(phrase: string): Promise<Matches> {
    const { rows } = await sql<{ id: number; score: number }>`
      SELECT rowid AS id, -bm25(chunk_terms) AS score FROM chunk_terms
      WHERE chunk_terms MATCH ${quoted(phrase)} ORDER BY rowid`.execute(this.db);
    return { ids: rows.map(({ id }) => id), scores: rows.map(({ score }) => score) };
  }

  /** FTS5's own `bm25` looks up the length of each chunk by a statement, which takes several times as long. */
  private async ofStem(stem: string): Promise<Matches> {
    const { rows } = await sql<{ ids: string }>`
      SELECT json_group_array(doc) AS ids FROM stem_instances WHERE term = ${stem}`.execute(this.db);
    this.sizes ??= await this.readSizes();
    const postings = { ids: [] as number[], counts: [] as number[], lengths: [] as number[] };
    const instances = numbersIn(rows[0]?.ids ?? "[]");
    let [place, first] = [0, 0];
    for (let row = 0; row < instances.length; row += 1) {
      const id = instances[row] as number;
      if (instances[row + 1] === id) continue;
      while ((this.sizes.ids[place] ?? id) < id) place += 1;
      postings.ids.push(id);
      postings.counts.push(row + 1 - first);
      postings.lengths.push(this.sizes.lengths[place] ?? 0);
      first = row + 1;
    }
    return bm25(postings, this.sizes.totals);
  }

  /** FTS5 keeps the number of words in each of a chunk's two columns as a varint, highest bits first. */
  private async readSizes(): Promise<{ ids: number[]; lengths: number[]; totals: Totals }> {
    const { rows } = await sql<{ ids: string; sizes: string | null }>`
      SELECT json_group_array(id) AS ids, group_concat(hex(sz), '') AS sizes FROM chunk_terms_docsize`.execute(this.db);
    const ids = numbersIn(rows[0]?.ids ?? "[]");
    const columns: number[] = [];
    let words = 0;
    for (const byte of Buffer.from(rows[0]?.sizes ?? "", "hex")) {
      words = words * 128 + (byte % 128);
      if (byte >= 128) continue;
      columns.push(words);
      words = 0;
    }
    const lengths = ids.map((_, row) => (columns[2 * row] as number) + (columns[2 * row + 1] as number));
    return { ids, lengths, totals: { chunks: ids.length, length: lengths.reduce((sum, own) => sum + own, 0) } };
  }
}
