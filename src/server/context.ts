import type { HttpBindings } from "@hono/node-server";
import type { Context } from "hono";
import type { Actor } from "../domain/access/access.js";
import { ServerFault } from "./faults.js";

export interface Env {
  Bindings: HttpBindings;
  Variables: {
    /** The client's, behind any trusted proxy. */
    address: string;
    /** This server's, as the client sees it. */
    origin: string;
    /** True while there are no accounts and no provider. */
    isSoleUser: boolean;
    /** Set by the routes that need one. */
    actor: Actor;
  };
}

export type RequestContext = Context<Env>;

/** A page marks what it reads by itself. */
export const isBackground = ({ req }: RequestContext): boolean => req.header("x-background") === "1";

/** The parser's own message would quote the body. */
export function jsonOf({ req }: RequestContext): Promise<unknown> {
  return req.json().catch(() => Promise.reject(new ServerFault("invalid_argument", "The body is not JSON.")));
}

/** Aborts when the client hangs up. */
export function departureOf({ env: { outgoing } }: RequestContext): AbortSignal {
  const controller = new AbortController();
  const abort = () => controller.abort(new ServerFault("cancelled", "The client hung up."));
  if (outgoing.destroyed) abort();
  else outgoing.once("close", () => outgoing.writableFinished || abort());
  return controller.signal;
}
