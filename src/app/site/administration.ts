import type { ApiToken } from "../../domain/access/access.js";
import type { AuditEntry } from "../../domain/access/audit.js";
import { OncoAgentError } from "../../domain/errors.js";
import { entriesAfter } from "../../domain/stores/audit-chain.js";
import { Rights } from "../access/rights.js";
import { record } from "../auditing.js";
import { deleteExpired } from "../deletion.js";
import { Home } from "../home.js";
import type { Desk } from "../types/desk.js";
import type { OpenOptions } from "../types/public.js";
import { accountDesk } from "./account-desk.js";
import { auditDesk } from "./audit-desk.js";
import { createToken, revokeToken } from "./token-desk.js";

/** What the operator does from the command line, for any account. It loads no model. */
export interface Administration extends Pick<Desk, "accounts" | "addAccount" | "changeAccount" | "verifyAudit"> {
  tokens(): Promise<ApiToken[]>;
  createToken(account: string, label: string, days?: number): Promise<ApiToken & { secret: string }>;
  revokeToken(id: string): Promise<void>;
  /** Oldest first. The export is itself recorded, before the first entry is given. */
  exportAudit(format: string): AsyncIterable<AuditEntry>;
  applyRetention(): Promise<number>;
  close(): Promise<void>;
}

export async function openAdministration(options: OpenOptions = {}): Promise<Administration> {
  const home = await Home.open(options);
  const { stores, operator, settings } = home;
  const rights = new Rights(stores, operator);
  return {
    ...accountDesk(home, rights),
    ...auditDesk(stores, rights),
    tokens: () => stores.access.tokens(),
    createToken: (account, label, days) => createToken(stores, operator, { account, label, days }),
    revokeToken: (id) => revokeToken(stores, operator, id),
    async *exportAudit(format) {
      await record(stores, operator, "audit.exported", { detail: { format } });
      yield* entriesAfter(stores.audit);
    },
    async applyRetention() {
      const { days } = settings.retention;
      if (days !== null) return deleteExpired(stores, operator, days);
      throw new OncoAgentError(
        "invalid_settings",
        "There is no retention period. Set retention.days in settings.json.",
      );
    },
    close: () => home.close(),
  };
}
