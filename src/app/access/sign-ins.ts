import type { Actor } from "../../domain/access/access.js";
import { OncoAgentError } from "../../domain/errors.js";
import { sha256 } from "../../domain/sha256.js";
import type { StoredAccount } from "../../domain/stores/access-store.js";
import type { Records } from "../../domain/stores/records.js";
import { type About, record } from "../auditing.js";
import type { Home } from "../home.js";
import type { SignIn, SignIns } from "../types/site.js";
import { NOBODY, tryPassword } from "./attempts.js";
import { accountFor } from "./provider-accounts.js";
import { newSecret } from "./secrets.js";

/** Activity is written down this many times in an idle period, and not at every request. */
const TOUCHES = 100;

const ago = (milliseconds: number): string => new Date(Date.now() - milliseconds).toISOString();

function actorFrom({ name, roles, identity }: StoredAccount): Actor {
  return { name, roles, via: identity === null ? "password" : "oidc" };
}

export function createSignIns(home: Home): SignIns {
  const { stores } = home;
  const { access } = stores;
  const idle = home.settings.access.idleMinutes * 60_000;
  const longest = home.settings.access.signInHours * 3_600_000;

  async function start(records: Records, account: StoredAccount, about?: About): Promise<SignIn> {
    const [secret, actor] = [newSecret(), actorFrom(account)];
    await records.access.endSignIns({ startedBefore: ago(longest) });
    await records.access.addSignIn(sha256(secret), account.name, ago(0));
    await record(records, actor, "sign_in.succeeded", about);
    return { secret, actor };
  }

  return {
    hasAccounts: () => access.hasAccounts(),

    async withPassword(name, password, address) {
      const signIn = await tryPassword(home, { name, password, address }, (records, account) =>
        start(records, account, { detail: { address } }),
      );
      if (!signIn) throw new OncoAgentError("not_signed_in", "The name or the password is wrong.");
      return signIn;
    },

    async withProvider(identity) {
      const result = await stores.atomically(async (records) => {
        const account = await accountFor(records, identity, home.operator.name);
        if (account && !account.disabled && account.roles.length > 0) return start(records, account);
        const fault = account?.disabled
          ? new OncoAgentError("not_signed_in", "This account is disabled.")
          : new OncoAgentError("forbidden", "None of your groups has a role here.");
        if (account) await records.access.endSignIns({ account: account.name });
        await record(records, { name: account?.name ?? NOBODY, via: "oidc" }, "sign_in.failed", {
          detail: { code: fault.code },
        });
        return fault;
      });
      if (result instanceof OncoAgentError) throw result;
      return result;
    },

    async actorOf(secret, { isActivity }) {
      const hash = sha256(secret);
      const signIn = await access.signIn(hash);
      if (!signIn || signIn.activeAt <= ago(idle) || signIn.startedAt <= ago(longest)) return null;
      const account = await access.account(signIn.account);
      if (!account || account.disabled) return null;
      if (isActivity && signIn.activeAt < ago(idle / TOUCHES)) await access.touchSignIn(hash, ago(0));
      return actorFrom(account);
    },

    async actorOfToken(secret) {
      const token = await access.token(sha256(secret));
      if (!token || (token.expiresAt !== null && token.expiresAt <= ago(0))) return null;
      const account = await access.account(token.account);
      return account && !account.disabled ? { ...actorFrom(account), via: "token" } : null;
    },

    signOut: (secret) =>
      stores.atomically(async (records) => {
        const hash = sha256(secret);
        const signIn = await records.access.signIn(hash);
        const account = signIn && (await records.access.account(signIn.account));
        if (!account) return;
        await records.access.endSignIns({ hash });
        await record(records, actorFrom(account), "sign_in.ended");
      }),
  };
}
