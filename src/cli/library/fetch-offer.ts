import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline/promises";
import { isOffline } from "../../app/settings/settings.js";
import { hasCode } from "../../domain/errors.js";
import { packagePath } from "../../domain/resources.js";
import { printError } from "../shell/terminal.js";

const COMMAND = packagePath("dist/cli/main.js");

/** A job in the background has a terminal too, and the system stops it if it reads from that. */
function canAsk(): boolean {
  if (!process.stdin.isTTY || !process.stdout.isTTY) return false;
  if (process.platform === "win32") return true;
  return spawnSync("ps", ["-o", "stat=", "-p", String(process.pid)]).stdout?.includes("+") ?? false;
}

async function agrees(question: string, signal: AbortSignal): Promise<boolean> {
  // Not as a terminal, so that Ctrl-C stays a signal to the server.
  const lines = createInterface({ input: process.stdin, terminal: false });
  // After Ctrl-Z, the job may have been sent to the background.
  const close = () => lines.close();
  process.once("SIGCONT", close);
  signal.addEventListener("abort", close);
  process.stdout.write(question);
  try {
    for await (const line of lines) return /^y(es)?$/i.test(line.trim());
    return false;
  } finally {
    process.off("SIGCONT", close);
    close();
  }
}

/** The server answers meanwhile. The fetch is a process of its own, which `signal` ends. */
export async function offerRealLibrary(signal: AbortSignal): Promise<void> {
  const opening = "Only the model-written sample is loaded, which is not for care.";
  if (isOffline(process.env)) return printError(`${opening} Run: oncoagent library add FOLDER`);
  printError(`${opening} For the National Cancer Institute's summaries, run: oncoagent library fetch pdq`);
  if (!canAsk() || !(await agrees("Download and add them now? It takes some minutes. [y/N] ", signal))) return;
  const fetching = spawn(process.execPath, [COMMAND, "library", "fetch", "pdq"], {
    stdio: ["ignore", "inherit", "inherit"],
    signal,
  });
  await once(fetching, "exit").catch((error: unknown) => {
    if (!hasCode(error, "ABORT_ERR")) throw error;
  });
}
