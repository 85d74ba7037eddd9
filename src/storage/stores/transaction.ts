import type { Kysely } from "kysely";
import { unknownPatient } from "../../domain/stores/consultation-store.js";
import type { Tables } from "./tables.js";

/** Runs in the transaction that `db` is, or else in a new one. In either database, no other transaction runs meanwhile. */
export function inTransaction<Result>(
  db: Kysely<Tables>,
  work: (db: Kysely<Tables>) => Promise<Result>,
): Promise<Result> {
  return db.isTransaction ? work(db) : db.transaction().execute(work);
}

/** A transaction during which the thread stays. Fails with `unknown_patient` if it is gone. */
export function inThread<Result>(
  db: Kysely<Tables>,
  patient: string,
  work: (db: Kysely<Tables>) => Promise<Result>,
): Promise<Result> {
  return inTransaction(db, async (transaction) => {
    const thread = await transaction.selectFrom("patients").select("id").where("id", "=", patient).executeTakeFirst();
    if (!thread) throw unknownPatient();
    return work(transaction);
  });
}
