import type { Kysely } from "kysely";
import type { AuditEntry } from "../../domain/access/audit.js";
import { linked } from "../../domain/stores/audit-chain.js";
import type { AuditEvent, AuditStore } from "../../domain/stores/audit-store.js";
import type { Tables } from "./tables.js";
import { inTransaction } from "./transaction.js";

/** A detail that was tampered with must still be read, for the chain to show where it breaks. */
function detailFrom(stored: string): AuditEntry["detail"] {
  try {
    const detail = JSON.parse(stored);
    return detail?.constructor === Object && JSON.stringify(detail) === stored ? detail : { unreadable: stored };
  } catch {
    return { unreadable: stored };
  }
}

function entryFrom({ detail, previous_hash, hash, ...row }: Tables["audit"]): AuditEntry {
  return { ...row, detail: detailFrom(detail), previousHash: previous_hash, hash };
}

export class SqlAuditStore implements AuditStore {
  constructor(private readonly db: Kysely<Tables>) {}

  append(event: AuditEvent): Promise<void> {
    return inTransaction(this.db, async (db) => {
      const [last] = await new SqlAuditStore(db).before(undefined, 1);
      const { previousHash, detail, ...entry } = linked(event, last);
      await db
        .insertInto("audit")
        .values({ ...entry, detail: JSON.stringify(detail), previous_hash: previousHash })
        .execute();
    });
  }

  async before(sequence: number | undefined, limit: number): Promise<AuditEntry[]> {
    const all = this.db.selectFrom("audit").selectAll().orderBy("sequence", "desc").limit(limit);
    return (await (sequence === undefined ? all : all.where("sequence", "<", sequence)).execute()).map(entryFrom);
  }

  async after(sequence: number | undefined, limit: number): Promise<AuditEntry[]> {
    const all = this.db.selectFrom("audit").selectAll().orderBy("sequence").limit(limit);
    return (await (sequence === undefined ? all : all.where("sequence", ">", sequence)).execute()).map(entryFrom);
  }

  async namesPatient(patient: string): Promise<boolean> {
    const found = await this.db
      .selectFrom("audit")
      .select("sequence")
      .where("patient", "=", patient)
      .limit(1)
      .execute();
    return found.length > 0;
  }
}
