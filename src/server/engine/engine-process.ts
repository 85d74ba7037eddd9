import { type ChildProcess, fork } from "node:child_process";
import type { RunOptions } from "../../agent/steps.js";
import type { OnProgress } from "../../domain/progress.js";
import { packagePath } from "../../domain/resources.js";
import { ServerFault } from "../faults.js";
import type { FromEngine, Order, ToEngine } from "./protocol.js";

export interface Following extends RunOptions {
  onProgress?: OnProgress | undefined;
  onNotice?: ((line: string) => void) | undefined;
}

interface Pending extends Following {
  resolve(result: unknown): void;
  reject(fault: ServerFault): void;
}

/** How long a process has to close its databases before it is killed. */
const CLOSING_MS = 5000;

function engineStopped(): ServerFault {
  const message = "The process that does this work stopped, and is being started again. Try again.";
  return new ServerFault("engine_stopped", message, { retryAfterSeconds: 5 });
}

/** A child process with a site of its own. What it is sent passes through a pipe, and never a file. */
export class EngineProcess {
  /** Settles with how it ended. */
  readonly ended: Promise<string>;
  readonly #child: ChildProcess;
  readonly #pending = new Map<number, Pending>();
  #lastId = 0;
  #hasEnded = false;

  constructor(home: string, niceness: number) {
    this.#child = fork(packagePath("dist/server/engine/main.js"), [home, String(niceness)], {
      execArgv: [],
      serialization: "advanced",
      // An uncaught error's message may quote a case.
      stdio: ["ignore", "ignore", "ignore", "ipc"],
    });
    this.#child.on("message", (news: FromEngine) => this.#receive(news));
    this.ended = new Promise((resolve) => {
      const end = (how: string) => {
        this.#hasEnded = true;
        resolve(how);
        for (const { reject } of this.#pending.values()) reject(engineStopped());
      };
      this.#child.on("exit", (status, signal) => end(signal ?? `exit status ${status}`));
      this.#child.on("error", (error: NodeJS.ErrnoException) => end(error.code ?? error.name));
    });
  }

  get pid(): number | undefined {
    return this.#child.pid;
  }

  /** An aborted order settles only once the process has given it up, or has finished it after all. */
  async order(order: Order, following: Following = {}): Promise<unknown> {
    following.signal?.throwIfAborted();
    if (this.#hasEnded) throw engineStopped();
    const id = ++this.#lastId;
    const cancel = () => this.#send({ kind: "cancel", id });
    following.signal?.addEventListener("abort", cancel);
    try {
      return await new Promise((resolve, reject) => {
        this.#pending.set(id, { ...following, resolve, reject });
        this.#send({ ...order, id });
      });
    } finally {
      this.#pending.delete(id);
      following.signal?.removeEventListener("abort", cancel);
    }
  }

  async close(): Promise<void> {
    this.#send({ kind: "close" });
    const timer = setTimeout(() => this.#child.kill("SIGKILL"), CLOSING_MS);
    await this.ended;
    clearTimeout(timer);
  }

  #send(message: ToEngine): void {
    // A send fails only where the process has ended, which its own event reports.
    if (this.#child.connected) this.#child.send(message, () => undefined);
  }

  #receive(news: FromEngine): void {
    const pending = this.#pending.get(news.id);
    if (news.kind === "step") pending?.onStep?.(news.step);
    else if (news.kind === "alerts") pending?.onAlerts?.(news.alerts);
    else if (news.kind === "progress") pending?.onProgress?.(news.progress);
    else if (news.kind === "notice") pending?.onNotice?.(news.line);
    else if (news.kind === "result") pending?.resolve(news.result);
    else pending?.reject(new ServerFault(news.code, news.message, news.more));
  }
}
