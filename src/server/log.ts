import { type Logger, pino } from "pino";
import type { ServerSettings } from "../app/settings/server.js";
import { serverFault } from "./faults.js";

export function createLog({ logLevel }: ServerSettings): Logger {
  return pino({ level: logLevel, base: null, timestamp: pino.stdTimeFunctions.isoTime }, process.stderr);
}

export function logFault(log: Logger, error: unknown, what: string): void {
  const { code, more } = serverFault(error);
  log.error({ code, trace: more.trace }, what);
}
