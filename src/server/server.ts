import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { getRequestListener } from "@hono/node-server";
import { placesFrom, readSettings, type Settings } from "../app/settings/settings.js";
import { openSite } from "../app/site/site.js";
import type { Site } from "../app/types/site.js";
import { DAY_MS } from "../domain/day.js";
import { hasCode, OncoAgentError } from "../domain/errors.js";
import { isLoopback } from "./addresses.js";
import type { Fault, Job } from "./api-types.js";
import { createApp } from "./app.js";
import { warmUp } from "./cds-hooks/warm-up.js";
import { Engine } from "./engine/engine.js";
import type { Following } from "./engine/engine-process.js";
import { EventStreams } from "./event-streams.js";
import type { ServerFault } from "./faults.js";
import { FIRST_ACCOUNT_MEND } from "./guards.js";
import { Identities } from "./identities.js";
import { LocalJobs } from "./local-jobs.js";
import { createLog, logFault } from "./log.js";
import { createMetrics } from "./metrics.js";
import { Provider } from "./provider.js";
import type { Services } from "./services.js";
import { Workload } from "./workload.js";

/** For cancelled work to tidy up, and for the last responses to be sent. */
const GRACE_MS = 2000;

interface RunningServer {
  url: string;
  /** Loads the models and applies the retention period. Until then it is alive, but not ready. */
  prepare(following: Following): Promise<void>;
  /** Finishes the work that it has admitted, until `server.drainSeconds` pass or `hurry` settles. */
  stop(hurry: Promise<unknown>): Promise<void>;
}

export const within = (milliseconds: number, ...waits: Promise<unknown>[]) =>
  Promise.race([sleep(milliseconds, undefined, { ref: false }), ...waits]);

async function assemble(site: Site, settings: Settings, home: string): Promise<Services & { engine: Engine }> {
  const { oidc } = settings.server;
  const log = createLog(settings.server);
  const metrics = createMetrics(() => workload.queues, site.as(site.soleUser));
  const engine = new Engine({ home, log, onCrash: () => metrics.crashes.inc() });
  const workload: Workload = new Workload(engine, settings);
  const onEnd = ({ kind, state, createdAt }: Job, fault: ServerFault | null) => {
    metrics.jobs.observe({ kind, state }, (Date.now() - Date.parse(createdAt)) / 1000);
    if (fault) logFault(log, fault, "job failed");
  };
  const streams = new EventStreams({
    onCount: (count) => metrics.streams.set(count),
    onFault: (error) => logFault(log, error, "event stream failed"),
  });
  const identities = new Identities(site, settings.server);
  const provider = oidc && new Provider(oidc, process.env);
  const isReady = () => engine.isReady;
  const onFault = (error: unknown) => logFault(log, error, "work interrupted");
  const jobs = site.shared
    ? await (await import("./replicas/shared-jobs.js")).SharedJobs.open({
        site: site.shared,
        workload,
        isReady,
        onEnd,
        onFault,
      })
    : new LocalJobs(workload, onEnd);
  return { settings, home, site, log, metrics, engine, workload, jobs, streams, identities, provider, isReady };
}

async function listen(services: Services): Promise<Server> {
  const { host, port } = services.settings.server;
  if (!isLoopback(host) && (await services.identities.isSoleUser())) {
    const message = `Without accounts, anyone who reached that address would read every thread. ${FIRST_ACCOUNT_MEND}.`;
    throw new OncoAgentError("invalid_argument", message);
  }
  const malformed: Fault = { error: { code: "invalid_argument", message: "The request's address is malformed." } };
  const errorHandler = () => Response.json(malformed, { status: 400 });
  // Longer than a proxy's usual minute, so that it is the proxy that closes an idle connection.
  const server = createServer(
    { keepAliveTimeout: 65_000 },
    getRequestListener(createApp(services).fetch, { errorHandler }),
  );
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    if (hasCode(error, "EADDRINUSE", "EACCES"))
      throw new OncoAgentError(
        "invalid_settings",
        `Port ${port} is in use, or not allowed. Choose another with --port.`,
      );
    throw new OncoAgentError("invalid_settings", "The host is not an address of this machine. Correct --host.");
  }
  return server;
}

function urlOf(server: Server): string {
  const { address, port } = server.address() as AddressInfo;
  const host = ["0.0.0.0", "::"].includes(address) ? "localhost" : isIPv6(address) ? `[${address}]` : address;
  return `http://${host}:${port}`;
}

export async function startServer(flags: { host?: string; port?: number }): Promise<RunningServer> {
  const { home, settingsFile } = placesFrom(process.env);
  const written = readSettings(settingsFile);
  const settings = { ...written, server: { ...written.server, ...flags } };
  const site = await openSite({ home });
  let services: Awaited<ReturnType<typeof assemble>> | undefined;
  let server: Server;
  try {
    services = await assemble(site, settings, home);
    if (settings.server.cdsHooks) await warmUp(site.as(site.soleUser));
    server = await listen(services);
  } catch (error) {
    await services?.jobs.close?.(GRACE_MS);
    await site.close();
    throw error;
  }
  const { log, engine, workload, jobs, streams } = services;
  log.info({ url: urlOf(server) }, "listening");

  const applyRetention = () =>
    engine.applyRetention().then(
      (deleted) => log.info({ deleted }, "retention applied"),
      (error: unknown) => logFault(log, error, "retention failed"),
    );
  const daily = setInterval(applyRetention, DAY_MS);

  return {
    url: settings.server.publicUrl ?? urlOf(server),
    async prepare(following) {
      await engine.prepare(following);
      await applyRetention();
    },
    async stop(hurry) {
      log.info("stopping");
      clearInterval(daily);
      const drained = Promise.all([workload.drain(), jobs.drained?.()]);
      await within(settings.server.drainSeconds * 1000, drained, hurry);
      workload.cutOff();
      await jobs.close?.(GRACE_MS);
      await within(GRACE_MS, drained);
      await engine.close();

      streams.endAll();
      const closed = new Promise((resolve) => server.close(resolve));
      // A connection that falls idle after `close` would stay open.
      const sweeping = setInterval(() => server.closeIdleConnections(), 50);
      await within(GRACE_MS, closed);
      clearInterval(sweeping);
      server.closeAllConnections();
      await site.close();
      log.info("stopped");
    },
  };
}
