import { z } from "zod";
import { type Account, type Actor, ROLES } from "../../domain/access/access.js";
import { OncoAgentError } from "../../domain/errors.js";
import type { StoredAccount } from "../../domain/stores/access-store.js";
import { forgetAttempts, tryPassword } from "../access/attempts.js";
import type { Rights } from "../access/rights.js";
import { hashOfNewPassword } from "../access/secrets.js";
import { record } from "../auditing.js";
import { checked } from "../checked.js";
import type { Home } from "../home.js";
import type { Desk } from "../types/desk.js";

/** ASCII alone, so that no name can pass for another. */
const nameSchema = z
  .string()
  .regex(
    /^[a-z0-9][a-z0-9._@-]{0,63}$/i,
    "give up to 64 ASCII letters, digits and . _ @ -, starting with a letter or digit",
  );
const rolesSchema = z
  .array(z.string())
  .refine(
    (given) => given.length > 0 && given.every((name) => ROLES.some((role) => role === name)),
    `give one or more of ${ROLES.join(", ")}, and no other`,
  )
  .transform((given) => ROLES.filter((role) => given.includes(role)));
const changeSchema = z
  .strictObject({ roles: rolesSchema, password: z.string(), disabled: z.boolean() })
  .partial()
  .refine((change) => Object.values(change).some((value) => value !== undefined), "it changes nothing");

function shown({ name, roles, identity, disabled, createdAt }: StoredAccount): Account {
  return { name, roles, source: identity === null ? "local" : "oidc", disabled, createdAt };
}

const administers = ({ roles, disabled }: StoredAccount): boolean => roles.includes("admin") && !disabled;

type Calls = "accounts" | "addAccount" | "changeAccount" | "changePassword";

export function accountDesk(home: Home, rights: Rights): Pick<Desk, Calls> {
  const { stores } = home;

  async function change(actor: Actor, name: string, { roles, password, disabled }: z.infer<typeof changeSchema>) {
    const passwordHash = password === undefined ? undefined : await hashOfNewPassword(password, name);
    return stores.atomically(async (records) => {
      const before = await records.access.account(name);
      if (!before) throw new OncoAgentError("unknown_account", "There is no such account.");
      if (before.identity !== null && (roles || passwordHash))
        throw new OncoAgentError("invalid_argument", "The identity provider keeps that account's roles and password.");
      const after = {
        ...before,
        roles: roles ?? before.roles,
        passwordHash: passwordHash ?? before.passwordHash,
        disabled: disabled ?? before.disabled,
      };
      await records.access.updateAccount(after);
      if (administers(before) && !(await records.access.accounts()).some(administers))
        throw new OncoAgentError("invalid_argument", "That is the last admin. Make another account an admin first.");
      if (passwordHash || disabled) await records.access.endSignIns({ account: after.name });
      if (passwordHash) await forgetAttempts(home, records, after.name);
      const detail = { roles: after.roles.join(), disabled: after.disabled, newPassword: passwordHash !== undefined };
      await record(records, actor, "account.changed", { subject: after.name, detail });
      return shown(after);
    });
  }

  return {
    async accounts() {
      await rights.withRole("accounts", ["admin"]);
      return (await stores.access.accounts()).map(shown);
    },

    async addAccount(name, roles, password) {
      const actor = await rights.withRole("addAccount", ["admin"]);
      const account = {
        name: checked(nameSchema, name, "The name"),
        roles: checked(rolesSchema, roles, "The roles"),
        passwordHash: await hashOfNewPassword(password, name),
        identity: null,
        disabled: false,
        createdAt: new Date().toISOString(),
      };
      await stores.atomically(async (records) => {
        // The sole user's rights end with this account. The command line's never do.
        if (actor.via === "loopback" && !administers(account) && !(await records.access.hasAccounts()))
          throw new OncoAgentError(
            "invalid_argument",
            "The first account must be an admin, or nobody could add the next.",
          );
        if (!(await records.access.addAccount(account)))
          throw new OncoAgentError("invalid_argument", "That name is taken.");
        await record(records, actor, "account.added", { subject: name, detail: { roles: account.roles.join() } });
      });
      return shown(account);
    },

    async changeAccount(name, given) {
      const actor = await rights.withRole("changeAccount", ["admin"]);
      return change(actor, name, checked(changeSchema, given, "The change"));
    },

    async changePassword(current, next) {
      const actor = await rights.actor();
      if (!(await stores.access.account(actor.name))?.passwordHash)
        throw new OncoAgentError("invalid_argument", "You have no password here to change.");
      if (!(await tryPassword(home, { name: actor.name, password: current }, async () => true)))
        throw new OncoAgentError("invalid_argument", "The current password is wrong.");
      await change(actor, actor.name, { password: next });
    },
  };
}
