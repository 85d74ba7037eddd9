import { ROLES } from "../../domain/access/access.js";
import type { StoredAccount } from "../../domain/stores/access-store.js";
import type { Records } from "../../domain/stores/records.js";
import { record } from "../auditing.js";
import type { SignIns } from "../types/site.js";

type Identity = Parameters<SignIns["withProvider"]>[0];

/** A user may choose their name at the provider, so it gives no right here: one that is in use gets a number. */
async function freeName({ access, threads }: Records, wished: string, operator: string): Promise<string> {
  const ascii = wished
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/[^\w.@-]+/g, ".");
  const stem = ascii.replace(/^[^a-z0-9]+|\.+$/gi, "").slice(0, 58) || "user";
  for (let number = 1; ; number += 1) {
    const name = number === 1 ? stem : `${stem}-${number}`;
    const isTaken =
      name.toLowerCase() === operator.toLowerCase() || (await access.account(name)) || (await threads.knowsName(name));
    if (!isTaken) return name;
  }
}

/** The identity's account, with the roles that the provider gives it now. A stranger without a role gets none. */
export async function accountFor(
  records: Records,
  given: Identity,
  operator: string,
): Promise<StoredAccount | undefined> {
  const identity = JSON.stringify([given.issuer, given.subject]);
  const roles = ROLES.filter((role) => given.roles.includes(role));
  const known = await records.access.accountOfIdentity(identity);
  if (known ? known.roles.join() === roles.join() : roles.length === 0) return known;
  const account = known
    ? { ...known, roles }
    : {
        name: await freeName(records, given.name, operator),
        roles,
        identity,
        passwordHash: null,
        disabled: false,
        createdAt: new Date().toISOString(),
      };
  await (known ? records.access.updateAccount(account) : records.access.addAccount(account));
  const about = { subject: account.name, detail: { roles: roles.join() } };
  await record(records, { name: account.name, via: "oidc" }, known ? "account.changed" : "account.added", about);
  return account;
}
