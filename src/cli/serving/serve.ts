import { OncoAgentError } from "../../domain/errors.js";
import { ServerFault } from "../../server/faults.js";
import { startServer } from "../../server/server.js";
import { offerRealLibrary } from "../library/fetch-offer.js";
import { faultOf } from "../shell/faults.js";
import { reporting, withAgent } from "../shell/open-agent.js";
import { print, printError } from "../shell/terminal.js";

/** Ctrl-C under npm comes twice, once from the terminal and once passed on. */
const REPEAT_MS = 1000;
const PARENT_POLL_MS = 250;

function portOf(typed: string): number {
  if (/^\d{1,5}$/.test(typed) && Number(typed) <= 65_535) return Number(typed);
  throw new OncoAgentError("invalid_argument", "The port must be a number from 0 to 65535.");
}

function nextSignal(after = 0): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => Date.now() >= after && resolve());
  });
}

/** npm passes a signal on only to its script's shell, and dash then dies without passing it further. */
function abandonedByNpm(): Promise<void> {
  const parent = process.ppid;
  return new Promise((resolve) => {
    if (["start", "npx"].includes(process.env.npm_lifecycle_event ?? ""))
      setInterval(() => process.ppid !== parent && resolve(), PARENT_POLL_MS).unref();
  });
}

async function offerIfSample(signal: AbortSignal): Promise<void> {
  let isSample = false;
  await withAgent(async ({ library }) => {
    isSample = (await library.list()).every(({ sample }) => sample);
  });
  if (isSample && !signal.aborted) await offerRealLibrary(signal);
}

interface Service {
  prepare(): Promise<void>;
  onReady(stopping: AbortSignal): void;
  /** `hurry` settles at a second signal. */
  stop(hurry: Promise<void>): Promise<void>;
}

export async function runUntilStopped(service: Service, abandoned = abandonedByNpm()): Promise<void> {
  const signalled = Promise.race([nextSignal(), abandoned]);
  const stopping = new AbortController();
  try {
    if (await Promise.race([service.prepare().then(() => true), signalled])) service.onReady(stopping.signal);
    await signalled;
  } catch (error) {
    if (!(error instanceof ServerFault)) throw error;
    const { trace } = error.more;
    if (error.code === "engine_stopped")
      throw new OncoAgentError("model_unavailable", "The engine stopped as it started. Run `oncoagent doctor`.");
    throw new OncoAgentError("internal", trace ? `An unforeseen ${trace}. Please report it.` : error.message);
  } finally {
    stopping.abort();
    await service.stop(nextSignal(Date.now() + REPEAT_MS));
  }
}

export async function serve({ port, host }: { port?: string; host?: string }): Promise<void> {
  const abandoned = abandonedByNpm();
  const server = await startServer({ ...(port !== undefined && { port: portOf(port) }), ...(host && { host }) });
  const onReady = (stopping: AbortSignal) => {
    print(`OncoAgent is ready at ${server.url}`);
    offerIfSample(stopping).catch((error: unknown) => printError(`oncoagent: ${faultOf(error).message}`));
  };
  await runUntilStopped({ prepare: () => server.prepare(reporting()), onReady, stop: server.stop }, abandoned);
}
