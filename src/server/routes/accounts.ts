import { z } from "zod";
import { ROLES } from "../../domain/access/access.js";
import type { Api } from "../api.js";
import {
  accountSchema,
  auditEntrySchema,
  auditVerdictSchema,
  nameSchema,
  passwordSchema,
  rolesSchema,
  tokenSchema,
} from "../schemas/access.js";

import type { Services } from "../services.js";

const ADMIN = ["admin"] as const;

export function addAccountRoutes(api: Api, { workload }: Services): void {
  api.add(
    {
      name: "listTokens",
      route: "GET /api/v1/tokens",
      summary: "One's own tokens",
      access: ROLES,
      reply: z.array(tokenSchema),
    },
    ({ desk }) => desk.tokens(),
  );
  api.add(
    {
      name: "createToken",
      route: "POST /api/v1/tokens",
      summary: "Make a token, whose secret is shown this once. A token cannot make another",
      access: ROLES,
      body: z.strictObject({ label: nameSchema, days: z.int().min(1).optional() }),
      reply: z.object({ ...tokenSchema.shape, secret: z.string() }),
      status: 201,
    },
    ({ desk, body }) => desk.createToken(body.label, body.days),
  );
  api.add(
    { name: "revokeToken", route: "DELETE /api/v1/tokens/{id}", summary: "Revoke a token", access: ROLES },
    ({ desk, params }) => desk.revokeToken(params.id),
  );
  api.add(
    {
      name: "listAccounts",
      route: "GET /api/v1/accounts",
      summary: "The accounts",
      access: ADMIN,
      reply: z.array(accountSchema),
    },
    ({ desk }) => desk.accounts(),
  );
  api.add(
    {
      name: "addAccount",
      route: "POST /api/v1/accounts",
      summary: "Add a local account",
      access: ADMIN,
      body: z.strictObject({ name: nameSchema, roles: rolesSchema, password: passwordSchema }),
      reply: accountSchema,
      status: 201,
    },
    ({ desk, body }) => desk.addAccount(body.name, body.roles, body.password),
  );
  api.add(
    {
      name: "changeAccount",
      route: "PATCH /api/v1/accounts/{name}",
      summary: "Change an account's roles or password, or disable it",
      access: ADMIN,
      body: z.strictObject({ roles: rolesSchema, password: passwordSchema, disabled: z.boolean() }).partial(),
      reply: accountSchema,
    },
    ({ desk, params, body }) => desk.changeAccount(params.name, body),
  );
  api.add(
    {
      name: "listAudit",
      route: "GET /api/v1/audit",
      summary: "The audit record, newest first",
      access: ADMIN,
      query: z.object({
        before: z.coerce.number().int().min(1).optional(),
        limit: z.coerce.number().int().min(1).max(1000).default(100),
      }),
      reply: z.array(auditEntrySchema),
    },
    ({ desk, query }) => desk.audit(query),
  );
  api.add(
    {
      name: "verifyAudit",
      route: "GET /api/v1/audit/verify",
      summary: "Whether the audit chain is whole, and still holds a head that was kept elsewhere",
      access: ADMIN,
      query: z.object({ head: z.string().max(128).optional() }),
      reply: auditVerdictSchema,
    },
    ({ actor, query }) => workload.run(actor, "verifyAudit", [query.head]),
  );
}
