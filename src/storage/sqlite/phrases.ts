import { type Kysely, sql } from "kysely";
import { bm25, type Matches, type Postings, type Totals } from "../search/bm25.js";
import { numbersIn } from "../search/layout.js";
import type { Stemmer } from "../search/stemmer.js";
import type { Tables } from "../stores/tables.js";

/** A connection's own view of the text index, with a row for each time that a chunk has a stem. */
export const STEM_INSTANCES = "CREATE VIRTUAL TABLE temp.stem_instances USING fts5vocab (main, chunk_terms, instance)";

/** In quotes, FTS5 takes words as text and never as its own syntax. */
function quoted(words: string): string {
  return `"${words.replaceAll('"', '""')}"`;
}

/** The length in words of every chunk, by rising id. */
interface Sizes {
  ids: Int32Array;
  lengths: Int32Array;
  totals: Totals;
}

/** `instances` has a chunk's id once for each time that it holds the word. */
function postingsOf(instances: Int32Array, sizes: Sizes): Postings {
  const most = Math.min(instances.length, sizes.ids.length);
  const [ids, counts, lengths] = [new Int32Array(most), new Int32Array(most), new Int32Array(most)];
  let [row, found] = [0, 0];
  for (let place = 0; place < sizes.ids.length && row < instances.length; place += 1) {
    const id = sizes.ids[place] as number;
    let count = 0;
    for (; row < instances.length && (instances[row] as number) <= id; row += 1) if (instances[row] === id) count += 1;
    if (count === 0) continue;
    ids[found] = id;
    counts[found] = count;
    lengths[found] = sizes.lengths[place] as number;
    found += 1;
  }
  return { ids: ids.subarray(0, found), counts: counts.subarray(0, found), lengths: lengths.subarray(0, found) };
}

/** Reads FTS5's index for one edition of the library. */
export class SqlitePhrases {
  private sizes: Sizes | undefined;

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
    return { ids: Int32Array.from(rows, ({ id }) => id), scores: Float64Array.from(rows, ({ score }) => score) };
  }

  /** FTS5's own `bm25` looks up the length of each chunk by a statement, which takes several times as long. */
  private async ofStem(stem: string): Promise<Matches> {
    const { rows } = await sql<{ ids: string }>`
      SELECT json_group_array(doc) AS ids FROM stem_instances WHERE term = ${stem}`.execute(this.db);
    this.sizes ??= await this.readSizes();
    return bm25(postingsOf(Int32Array.from(numbersIn(rows[0]?.ids ?? "[]")), this.sizes), this.sizes.totals);
  }

  /** FTS5 keeps the number of words in each of a chunk's two columns as a varint, highest bits first. */
  private async readSizes(): Promise<Sizes> {
    const { rows } = await sql<{ ids: string; sizes: string | null }>`
      SELECT json_group_array(id) AS ids, group_concat(hex(sz), '') AS sizes FROM chunk_terms_docsize`.execute(this.db);
    const ids = Int32Array.from(numbersIn(rows[0]?.ids ?? "[]"));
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
