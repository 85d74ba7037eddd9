import { type ChildProcess, fork } from "node:child_process";
import { OncoAgentError } from "../../domain/errors.js";
import { packagePath } from "../../domain/resources.js";
import { MEGABYTE } from "../formats/formats.js";
import { NotADocument, unreadable } from "../limits.js";
import type { Jobs, Reply } from "./reader-protocol.js";

export interface Caps {
  /** For one job, with `secondsPerMegabyte` more for the size of its file. */
  seconds: number;
  secondsPerMegabyte: number;
  /** All that the process holds: its heap, its buffers and PDFium's memory. */
  megabytes: number;
}

const CAPS: Caps = { seconds: 60, secondsPerMegabyte: 2, megabytes: 1500 };

/** Long enough to bridge the embedding of a document. A fresh process takes about half a second. */
const IDLE_MILLISECONDS = 30_000;

/** The heap is collected harder as it nears this share of the cap, so that garbage alone never passes the cap. */
const HEAP_SHARE = 0.8;

/** A parser makes much short-lived garbage, and the other cores are busy with the next file. */
const COLLECTOR = ["--min-semi-space-size=32", "--max-semi-space-size=32", "--single-threaded-gc"];

/** The watch and the system end a process with the first, and V8 with the others. */
const OUT_OF_MEMORY = ["SIGKILL", "SIGABRT", "SIGTRAP"];

/**
 * Runs parsers in a child process, a job at a time. The child is killed when it passes a cap, and the next job
 * starts another. It keeps its parent alive only while it has a job.
 */
export class ReaderProcess {
  #child: ChildProcess | undefined;
  #idle: NodeJS.Timeout | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly caps = CAPS) {}

  run<Kind extends keyof Jobs>(kind: Kind, input: Jobs[Kind]["input"]): Promise<Jobs[Kind]["result"]> {
    const done = this.#queue.then(async () => {
      clearTimeout(this.#idle);
      const reply = await this.#exchange({ kind, input }, input.bytes.length).catch((error: unknown) => {
        this.stop();
        throw error;
      });
      if (reply.spent) this.stop();
      else this.#idle = setTimeout(() => this.stop(), IDLE_MILLISECONDS).unref();
      if ("result" in reply) return reply.result as Jobs[Kind]["result"];
      const { code, message, notADocument } = reply.fault;
      throw notADocument ? new NotADocument(message) : new OncoAgentError(code, message);
    });
    this.#queue = done.then(
      () => undefined,
      () => undefined,
    );
    return done;
  }

  #start(): ChildProcess {
    const { megabytes } = this.caps;
    const child = fork(packagePath("dist/library/reading/reader-main.js"), [String(megabytes * MEGABYTE)], {
      execArgv: [`--max-old-space-size=${Math.round(megabytes * HEAP_SHARE)}`, ...COLLECTOR],
      env: { ...process.env, NODE_OPTIONS: undefined },
      serialization: "advanced",
      stdio: ["ignore", "ignore", "ignore", "ipc"],
    });
    // During a job the job hears of an error, and between jobs the next one finds the child gone.
    child.on("error", () => undefined).unref();
    child.channel?.unref();
    return child;
  }

  stop(): void {
    this.#child?.kill("SIGKILL");
    this.#child = undefined;
  }

  async #exchange(request: object, size: number): Promise<Reply> {
    const child = this.#child?.connected ? this.#child : this.#start();
    this.#child = child;
    const { megabytes, secondsPerMegabyte } = this.caps;
    const seconds = this.caps.seconds + Math.floor(size / MEGABYTE) * secondsPerMegabyte;
    let finish = (): void => undefined;
    return new Promise<Reply>((resolve, reject) => {
      const refuse = (cause: string): void =>
        reject(unreadable(`${cause}; if it is sound, split it into smaller files`));
      const exited = (status: number | null, signal: string | null): void => {
        if (OUT_OF_MEMORY.includes(signal ?? "")) refuse(`reading it takes over ${megabytes} MB of memory`);
        else reject(unreadable(`its reader stopped (${signal ?? `exit status ${status}`})`));
      };
      const failed = (error: Error): void => reject(unreadable(`its reader could not be run (${error.message})`));
      // It is this timer that keeps the parent alive.
      const timer = setTimeout(refuse, seconds * 1000, `reading it takes over ${seconds} seconds`);
      finish = () => {
        clearTimeout(timer);
        child.off("message", resolve).off("exit", exited).off("error", failed);
      };
      child.on("message", resolve).on("exit", exited).on("error", failed);
      // A child that dies while it is written to says why by its exit.
      if (child.connected) child.send(request, () => undefined);
    }).finally(() => finish());
  }
}
