import { createHmac } from "node:crypto";
import { OncoAgentError } from "../../domain/errors.js";
import type { StoredAccount } from "../../domain/stores/access-store.js";
import type { Records } from "../../domain/stores/records.js";
import { record } from "../auditing.js";
import type { Home } from "../home.js";
import { isPassword } from "./secrets.js";

/** What was typed for a name may be a password or a patient, so only an account's own name is recorded. */
export const NOBODY = "(unknown)";

function keyOf({ stores }: Home, kind: "name" | "address", value: string): string {
  return createHmac("sha256", stores.secret())
    .update(`attempts by ${kind} ${value.trim().toLowerCase()}`)
    .digest("hex");
}

export function forgetAttempts(home: Home, { access }: Records, name: string): Promise<void> {
  return access.clearAttempts(keyOf(home, "name", name));
}

/**
 * Null for a wrong password. An attempt is counted before it is tried, so that many at once gain nothing, and a
 * name that does not exist is counted like any other.
 */
export async function tryPassword<Result>(
  home: Home,
  { name, password, address }: { name: string; password: string; address?: string },
  ifRight: (records: Records, account: StoredAccount) => Promise<Result>,
): Promise<Result | null> {
  const { stores, settings } = home;
  const { attemptsByName, attemptsByAddress, attemptMinutes } = settings.access;
  const account = await stores.access.account(name.trim());
  const who = { name: account?.name ?? NOBODY, via: "password" as const };
  const from: Record<string, string> = address === undefined ? {} : { address };
  const byAddress = address === undefined ? null : keyOf(home, "address", address);
  const limits = [
    ...(byAddress ? [{ by: "address", key: byAddress, most: attemptsByAddress }] : []),
    { by: "name", key: keyOf(home, "name", name), most: attemptsByName },
  ];
  const isLimited = await stores.atomically(async (records) => {
    const [at, forgetBefore] = [new Date(), new Date(Date.now() - attemptMinutes * 60_000)];
    for (const { by, key, most } of limits) {
      const count = await records.access.countAttempt(key, at.toISOString(), forgetBefore.toISOString());
      // Only the first is recorded, or a stranger could fill the disk.
      if (count === most + 1) await record(records, who, "sign_in.limited", { detail: { by, ...from } });
      if (count > most) return true;
    }
    return false;
  });
  if (isLimited)
    throw new OncoAgentError(
      "too_many_attempts",
      `Too many attempts. Try again in ${Math.ceil(attemptMinutes)} minutes.`,
    );

  const isRight = await isPassword(password, account?.passwordHash);
  return stores.atomically(async (records) => {
    // The account may have changed while the hash was worked out.
    const now = isRight ? await records.access.account(who.name) : undefined;
    if (!now || now.disabled || now.passwordHash !== account?.passwordHash) {
      await record(records, who, "sign_in.failed", { detail: from });
      return null;
    }
    await forgetAttempts(home, records, name);
    if (byAddress) await records.access.uncountAttempt(byAddress);
    return ifRight(records, now);
  });
}
