import { type Kysely, sql } from "kysely";
import type { SharedFiles } from "../../domain/library/shared-files.js";
import { sha256 } from "../../domain/sha256.js";
import type { Originals } from "../../domain/stores/library-store.js";
import { ORIGINALS_FOLDER } from "../home-parts.js";
import type { Tables } from "../stores/tables.js";

/** Bytes come back as hexadecimal text, so a large file comes in pieces. */
const PIECE_BYTES = sql.lit(4 * 2 ** 20);

export class PostgresFiles implements SharedFiles {
  constructor(private readonly db: Kysely<Tables>) {}

  async read(path: string): Promise<Buffer | null> {
    const { rows } = await sql<{ start: number; piece: Buffer }>`
      SELECT start, substring(bytes FROM start + 1 FOR ${PIECE_BYTES}) AS piece
      FROM files, generate_series(0, length(bytes), ${PIECE_BYTES}) AS start WHERE path = ${path}`.execute(this.db);
    rows.sort((one, other) => one.start - other.start);
    return rows.length === 0 ? null : Buffer.concat(rows.map(({ piece }) => piece));
  }

  async write(path: string, bytes: Uint8Array): Promise<void> {
    await sql`INSERT INTO files VALUES (${path}, ${bytes})
      ON CONFLICT (path) DO UPDATE SET bytes = excluded.bytes`.execute(this.db);
  }

  async remove(path: string): Promise<void> {
    await sql`DELETE FROM files WHERE path = ${path}`.execute(this.db);
  }

  async list(prefix: string): Promise<{ path: string; size: number }[]> {
    const { rows } = await sql<{ path: string; size: number }>`
      SELECT path, length(bytes) AS size FROM files WHERE starts_with(path, ${prefix}) ORDER BY path`.execute(this.db);
    return rows;
  }
}

export function originalsIn(files: SharedFiles): Originals {
  const pathOf = (version: string): string => `${ORIGINALS_FOLDER}/${version}.pdf`;
  async function read(version: string): Promise<Buffer | null> {
    const bytes = await files.read(pathOf(version));
    return bytes && sha256(bytes) === version ? bytes : null;
  }
  return {
    read,
    async keep(version, bytes) {
      if (!(await read(version))) await files.write(pathOf(version), bytes);
    },
    forget: (version) => files.remove(pathOf(version)),
  };
}
