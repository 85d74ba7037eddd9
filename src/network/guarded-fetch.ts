import { OncoAgentError } from "../domain/errors.js";

export interface Allowance {
  /** Addresses that the operator configured, or of a download that was announced. Only their origins count. */
  origins: readonly string[];
  /**
   * Lets a request without a body follow a redirect to another origin, as a hub sends large files from its
   * storage. A body, which may hold case text, never follows one.
   */
  followDownloads?: boolean;
}

export interface GuardedRequest {
  method?: "GET" | "HEAD" | "POST";
  /** Sent to the origin that was asked, and to no other. */
  headers?: Record<string, string>;
  body?: string;
  signal?: AbortSignal;
  /** Given the headers of each response, those of redirects first. */
  onHeaders?: (headers: Headers) => void;
}

export type GuardedFetch = (address: string, request?: GuardedRequest) => Promise<Response>;

const REDIRECT_STATUSES = [301, 302, 303, 307, 308];
const MOST_REDIRECTS = 10;

/** The one way out of the machine. A request that the allowance does not cover fails with `request_refused`. */
export function createGuardedFetch({ origins, followDownloads = false }: Allowance): GuardedFetch {
  const allowed = new Set(origins.map((address) => parseAddress(address).origin));

  return async (address, { method = "GET", headers, body, signal, onHeaders } = {}) => {
    const asked = parseAddress(address);
    if (!allowed.has(asked.origin)) throw refusal(`${asked.origin} is not a configured address`);

    let target = asked;
    for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
      const sent = target.origin === asked.origin ? headers : undefined;
      const response = await fetch(target, { method, headers: sent, body, signal, redirect: "manual" });
      onHeaders?.(response.headers);
      const location = response.headers.get("location");
      if (location === null || !REDIRECT_STATUSES.includes(response.status)) return response;
      await response.body?.cancel();

      const next = parseAddress(location, target);
      const isDownload = followDownloads && body === undefined;
      const losesEncryption = target.protocol === "https:" && next.protocol !== "https:";
      if (losesEncryption) throw refusal(`${asked.origin} redirects to ${next.origin}, which is not encrypted`);
      if (!isDownload && !allowed.has(next.origin)) {
        throw refusal(`${asked.origin} redirects to ${next.origin}, which is not a configured address`);
      }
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

function refusal(reason: string): OncoAgentError {
  return new OncoAgentError("request_refused", `A request was refused: ${reason}. Correct the configured address.`);
}
