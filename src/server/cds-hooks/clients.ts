import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import * as jose from "jose";
import { type HookClient, keySetSchema } from "../../app/settings/hooks.js";
import { OncoAgentError } from "../../domain/errors.js";
import { sha256 } from "../../domain/sha256.js";
import type { ValueStore } from "../../domain/stores/value-store.js";
import { createGuardedFetch } from "../../network/guarded-fetch.js";
import { isLoopback } from "../addresses.js";
import { ServerFault } from "../faults.js";

/** The specification forbids `none` and the symmetric ones, and recommends ES384 and RS384. */
const ALGORITHMS = ["ES256", "ES384", "ES512", "RS256", "RS384", "RS512", "PS256", "PS384", "PS512", "EdDSA"];
/** A JWT is made for one call. Its age is bounded so that its id need not be kept for longer. */
const SECONDS = { oldest: 600, clocksDiffer: 60 };

function invalid({ name }: HookClient, problem: string): OncoAgentError {
  return new OncoAgentError("invalid_settings", `server.cdsHooks, the client ${name}: ${problem}.`);
}

/** Only the operator says where the keys are. A JWT's own `jku` is never read. */
function keysOf(client: HookClient, home: string): jose.JWTVerifyGetKey {
  const { jwks, jwksFile = "", jwksUrl, fhirServers, outsideSite } = client;
  const addresses = [...fhirServers, ...(jwksUrl ? [jwksUrl] : [])].map((address) => new URL(address));
  if (addresses.some(({ protocol, hostname }) => protocol === "http:" && !isLoopback(hostname)))
    throw invalid(client, "an address on another machine must use https");
  if (jwksUrl) {
    const fetch = createGuardedFetch({ endpoint: jwksUrl, outsideSite });
    return jose.createRemoteJWKSet(new URL(jwksUrl), {
      [jose.customFetch]: (url, { signal }) => fetch(url, { signal }),
    });
  }
  try {
    const written = jwks ?? JSON.parse(new TextDecoder().decode(readFileSync(resolve(home, jwksFile))));
    return jose.createLocalJWKSet(keySetSchema.parse(written));
  } catch {
    throw invalid(client, 'its jwksFile cannot be read as { "keys": [...] }, with public keys alone');
  }
}

function refusal(cause: string): ServerFault {
  return new ServerFault("not_signed_in", `The JWT is refused: ${cause}.`);
}

/** It names a claim, and never a claim's value. */
function causeOf(error: unknown): string {
  const { JWTExpired, JWTClaimValidationFailed, JOSEAlgNotAllowed, JWKSNoMatchingKey } = jose.errors;
  if (error instanceof JWTExpired) return "it has expired";
  if (error instanceof JWTClaimValidationFailed) return `its "${error.claim}" is missing or wrong`;
  if (error instanceof JOSEAlgNotAllowed) return "its algorithm is not an asymmetric one";
  if (error instanceof JWKSNoMatchingKey) return "its issuer has no such key";
  if (error instanceof jose.errors.JWSSignatureVerificationFailed) return "its signature is wrong";
  return "it is malformed, or its issuer's keys cannot be had";
}

/** The record systems that may call, each known by the JWT that it signs for every request. */
export class HookClients {
  readonly #byIssuer: Map<string | undefined, { client: HookClient; keys: jose.JWTVerifyGetKey }>;

  constructor(
    clients: readonly HookClient[],
    home: string,
    private readonly values: ValueStore,
  ) {
    this.#byIssuer = new Map(clients.map((client) => [client.issuer, { client, keys: keysOf(client, home) }]));
  }

  async identify(authorization: string | undefined, endpoint: string): Promise<HookClient> {
    const [, token] = /^Bearer +(\S+)$/i.exec(authorization ?? "") ?? [];
    if (!token) throw new ServerFault("not_signed_in", "Send the client's JWT as a bearer token.");
    const { client, jti } = await this.#verified(token, endpoint).catch((error: unknown) => {
      throw error instanceof ServerFault ? error : refusal(causeOf(error));
    });
    const key = sha256(JSON.stringify([client.issuer, jti]));
    const expiresAt = new Date(Date.now() + (SECONDS.oldest + 2 * SECONDS.clocksDiffer) * 1000);
    if (await this.values.putIfAbsent("hook-jwt", key, true, { expiresAt })) return client;
    throw refusal("it was used before");
  }

  async #verified(token: string, endpoint: string): Promise<{ client: HookClient; jti: string | undefined }> {
    const known = this.#byIssuer.get(jose.decodeJwt(token).iss);
    if (!known) throw refusal("its issuer is not listed");
    const { payload } = await jose.jwtVerify(token, known.keys, {
      algorithms: ALGORITHMS,
      audience: endpoint,
      typ: "JWT",
      requiredClaims: ["exp", "iat", "jti"],
      maxTokenAge: SECONDS.oldest,
      clockTolerance: SECONDS.clocksDiffer,
    });
    return { client: known.client, jti: payload.jti };
  }
}
