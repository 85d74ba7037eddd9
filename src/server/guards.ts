import { isIP } from "node:net";
import type { MiddlewareHandler } from "hono";
import { secureHeaders } from "hono/secure-headers";
import type { ServerSettings } from "../app/settings/server.js";
import type { ValueStore } from "../domain/stores/value-store.js";
import { addressMatcher, clientAddress, isLoopback, unbracketed } from "./addresses.js";
import type { Env, RequestContext } from "./context.js";
import { ServerFault } from "./faults.js";
import { limiter } from "./rate-limit.js";

export const FIRST_ACCOUNT_MEND = "Add an account first, with `oncoagent accounts add`, or set server.oidc";

export function securityHeaders({ publicUrl }: ServerSettings): MiddlewareHandler {
  const self = ["'self'"];
  const none = ["'none'"];
  return secureHeaders({
    contentSecurityPolicy: { defaultSrc: self, baseUri: none, objectSrc: none, formAction: self, frameAncestors: none },
    strictTransportSecurity: publicUrl?.startsWith("https:") ? "max-age=31536000" : false,
    // Under `no-referrer`, some browsers send `Origin: null` even to the page's own server.
    referrerPolicy: "same-origin",
    xFrameOptions: "DENY",
    permissionsPolicy: { camera: [], microphone: [], geolocation: [] },
  });
}

/** A page of another site can reach this server under a name of its own (DNS rebinding), but not under an address. */
function checkHost(context: RequestContext, { publicUrl, host }: ServerSettings, peer: string): void {
  const { hostname } = new URL(context.req.url);
  if (context.var.isSoleUser) {
    // A proxy on this machine would bring the whole network in through loopback.
    const isProxied = ["forwarded", "x-forwarded-for", "x-real-ip"].some((name) => context.req.header(name));
    if (isLoopback(hostname) && isLoopback(peer) && !isProxied) return;
    throw new ServerFault("wrong_host", `Without accounts, only localhost is served. ${FIRST_ACCOUNT_MEND}.`);
  }
  const names = ["localhost", host.toLowerCase(), publicUrl && new URL(publicUrl).hostname];
  if (names.includes(hostname) || isIP(unbracketed(hostname)) !== 0) return;
  throw new ServerFault("wrong_host", "The server does not answer to that name. Set server.publicUrl to its address.");
}

/** Another site may link to a page, as a provider does after sign-in. It may do nothing else. */
function checkOrigin({ req, var: { origin } }: RequestContext): void {
  const isLink = req.method === "GET" && req.header("sec-fetch-mode") === "navigate" && !req.path.startsWith("/api/");
  const isOwnSite = ["same-origin", "none"].includes(req.header("sec-fetch-site") ?? "none");
  if (isLink || (isOwnSite && (req.header("origin") ?? origin) === origin)) return;
  throw new ServerFault("wrong_origin", "A request from another site is refused.");
}

/** These routes take no cookie, so a listed page gains nothing from its user's sign-in. */
function isFromHookClient({ req }: RequestContext, { cdsHooks }: ServerSettings): boolean {
  const isListed = cdsHooks?.browserOrigins.includes(req.header("origin") ?? "") ?? false;
  return isListed && /^\/cds-services(?:\/|$)/.test(req.path);
}

/** What every request passes but the two probes. */
export function guards(
  settings: ServerSettings,
  isSoleUser: () => Promise<boolean>,
  shared?: ValueStore,
): MiddlewareHandler<Env> {
  const isProxy = addressMatcher(settings.trustedProxies);
  const countAddress = limiter("address", settings.requestsPerMinute.address, shared);
  const publicUrl = settings.publicUrl === undefined ? undefined : new URL(settings.publicUrl);

  return async (context, next) => {
    const peer = context.env.incoming.socket.remoteAddress ?? "";
    const url = new URL(context.req.url);
    context.set("address", clientAddress(peer, context.req.header("x-forwarded-for"), isProxy));
    // A proxy may pass on the public name, with or without its port, or put this server's own address in its place.
    const isPublic = publicUrl && (url.hostname === publicUrl.hostname || context.var.address !== peer);
    context.set("origin", isPublic ? publicUrl.origin : url.origin);
    context.set("isSoleUser", await isSoleUser());
    checkHost(context, settings, peer);
    if (!isFromHookClient(context, settings)) checkOrigin(context);
    // Counted last, or any page in a user's browser could use up that user's allowance.
    await countAddress(context.var.address);
    await next();
  };
}
