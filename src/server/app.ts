import { OpenAPIHono } from "@hono/zod-openapi";
import type { MiddlewareHandler } from "hono";
import { matchedRoutes } from "hono/route";
import { Api } from "./api.js";
import type { Fault } from "./api-types.js";
import type { Env, RequestContext } from "./context.js";
import { cancelled, invalidRequest, ServerFault, serverFault, statusOf } from "./faults.js";
import { guards, securityHeaders } from "./guards.js";
import { addMcpRoutes } from "./mcp/routes.js";
import { addPages } from "./pages.js";
import { addAccountRoutes } from "./routes/accounts.js";
import { addConsultationRoutes } from "./routes/consultations.js";
import { addFhirRoutes } from "./routes/fhir.js";
import { addHookRoutes, addRecordLinkRoute } from "./routes/hooks.js";
import { addIntakeRoutes } from "./routes/intake.js";
import { addJobRoutes } from "./routes/jobs.js";
import { addLibraryRoutes } from "./routes/library.js";
import { addOidcRoutes } from "./routes/oidc.js";
import { addOpenApiDocument, addOperatorRoutes, addProbes } from "./routes/operations.js";
import { addPatientRoutes } from "./routes/patients.js";
import { addPdfPageRoutes } from "./routes/pdf-pages.js";
import { addReviewRoutes } from "./routes/reviews.js";
import { addSessionRoutes } from "./routes/session.js";
import { addToolRoutes } from "./routes/tools.js";
import { addTrustRoutes } from "./routes/trust.js";
import type { Services } from "./services.js";

/** For a fault that does not know when it will pass. */
const RETRY_AFTER_SECONDS = 60;

/** Reading a body throws where its client has hung up, which is no fault of the server's. */
function faultOf(error: unknown, { env: { incoming } }: RequestContext): ServerFault {
  const fault = serverFault(error);
  return fault.code === "internal" && incoming.destroyed && !incoming.complete ? cancelled() : fault;
}

function respondToFault(error: unknown, context: RequestContext): Response {
  const fault = faultOf(error, context);
  const status = statusOf(fault);
  const retryAfter = fault.more.retryAfterSeconds ?? (status === 429 ? RETRY_AFTER_SECONDS : undefined);
  if (retryAfter !== undefined) context.header("Retry-After", String(retryAfter));
  if (status === 401) context.header("WWW-Authenticate", "Bearer");
  return context.json({ error: { code: fault.code, message: fault.message } } satisfies Fault, status);
}

/** A path or a query may hold anything that was typed, so a request is known by its route's pattern alone. */
function observing({ log, metrics }: Services): MiddlewareHandler<Env> {
  return async (context, next) => {
    const stopTimer = metrics.requests.startTimer();
    await next();
    const route = matchedRoutes(context).find(({ method }) => method !== "ALL")?.path ?? "none";
    const request = { method: context.req.method, route, status: context.res.status };
    const milliseconds = Math.round(stopTimer(request) * 1000);
    const fault = context.error && faultOf(context.error, context);
    const { actor, address } = context.var;
    const isProbe = route === "/healthz" || route === "/readyz";
    log[isProbe ? "debug" : request.status >= 500 ? "error" : "info"](
      { ...request, milliseconds, actor: actor?.name, address, code: fault?.code, trace: fault?.more.trace },
      "request",
    );
  };
}

const uncached: MiddlewareHandler = async (context, next) => {
  await next();
  const isPage = matchedRoutes(context).find(({ method }) => method !== "ALL")?.path === "/*" && context.res.ok;
  if (!isPage) context.res.headers.set("Cache-Control", "no-store");
};

export function createApp(services: Services): OpenAPIHono<Env> {
  const { server } = services.settings;
  const app = new OpenAPIHono<Env>({
    defaultHook(result) {
      if (!result.success) throw invalidRequest(result.error);
    },
  });
  const api = new Api(app, services);
  app.onError(respondToFault);
  app.notFound((context) => respondToFault(new ServerFault("not_found", "There is no such page or route."), context));

  app.use(observing(services), securityHeaders(server), uncached);
  // Whatever probes a server knows no name for it, and learns nothing from these two.
  addProbes(api, services);
  app.use(guards(server, () => services.identities.isSoleUser(), services.site.shared?.values));
  for (const add of [
    addSessionRoutes,
    addConsultationRoutes,
    addFhirRoutes,
    addJobRoutes,
    addPatientRoutes,
    addReviewRoutes,
    addPdfPageRoutes,
    addLibraryRoutes,
    addIntakeRoutes,
    addToolRoutes,
    addTrustRoutes,
    addAccountRoutes,
    addOperatorRoutes,
    addMcpRoutes,
    addRecordLinkRoute,
  ])
    add(api, services);
  addOpenApiDocument(app, services);
  addOidcRoutes(app, services);
  addHookRoutes(app, services);
  addPages(app);
  return app;
}
