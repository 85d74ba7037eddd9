import { randomBytes } from "node:crypto";
import { z } from "zod";
import type { Actor, ApiToken } from "../../domain/access/access.js";
import { DAY_MS } from "../../domain/day.js";
import { OncoAgentError } from "../../domain/errors.js";
import { sha256 } from "../../domain/sha256.js";
import type { Stores } from "../../storage/stores/stores.js";
import type { Rights } from "../access/rights.js";
import { newSecret } from "../access/secrets.js";
import { record } from "../auditing.js";
import { checked } from "../checked.js";
import type { Desk } from "../types/desk.js";

const MOST_TOKENS = 100;
/** The provider says who has left only at a sign-in, so its users' tokens cannot last. */
const MOST_DAYS_FROM_PROVIDER = 30;

const wishSchema = z.object({
  label: z
    .string()
    .trim()
    .regex(/^\P{C}{1,80}$/u, "give one line of up to 80 characters"),
  days: z.int().min(1).max(3650).optional(),
});

export async function createToken(
  stores: Stores,
  actor: Actor,
  wish: { account: string; label: string; days?: number | undefined },
): Promise<ApiToken & { secret: string }> {
  const { label, days: wished } = checked(wishSchema, wish, "The token");
  const secret = `oat_${newSecret()}`;
  return stores.atomically(async (records) => {
    const account = await records.access.account(wish.account);
    if (!account || account.disabled)
      throw new OncoAgentError("unknown_account", "A token needs an account that is not disabled.");
    if ((await records.access.tokens(account.name)).length >= MOST_TOKENS)
      throw new OncoAgentError("invalid_argument", `An account may have ${MOST_TOKENS} tokens. Revoke one first.`);
    const days =
      account.identity === null ? wished : Math.min(wished ?? Number.POSITIVE_INFINITY, MOST_DAYS_FROM_PROVIDER);
    const token = {
      id: randomBytes(6).toString("hex"),
      account: account.name,
      label,
      createdAt: new Date().toISOString(),
      expiresAt: days === undefined ? null : new Date(Date.now() + days * DAY_MS).toISOString(),
    };
    await records.access.addToken(token, sha256(secret));
    await record(records, actor, "token.created", { subject: token.id, detail: { account: account.name } });
    return { ...token, secret };
  });
}

/** Among one account's tokens, or everybody's. */
export function revokeToken(stores: Stores, actor: Actor, id: string, account?: string): Promise<void> {
  return stores.atomically(async (records) => {
    const token = (await records.access.tokens(account)).find((stored) => stored.id === id);
    if (!token) throw new OncoAgentError("unknown_token", "There is no such token.");
    await records.access.removeToken(id);
    await record(records, actor, "token.revoked", { subject: id, detail: { account: token.account } });
  });
}

export function tokenDesk(stores: Stores, rights: Rights): Pick<Desk, "tokens" | "createToken" | "revokeToken"> {
  return {
    tokens: async () => stores.access.tokens((await rights.actor()).name),
    async createToken(label, days) {
      const actor = await rights.withRole("createToken");
      // A stolen token could otherwise outlive its own end.
      if (actor.via === "token")
        throw await rights.refusal(
          "createToken",
          new OncoAgentError("forbidden", "A token cannot make another. Sign in first."),
        );
      return createToken(stores, actor, { account: actor.name, label, days });
    },
    async revokeToken(id) {
      const actor = await rights.actor();
      await revokeToken(stores, actor, id, actor.name);
    },
  };
}
