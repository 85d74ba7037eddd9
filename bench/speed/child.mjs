import { fork } from "node:child_process";
import { once } from "node:events";

/** A script in a process of its own, which answers each `{ kind, request }` with a `{ reply }`. */
export function startChild(script, env = process.env) {
  const child = fork(script, { env, serialization: "advanced", stdio: ["ignore", "ignore", "inherit", "ipc"] });
  const closed = once(child, "close");
  return {
    pid: child.pid,
    async ask(kind, request) {
      child.send({ kind, request });
      const [message] = await Promise.race([once(child, "message"), closed.then(() => [])]);
      if (!message) throw new Error(`${script} ended during "${kind}".`);
      return message.reply;
    },
    async stop() {
      child.kill();
      await closed;
    },
  };
}

/** Stops a child or a server once the work is over, however it ends. */
export async function using(starting, work) {
  const running = await starting;
  try {
    return await work(running);
  } finally {
    await running.stop();
  }
}
