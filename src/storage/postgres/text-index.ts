import { createHash } from "node:crypto";
import { type Kysely, type RawBuilder, sql } from "kysely";
import { bm25, type Matches, type Postings, type Totals } from "../search/bm25.js";
import { numbersIn } from "../search/layout.js";
import type { Stemmer } from "../search/stemmer.js";
import type { ChunkTerms } from "../stores/dialect.js";
import type { Tables } from "../stores/tables.js";
import { given, isAmong } from "./lists.js";

/** In characters. A key of PostgreSQL's B-tree has at most 2,704 bytes, and Chinese may run on without a space. */
const LONGEST_STEM = 200;

const NO_POSTINGS: Postings = { ids: new Int32Array(), counts: new Int32Array(), lengths: new Int32Array() };

function shortened(stem: string): string {
  return stem.length > LONGEST_STEM ? createHash("sha256").update(stem).digest("hex") : stem;
}

/** Each stem has a space on either side, so that a phrase is found in a text only as whole stems. */
function spaced(stems: readonly string[]): string {
  return stems.map((stem) => ` ${stem} `).join("");
}

/** Each chunk of the library that holds the stems in a row, with how often and with its length. */
function holding(stems: readonly string[]): RawBuilder<unknown> {
  const phrase = spaced(stems);
  // Looking ahead counts phrases that overlap too. A stem has only letters and digits.
  const opening = ` (?=${phrase.slice(1)})`;
  const distinct = [...new Set(stems)];
  return sql`
    SELECT chunk_id, length, regexp_count(stems, ${opening}) AS count
    FROM (
      SELECT first_section, chunk_id, length FROM postings, unnest(chunk_ids, lengths) AS posting (chunk_id, length)
      WHERE ${isAmong("stem", distinct)} AND first_section IN (
        SELECT first_section FROM postings WHERE ${isAmong("stem", distinct)}
        GROUP BY first_section HAVING count(*) = ${distinct.length})
      GROUP BY first_section, chunk_id, length HAVING count(*) = ${distinct.length}
    ) AS candidates JOIN chunk_stems USING (chunk_id) WHERE strpos(stems, ${phrase}) > 0`;
}

/**
 * An inverted index with a row for each stem and document, since PostgreSQL's `ts_rank` knows nothing of rarity.
 * A document is known by its first section, which stays when the document is set aside under another id.
 */
export class TextIndex {
  constructor(
    private readonly db: Kysely<Tables>,
    private readonly stemmer: Stemmer,
  ) {}

  async add(chunks: readonly ChunkTerms[]): Promise<void> {
    const [first] = chunks;
    if (!first) return;
    const stems = this.stemsOf(chunks.flatMap(({ headings, body }) => [headings, body]));
    const postings = new Map<string, { ids: number[]; counts: number[]; lengths: number[] }>();
    const texts = chunks.map(({ id }, place) => {
      const parts = stems.slice(2 * place, 2 * place + 2);
      const all = parts.flat();
      const counts = new Map<string, number>();
      for (const stem of all) counts.set(stem, (counts.get(stem) ?? 0) + 1);
      for (const [stem, count] of counts) {
        const posting = postings.get(stem) ?? { ids: [], counts: [], lengths: [] };
        posting.ids.push(id);
        posting.counts.push(count);
        posting.lengths.push(all.length);
        postings.set(stem, posting);
      }
      return [id, parts.map(spaced).join("\n")];
    });
    const rows = [...postings].map(([stem, { ids, counts, lengths }]) => {
      return [stem, ids.length, `{${ids}}`, `{${counts}}`, `{${lengths}}`];
    });
    const columns = { stem: "text", chunks: "integer", ids: "text", counts: "text", lengths: "text" };
    await sql`
      WITH document AS (
        INSERT INTO stemmed_documents SELECT section_id, ${chunks.length}, ${stems.flat().length}
        FROM chunks WHERE id = ${first.id} RETURNING first_section
      ), texts AS (INSERT INTO chunk_stems SELECT * FROM ${given({ id: "integer", stems: "text" }, texts)})
      INSERT INTO postings SELECT stem, first_section, chunks, ids::integer[], counts::integer[], lengths::integer[]
      FROM document, ${given(columns, rows)}`.execute(this.db);
  }

  async read(phrases: readonly string[]): Promise<Matches[]> {
    const wanted = this.stemsOf(phrases);
    const words = await this.ofStems(wanted.filter(({ length }) => length === 1).flat());
    const { rows } = await sql<Totals>`
      SELECT sum(chunks) AS chunks, sum(length) AS length FROM stemmed_documents`.execute(this.db);
    const matches: Matches[] = [];
    for (const stems of wanted) {
      const postings = stems.length > 1 ? await this.ofPhrase(stems) : words.get(stems[0] ?? "");
      matches.push(bm25(postings ?? NO_POSTINGS, rows[0] as Totals));
    }
    return matches;
  }

  private async ofStems(stems: readonly string[]): Promise<Map<string, Postings>> {
    const listed = (column: string) =>
      sql`string_agg(array_to_string(${sql.ref(column)}, ','), ',' ORDER BY chunk_ids[1])`;
    const { rows } = await sql<Record<"stem" | keyof Postings, string>>`
      SELECT stem, ${listed("chunk_ids")} AS ids, ${listed("counts")} AS counts, ${listed("lengths")} AS lengths
      FROM postings WHERE ${isAmong("stem", stems)} GROUP BY stem`.execute(this.db);
    const numbers = (list: string): Int32Array => Int32Array.from(numbersIn(`[${list}]`));
    return new Map(
      rows.map(({ stem, ids, counts, lengths }) => [
        stem,
        { ids: numbers(ids), counts: numbers(counts), lengths: numbers(lengths) },
      ]),
    );
  }

  private async ofPhrase(stems: readonly string[]): Promise<Postings> {
    const { rows } = await sql<{ chunk_id: number; count: number; length: number }>`
      ${holding(stems)} ORDER BY chunk_id`.execute(this.db);
    return {
      ids: Int32Array.from(rows, (row) => row.chunk_id),
      counts: Int32Array.from(rows, (row) => row.count),
      lengths: Int32Array.from(rows, (row) => row.length),
    };
  }

  private stemsOf(texts: readonly string[]): string[][] {
    return this.stemmer.stems(texts).map((stems) => stems.map(shortened));
  }
}
