import { setTimeout as sleep } from "node:timers/promises";
import type { OpenAPIHono } from "@hono/zod-openapi";
import { z } from "zod";
import type { SharedSite } from "../../app/types/site.js";
import { packageVersion } from "../../app/version.js";
import type { Api } from "../api.js";
import type { Env } from "../context.js";
import { ServerFault, stopping } from "../faults.js";
import { changesSchema } from "../schemas/threads.js";
import type { Services } from "../services.js";

const DATABASE_PATIENCE_MS = 3000;
const reply = z.object({ status: z.literal("ok") });
const OK = { status: "ok" } as const;

/** A database that is cut off may not even refuse. */
async function checkDatabase({ query }: SharedSite): Promise<void> {
  const answering = query("SELECT 1").then(
    () => true,
    () => false,
  );
  if (await Promise.race([answering, sleep(DATABASE_PATIENCE_MS, false, { ref: false })])) return;
  throw new ServerFault("database_unavailable", "The database does not answer.", { retryAfterSeconds: 5 });
}

export function addProbes(api: Api, { workload, isReady, site }: Services): void {
  api.add(
    { name: "getHealth", route: "GET /healthz", summary: "The server is alive", access: "anyone", reply },
    () => OK,
  );
  api.add(
    { name: "getReadiness", route: "GET /readyz", summary: "It can answer a case", access: "anyone", reply },
    async () => {
      if (workload.isStopping) throw stopping();
      if (site.shared) await checkDatabase(site.shared);
      if (!isReady()) throw new ServerFault("not_ready", "The models are loading.", { retryAfterSeconds: 5 });
      return OK;
    },
  );
}

export function addOperatorRoutes(api: Api, { metrics: { registry } }: Services): void {
  api.add(
    {
      name: "getMetrics",
      route: "GET /metrics",
      summary: "Prometheus metrics",
      access: ["admin"],
      produces: "text/plain",
    },
    async ({ context }) => context.body(await registry.metrics(), 200, { "Content-Type": registry.contentType }),
  );
}

/** Call it once every route is declared. */
export function addOpenApiDocument(app: OpenAPIHono<Env>, { identities }: Services): void {
  const registry = app.openAPIRegistry;
  registry.registerComponent("securitySchemes", "cookie", {
    type: "apiKey",
    in: "cookie",
    name: identities.cookie.name,
  });
  registry.registerComponent("securitySchemes", "token", { type: "http", scheme: "bearer" });
  // No route replies with it, but an event carries it.
  registry.register("Changes", changesSchema);
  const description = "A security requirement names the role that it needs. Without accounts, none is needed.";
  const document = app.getOpenAPI31Document({
    openapi: "3.1.0",
    info: { title: "OncoAgent", version: packageVersion(), description },
  });
  app.get("/openapi.json", (context) => context.json(document));
}
