import * as client from "openid-client";
import type { OidcSettings } from "../app/settings/server.js";
import type { SignIns } from "../app/types/site.js";
import { ROLES } from "../domain/access/access.js";
import { OncoAgentError } from "../domain/errors.js";
import { createGuardedFetch } from "../network/guarded-fetch.js";
import { isLoopback } from "./addresses.js";

const TIMEOUT_SECONDS = 10;

/** What the browser keeps between leaving for the provider and coming back. */
interface Attempt {
  state: string;
  nonce: string;
  verifier: string;
}

/** The site's OpenID Connect provider, by the authorization code flow with PKCE. */
export class Provider {
  readonly #secret: string;
  #discovery: Promise<client.Configuration> | undefined;

  constructor(
    private readonly settings: OidcSettings,
    env: NodeJS.ProcessEnv,
  ) {
    const { issuer, otherOrigins, clientSecretVariable } = settings;
    const isExposed = ({ protocol, hostname }: URL) => protocol === "http:" && !isLoopback(hostname);
    if ([issuer, ...otherOrigins].some((address) => isExposed(new URL(address))))
      throw new OncoAgentError("invalid_settings", "server.oidc: a provider on another machine must use https.");
    this.#secret = env[clientSecretVariable] ?? "";
    if (!this.#secret) {
      const message = `server.oidc: ${clientSecretVariable} is not set. Put the client's secret in that variable.`;
      throw new OncoAgentError("invalid_settings", message);
    }
  }

  async begin(redirectUri: string): Promise<{ address: string; attempt: Attempt }> {
    const [state, nonce, verifier] = [client.randomState(), client.randomNonce(), client.randomPKCECodeVerifier()];
    const { href } = client.buildAuthorizationUrl(await this.#configuration(), {
      redirect_uri: redirectUri,
      scope: this.settings.scope,
      state,
      nonce,
      code_challenge: await client.calculatePKCECodeChallenge(verifier),
      code_challenge_method: "S256",
    });
    return { address: href, attempt: { state, nonce, verifier } };
  }

  async identify(callback: URL, attempt: Attempt): Promise<Parameters<SignIns["withProvider"]>[0]> {
    const { nameClaim, groupsClaim, roles } = this.settings;
    const configuration = await this.#configuration();
    const tokens = await client.authorizationCodeGrant(configuration, callback, {
      expectedState: attempt.state,
      expectedNonce: attempt.nonce,
      pkceCodeVerifier: attempt.verifier,
    });
    const token = tokens.claims();
    if (!token) throw new OncoAgentError("not_signed_in", "The provider sent no ID token.");
    // In this flow a provider may keep the claims of a scope for its user info (OpenID Connect Core, 5.4).
    const needsInfo = !(nameClaim in token && groupsClaim in token) && configuration.serverMetadata().userinfo_endpoint;
    const info = needsInfo ? await client.fetchUserInfo(configuration, tokens.access_token, token.sub) : {};
    const { [nameClaim]: name, [groupsClaim]: groups }: Record<string, unknown> = { ...info, ...token };
    return {
      issuer: token.iss,
      subject: token.sub,
      name: typeof name === "string" && name ? name : token.sub,
      roles: ROLES.filter((role) => roles[role]?.some((group) => [groups].flat().includes(group))),
    };
  }

  /** Asked at the first sign-in, and again after a failure, so that a provider that is down stops nothing else. */
  #configuration(): Promise<client.Configuration> {
    const { issuer, clientId } = this.settings;
    const url = new URL(issuer);
    this.#discovery ??= client
      .discovery(url, clientId, undefined, client.ClientSecretBasic(this.#secret), {
        [client.customFetch]: (address, request) => this.#fetch(address, request),
        execute: [
          client.enableNonRepudiationChecks,
          ...(url.protocol === "http:" ? [client.allowInsecureRequests] : []),
        ],
        timeout: TIMEOUT_SECONDS,
      })
      .catch((error: unknown) => {
        this.#discovery = undefined;
        throw error;
      });
    return this.#discovery;
  }

  #fetch(address: string, { method, headers, body, signal }: client.CustomFetchOptions): Promise<Response> {
    const { issuer, otherOrigins, outsideSite } = this.settings;
    const endpoint = otherOrigins.find((origin) => origin === new URL(address).origin) ?? issuer;
    const request = { method: method === "POST" ? "POST" : "GET", headers, body: body?.toString(), signal } as const;
    return createGuardedFetch({ endpoint, outsideSite })(address, request);
  }
}
