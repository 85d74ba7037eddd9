import { z } from "zod";
import { isPlainAddress } from "../../models/settings.js";

const addressSchema = z
  .string()
  .refine(isPlainAddress, "must be an http or https address, without a password or a query");

export const keySetSchema = z.object({
  keys: z
    .array(
      z.looseObject({ kty: z.enum(["EC", "RSA", "OKP"]), d: z.never("must be left out: it is private").optional() }),
    )
    .min(1),
});

export const hookClientSchema = z
  .strictObject({
    /** It signs the client's feedback. */
    name: z.string().regex(/^[\w.@-]{1,60}$/, "must be up to 60 letters, digits and . _ @ -"),
    issuer: z.string().min(1),
    jwks: keySetSchema.optional(),
    jwksFile: z.string().min(1).optional(),
    jwksUrl: addressSchema.optional(),
    /** The base addresses from which what the client did not prefetch may be read. */
    fhirServers: z.array(addressSchema).default([]),
    outsideSite: z.boolean().optional(),
  })
  .refine(
    ({ jwks, jwksFile, jwksUrl }) => [jwks, jwksFile, jwksUrl].filter(Boolean).length === 1,
    "must have one of jwks, jwksFile and jwksUrl",
  );

export type HookClient = z.infer<typeof hookClientSchema>;
