import { OncoAgentError } from "../domain/errors.js";
import { isOnSite, type Resolver, systemResolver } from "./site.js";

/** The two reasons to make a request. Of each address, only the origin counts. */
type Allowance =
  /** The operator configured it, and it may be sent redacted case text. Outside the site, only if its setting says so. */
  | { endpoint: string; outsideSite?: boolean | undefined }
  /** It was announced, and sends no body. It may be redirected, as a hub sends large files from its storage, unless `sameOrigin`. */
  | { download: string; sameOrigin?: boolean };

export interface GuardedRequest {
  method?: "GET" | "HEAD" | "POST";
  /** Sent to the origin that was asked, and to no other. */
  headers?: Record<string, string>;
  body?: string;
  signal?: AbortSignal;
  /** Given the headers of each response, those of redirects first. */
  onHeaders?: (headers: Headers) => void;
  /** Called before a redirect is followed, which it stops by throwing. */
  onRedirect?: (target: URL) => void;
}

export type GuardedFetch = (address: string, request?: GuardedRequest) => Promise<Response>;

const REDIRECT_STATUSES = [301, 302, 303, 307, 308];
const MOST_REDIRECTS = 10;

/** The one way out of the machine. A request that the allowance does not cover fails with `request_refused`. */
export function createGuardedFetch(allowance: Allowance, resolve: Resolver = systemResolver): GuardedFetch {
  const isDownload = "download" in allowance;
  const allowed = parseAddress(isDownload ? allowance.download : allowance.endpoint).origin;

  return async (address, { method = "GET", headers, body, signal, onHeaders, onRedirect } = {}) => {
    const asked = parseAddress(address);
    if (asked.origin !== allowed) throw refusal(`${asked.origin} is not a configured address`);
    if (isDownload && body !== undefined) throw refusal(`a download from ${allowed} may send nothing`);
    if (!isDownload && !allowance.outsideSite && !(await isOnSite(asked, resolve))) {
      const mend = 'To send redacted case text there, add "outsideSite": true to that endpoint in the settings';
      throw refusal(`${allowed} is outside this machine and its private networks`, mend);
    }

    let target = asked;
    for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
      const sent = target.origin === asked.origin ? headers : undefined;
      const response = await fetch(target, { method, headers: sent, body, signal, redirect: "manual" });
      onHeaders?.(response.headers);
      const location = response.headers.get("location");
      if (location === null || !REDIRECT_STATUSES.includes(response.status)) return response;
      await response.body?.cancel();

      const next = parseAddress(location, target);
      const losesEncryption = target.protocol === "https:" && next.protocol !== "https:";
      if (losesEncryption) throw refusal(`${asked.origin} redirects to ${next.origin}, which is not encrypted`);
      if ((!isDownload || allowance.sameOrigin) && next.origin !== allowed) {
        throw refusal(`${asked.origin} redirects to ${next.origin}, which is not a configured address`);
      }
      onRedirect?.(next);
      target = next;
    }
    throw refusal(`${asked.origin} redirects more than ${MOST_REDIRECTS} times`);
  };
}

function parseAddress(address: string, base?: URL): URL {
  const url = URL.canParse(address, base?.href) ? new URL(address, base) : null;
  if (url === null || !["http:", "https:"].includes(url.protocol)) throw refusal("its address is not http or https");
  if (url.username !== "" || url.password !== "") throw refusal(`its address at ${url.origin} holds a password`);
  return url;
}

function refusal(reason: string, mend = "Correct the configured address"): OncoAgentError {
  return new OncoAgentError("request_refused", `A request was refused: ${reason}. ${mend}.`, {
    cause: new Error(reason),
  });
}
