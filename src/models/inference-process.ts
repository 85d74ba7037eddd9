import { type ChildProcess, fork } from "node:child_process";
import { packagePath } from "../domain/resources.js";
import { ModelFault, modelsClosed, systemCode } from "./faults.js";
import type { Operations, Reply } from "./protocol.js";

/** A child process that takes one request at a time, and keeps its parent alive only while it has one. */
export class InferenceProcess {
  readonly #child: ChildProcess;
  readonly #exited: Promise<void>;
  #pending: { resolve: (result: unknown) => void; reject: (error: Error) => void } | null = null;
  #end: Error | null = null;

  constructor(name: string, env: NodeJS.ProcessEnv) {
    this.#child = fork(packagePath("dist/models/inference-main.js"), {
      // The parent's flags, such as `--inspect` or a loader, would apply to each child too.
      execArgv: [],
      env: { ...env, NODE_OPTIONS: undefined },
      serialization: "advanced",
      stdio: ["ignore", "ignore", "ignore", "ipc"],
    });
    this.#child.on("message", (reply: Reply) => this.#receive(reply));
    this.#exited = new Promise((resolve) => {
      const ended = (reason: string) => {
        const mend = "Try again; if it recurs, check free memory and run `oncoagent doctor`";
        this.#fail(new ModelFault("model_unavailable", `The process that runs ${name} stopped (${reason})`, mend));
        resolve();
      };
      this.#child.on("exit", (status, signal) => ended(signal ?? `exit status ${status}`));
      this.#child.on("error", (error) => ended(systemCode(error)));
    });
  }

  get isAlive(): boolean {
    return this.#end === null;
  }

  request<Kind extends keyof Operations>(
    kind: Kind,
    request: Operations[Kind]["request"],
  ): Promise<Operations[Kind]["result"]> {
    return new Promise((resolve, reject) => {
      if (this.#end !== null) return reject(this.#end);
      this.#pending = { resolve: (result) => resolve(result as Operations[Kind]["result"]), reject };
      this.#child.ref();
      this.#child.channel?.ref();
      // A process that could not be started has no channel, and reports that as an event.
      if (this.#child.connected) this.#child.send({ kind, ...request });
    });
  }

  async close(): Promise<void> {
    this.#fail(modelsClosed());
    this.#child.ref();
    this.#child.kill("SIGKILL");
    await this.#exited;
  }

  #receive(reply: Reply): void {
    const pending = this.#pending;
    if (pending === null) return;
    this.#pending = null;
    this.#child.unref();
    this.#child.channel?.unref();
    if ("result" in reply) pending.resolve(reply.result);
    else pending.reject(new ModelFault(reply.fault.code, reply.fault.detail, reply.fault.mend));
  }

  #fail(error: Error): void {
    this.#end ??= error;
    this.#pending?.reject(this.#end);
    this.#pending = null;
  }
}
