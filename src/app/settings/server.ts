import { z } from "zod";
import { ROLES } from "../../domain/access/access.js";
import { isPlainAddress } from "../../models/settings.js";
import { hookClientSchema } from "./hooks.js";

const originSchema = z
  .string()
  .refine(
    (address) => isPlainAddress(address) && new URL(address).pathname === "/",
    "must be an http or https address without a path",
  )
  .transform((address) => new URL(address).origin);

const oidcSchema = z.strictObject({
  issuer: z.string().refine(isPlainAddress, "must be an http or https address, without a password or a query"),
  clientId: z.string().min(1),
  /** The name of the environment variable that holds the secret, so that no settings file does. */
  clientSecretVariable: z.string().regex(/^[A-Za-z_]\w*$/, "must be the name of an environment variable"),
  scope: z.string().default("openid profile groups"),
  nameClaim: z.string().min(1).default("preferred_username"),
  groupsClaim: z.string().min(1).default("groups"),
  /** The provider's groups that give each role. */
  roles: z
    .partialRecord(z.enum(ROLES), z.array(z.string().min(1)))
    .refine((roles) => Object.values(roles).flat().length > 0, "must give a role to at least one group"),
  /** Where the provider keeps its token endpoint, keys or user info, if not at the issuer's own origin. */
  otherOrigins: z.array(originSchema).default([]),
  outsideSite: z.boolean().optional(),
});

const cdsHooksSchema = z.strictObject({
  clients: z
    .array(hookClientSchema)
    .min(1)
    .refine((all) => new Set(all.map(({ issuer }) => issuer)).size === all.length, "must each have another issuer"),
  /** Of the clients that call from a browser. */
  browserOrigins: z.array(originSchema).default([]),
});

export const serverSettingsSchema = z.strictObject({
  host: z.string().min(1).default("127.0.0.1"),
  port: z.int().min(0).max(65_535).default(8420),
  /** The address in the users' browsers. */
  publicUrl: originSchema.optional(),
  /** Those whose X-Forwarded-For is believed. */
  trustedProxies: z
    .array(z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()], "must be an address or a CIDR range"))
    .default([]),
  /** Consultations at once. The default depends on whether they wait for a language model. */
  concurrency: z.int().min(1).max(256).optional(),
  queue: z.int().min(0).default(32),
  queuePerUser: z.int().min(0).default(8),
  // A whole ward may stand behind one address.
  requestsPerMinute: z
    .strictObject({ user: z.int().min(1).default(1200), address: z.int().min(1).default(12_000) })
    .prefault({}),
  // Under the 30 s after which Kubernetes kills a process that it has asked to stop.
  drainSeconds: z.number().min(0).max(3600).default(20),
  logLevel: z.enum(["debug", "info", "warn", "error", "silent"]).default("info"),
  oidc: oidcSchema.optional(),
  cdsHooks: cdsHooksSchema.optional(),
});

export type ServerSettings = z.infer<typeof serverSettingsSchema>;
export type OidcSettings = z.infer<typeof oidcSchema>;
