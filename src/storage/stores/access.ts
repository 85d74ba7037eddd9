import { type Kysely, type RawBuilder, type SqlBool, sql } from "kysely";
import type { ApiToken, Role } from "../../domain/access/access.js";
import type { AccessStore, StoredAccount, StoredSignIn } from "../../domain/stores/access-store.js";
import type { Tables } from "./tables.js";
import { inTransaction } from "./transaction.js";

const TOKEN = ["id", "account", "label", "created_at as createdAt", "expires_at as expiresAt"] as const;

/** In any case of the letters A to Z, which are all that `lower` changes in either database's columns. */
export function isNamed(column: string, name: string): RawBuilder<SqlBool> {
  return sql`lower(${sql.ref(column)}) = ${name.replace(/[A-Z]/g, (letter) => letter.toLowerCase())}`;
}

function accountFrom({
  name,
  roles,
  password_hash,
  identity,
  disabled,
  created_at,
}: Tables["accounts"]): StoredAccount {
  return {
    name,
    roles: JSON.parse(roles) as Role[],
    passwordHash: password_hash,
    identity,
    disabled: disabled === 1,
    createdAt: created_at,
  };
}

function changeable({ roles, passwordHash, disabled }: StoredAccount) {
  return { roles: JSON.stringify(roles), password_hash: passwordHash, disabled: Number(disabled) };
}

export class SqlAccessStore implements AccessStore {
  constructor(private readonly db: Kysely<Tables>) {}

  async hasAccounts(): Promise<boolean> {
    return (await this.db.selectFrom("accounts").select("name").limit(1).execute()).length > 0;
  }

  async accounts(): Promise<StoredAccount[]> {
    return (await this.db.selectFrom("accounts").selectAll().orderBy(sql`lower(name)`).execute()).map(accountFrom);
  }

  account(name: string): Promise<StoredAccount | undefined> {
    return this.accountWhere(isNamed("name", name));
  }

  accountOfIdentity(identity: string): Promise<StoredAccount | undefined> {
    return this.accountWhere(sql`identity = ${identity}`);
  }

  async addAccount(account: StoredAccount): Promise<boolean> {
    const { name, identity, createdAt } = account;
    const { numInsertedOrUpdatedRows } = await this.db
      .insertInto("accounts")
      .values({ name, identity, created_at: createdAt, ...changeable(account) })
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirstOrThrow();
    return numInsertedOrUpdatedRows === 1n;
  }

  async updateAccount(account: StoredAccount): Promise<void> {
    await this.db.updateTable("accounts").set(changeable(account)).where(isNamed("name", account.name)).execute();
  }

  async addToken({ id, account, label, createdAt, expiresAt }: ApiToken, hash: string): Promise<void> {
    await this.db
      .insertInto("tokens")
      .values({ id, hash, account, label, created_at: createdAt, expires_at: expiresAt })
      .execute();
  }

  token(hash: string): Promise<ApiToken | undefined> {
    return this.db.selectFrom("tokens").select(TOKEN).where("hash", "=", hash).executeTakeFirst();
  }

  tokens(account?: string): Promise<ApiToken[]> {
    const all = this.db.selectFrom("tokens").select(TOKEN).orderBy(sql`rowid`);
    return (account === undefined ? all : all.where("account", "=", account)).execute();
  }

  async removeToken(id: string): Promise<void> {
    await this.db.deleteFrom("tokens").where("id", "=", id).execute();
  }

  async addSignIn(hash: string, account: string, at: string): Promise<void> {
    await this.db.insertInto("sign_ins").values({ hash, account, started_at: at, active_at: at }).execute();
  }

  signIn(hash: string): Promise<StoredSignIn | undefined> {
    return this.db
      .selectFrom("sign_ins")
      .select(["account", "started_at as startedAt", "active_at as activeAt"])
      .where("hash", "=", hash)
      .executeTakeFirst();
  }

  async touchSignIn(hash: string, at: string): Promise<void> {
    await this.db.updateTable("sign_ins").set({ active_at: at }).where("hash", "=", hash).execute();
  }

  async endSignIns(which: Parameters<AccessStore["endSignIns"]>[0]): Promise<void> {
    const all = this.db.deleteFrom("sign_ins");
    if ("hash" in which) await all.where("hash", "=", which.hash).execute();
    else if ("account" in which) await all.where("account", "=", which.account).execute();
    else await all.where("started_at", "<", which.startedBefore).execute();
  }

  countAttempt(key: string, at: string, forgetBefore: string): Promise<number> {
    return inTransaction(this.db, async (db) => {
      await db.deleteFrom("attempts").where("since", "<", forgetBefore).execute();
      const { count } = await db
        .insertInto("attempts")
        .values({ key, count: 1, since: at })
        .onConflict((conflict) => conflict.column("key").doUpdateSet({ count: sql`attempts.count + 1` }))
        .returning("count")
        .executeTakeFirstOrThrow();
      return count;
    });
  }

  async uncountAttempt(key: string): Promise<void> {
    await this.db
      .updateTable("attempts")
      .set({ count: sql`count - 1` })
      .where("key", "=", key)
      .where("count", ">", 0)
      .execute();
  }

  async clearAttempts(key: string): Promise<void> {
    await this.db.deleteFrom("attempts").where("key", "=", key).execute();
  }

  private async accountWhere(condition: RawBuilder<SqlBool>): Promise<StoredAccount | undefined> {
    const row = await this.db.selectFrom("accounts").selectAll().where(condition).executeTakeFirst();
    return row && accountFrom(row);
  }
}
