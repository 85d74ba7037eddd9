import { z } from "zod";
import { type Account, type Actor, type ApiToken, ROLES } from "../../domain/access/access.js";
import type { AuditEntry, AuditVerdict } from "../../domain/access/audit.js";
import { describing } from "./describing.js";

export const rolesSchema = z.array(z.enum(ROLES, `must be one of ${ROLES.join(", ")}`));
const viaSchema = z.enum(["command", "loopback", "password", "token", "oidc"]);

/** The desk says what a name or a password must be. These only bound the work of refusing one. */
export const nameSchema = z.string().max(256);
export const passwordSchema = z.string().max(1024);

export const actorSchema = describing<Actor>()(
  "Actor",
  z.object({ name: z.string(), roles: rolesSchema, via: viaSchema }),
);

export const accountSchema = describing<Account>()(
  "Account",
  z.object({
    name: z.string(),
    roles: rolesSchema,
    source: z.enum(["local", "oidc"]),
    disabled: z.boolean(),
    createdAt: z.string(),
  }),
);

export const tokenSchema = describing<ApiToken>()(
  "ApiToken",
  z.object({
    id: z.string(),
    account: z.string(),
    label: z.string(),
    createdAt: z.string(),
    expiresAt: z.string().nullable(),
  }),
);

export const auditEntrySchema = describing<AuditEntry>()(
  "AuditEntry",
  z.object({
    sequence: z.int(),
    at: z.string(),
    actor: z.string(),
    via: viaSchema,
    action: z.string(),
    patient: z.string().nullable(),
    subject: z.string().nullable(),
    detail: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
    previousHash: z.string(),
    hash: z.string(),
  }),
);

export const auditVerdictSchema = describing<AuditVerdict>()(
  "AuditVerdict",
  z.object({ isWhole: z.boolean(), entries: z.int(), head: z.string().nullable(), fault: z.string().nullable() }),
);
