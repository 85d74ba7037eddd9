// A thread of a reader process. It ends the process when that passes its memory or outlives its parent, which the
// main thread cannot see to while a parser holds it. V8's own limit covers neither buffers nor WebAssembly.
import { workerData as mostMemory } from "node:worker_threads";

const EVERY_MILLISECONDS = 50;
const parent = process.ppid;

setInterval(() => {
  if (process.memoryUsage.rss() > mostMemory || process.ppid !== parent) process.kill(process.pid, "SIGKILL");
}, EVERY_MILLISECONDS);
