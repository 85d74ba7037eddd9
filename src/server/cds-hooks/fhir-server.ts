import type { HookClient } from "../../app/settings/hooks.js";
import { createGuardedFetch } from "../../network/guarded-fetch.js";
import type { HookRequest } from "./requests.js";

/** Of a request, or of all that is fetched for one. The server's own process reads it, and does nothing else meanwhile. */
export const LARGEST_RECORD = 16 * 2 ** 20;
/** For all the reading of one request. A clinician waits for it. */
const PATIENCE_MS = 2000;

/** Gives a query's or a page's reply, and undefined where there is none to be had. */
export type FhirReader = (address: string) => Promise<unknown>;

const asFolder = (address: string): string => new URL(address.endsWith("/") ? address : `${address}/`).href;

/** It reads only below a base address that the operator listed for this client, and only with the request's token. */
export function fhirReader({ fhirServer, fhirAuthorization }: HookRequest, client: HookClient): FhirReader {
  const base = fhirServer && URL.canParse(fhirServer) ? asFolder(fhirServer) : "";
  if (!fhirAuthorization || !client.fhirServers.map(asFolder).includes(base)) return async () => undefined;
  const fetch = createGuardedFetch({ endpoint: base, outsideSite: client.outsideSite });
  const headers = { accept: "application/fhir+json", authorization: `Bearer ${fhirAuthorization.access_token}` };
  const signal = AbortSignal.timeout(PATIENCE_MS);
  let bytes = 0;

  function checked(url: URL): string {
    // A server may put its pages at the base itself, as `/fhir?_getpages=…`.
    if (!asFolder(url.origin + url.pathname).startsWith(base)) throw new RangeError("Outside the listed server");
    return url.href;
  }

  async function read(address: string): Promise<unknown> {
    const response = await fetch(checked(new URL(address, base)), { headers, signal, onRedirect: checked });
    if (!response.ok) return response.body?.cancel();
    const counting = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        bytes += chunk.length;
        if (bytes > LARGEST_RECORD) throw new RangeError("Too large");
        controller.enqueue(chunk);
      },
    });
    return new Response(response.body?.pipeThrough(counting)).json();
  }

  // The error is dropped, since it may hold the patient's id. A card says what could not be read.
  return (address) => read(address).catch(() => undefined);
}
