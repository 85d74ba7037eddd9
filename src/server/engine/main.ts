// The program of an engine's process. Its arguments are the home, and how far to lower its own priority.
import { getPriority, setPriority } from "node:os";
import type { RunOptions } from "../../agent/steps.js";
import { openSite } from "../../app/site/site.js";
import type { Asking } from "../../app/types/views.js";
import type { Progress } from "../../domain/progress.js";
import { serverFault } from "../faults.js";
import type { News, Order, ToEngine } from "./protocol.js";

const LOWEST_PRIORITY = 19;

const [home, niceness] = process.argv.slice(2);
// The models' processes inherit it.
if (Number(niceness) > 0) setPriority(Math.min(LOWEST_PRIORITY, getPriority() + Number(niceness)));

type Tell = (news: News) => void;

const running = new Map<number, AbortController>();
/** The site's own progress may name a file, so it is passed on only while the site prepares. */
let tellPreparation: Tell | undefined;
let opening: ReturnType<typeof openSite> | undefined;

async function carryOut(order: Order, tell: Tell, signal: AbortSignal): Promise<unknown> {
  opening ??= openSite({
    home,
    onProgress: (progress) => tellPreparation?.({ kind: "progress", progress }),
    onNotice: (line) => tellPreparation?.({ kind: "notice", line }),
  });
  const site = await opening;
  if (order.kind === "applyRetention") return site.applyRetention();
  if (order.kind !== "call") {
    tellPreparation = tell;
    return site[order.kind]().finally(() => {
      tellPreparation = undefined;
    });
  }
  const { method, parameters } = order;
  const desk = site.as(order.actor);
  const following: RunOptions = {
    signal,
    onStep: (step) => tell({ kind: "step", step }),
    onAlerts: (alerts) => tell({ kind: "alerts", alerts }),
  };
  if (method === "ask") return desk.ask(parameters[0] as Asking, following);
  if (method === "answerTurn") return desk.answerTurn(parameters[0] as string, following);
  const onProgress = (progress: Progress) => tell({ kind: "progress", progress });
  if (method === "addDocument") return desk.addDocument(...(parameters as [string, Uint8Array]), { onProgress });
  if (method === "fetchLibrary") return desk.fetchLibrary({ signal, onProgress });
  return Reflect.apply(desk[method], desk, parameters);
}

async function receive(message: ToEngine): Promise<void> {
  if (message.kind === "cancel") return running.get(message.id)?.abort();
  if (message.kind === "close") {
    await opening?.then((site) => site.close()).catch(() => undefined);
    process.exit();
  }
  const { id } = message;
  const tell: Tell = (news) => process.send?.({ id, ...news });
  const controller = new AbortController();
  running.set(id, controller);
  try {
    tell({ kind: "result", result: await carryOut(message, tell, controller.signal) });
  } catch (error) {
    const { code, message, more } = serverFault(error);
    tell({ kind: "fault", code, message, more });
  } finally {
    running.delete(id);
  }
}

process.on("message", receive);
// The channel closes however the server ends, `kill -9` included.
process.on("disconnect", () => process.exit());
// These reach the whole process group, and when to stop is for the server to say.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => undefined);
