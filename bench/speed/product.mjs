// The product as a user meets it: the command, and the server over HTTP.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { sum, timed } from "./figures.mjs";
import { watchMemory } from "./memory.mjs";
import { WARM_UPS } from "./questions.mjs";

export const COMMAND = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

/** Without a `cache`, it uses the user's own. `ended` gives the exit status, with the last line of standard error. */
export function start({ home, cache }, words) {
  const places = { ONCOAGENT_HOME: home, ONCOAGENT_DATABASE_URL: "", ...(cache && { ONCOAGENT_CACHE: cache }) };
  const child = spawn(process.execPath, [COMMAND, ...words], {
    env: { ...process.env, ...places },
    stdio: ["ignore", "pipe", "pipe"],
  });
  const ended = Promise.all([once(child, "close"), text(child.stderr)]).then(([[status], errors]) => ({
    status,
    fault: `oncoagent ${words[0]} ended with status ${status}: ${errors.trim().split("\n").at(-1)}`,
  }));
  const stop = async () => {
    child.kill();
    await ended;
  };
  return { child, ended, stop };
}

export async function outputOf({ child, ended }) {
  const [output, { status, fault }] = await Promise.all([text(child.stdout), ended]);
  if (status !== 0) throw new Error(fault);
  return output;
}

export const runForJson = async (places, words) => JSON.parse(await outputOf(start(places, [...words, "--json"])));

export async function libraryOf(places) {
  const documents = await runForJson(places, ["library", "list", "--all"]);
  return { documents: documents.length, passages: sum(documents.map(({ passages }) => passages)) };
}

export async function addToLibrary(places, paths) {
  const adding = start(places, ["library", "add", ...paths]);
  const watch = watchMemory(adding.child.pid);
  const { seconds } = await timed(() => outputOf(adding));
  return { seconds, memory: watch.stop() };
}

async function post(url, body) {
  const headers = { "content-type": "application/json" };
  const response = await fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${url} answered ${response.status}: ${await response.text()}`);
  return response.json();
}

export async function serve(places) {
  const { child, ended, stop } = start(places, ["serve", "--port", "0"]);
  const watch = watchMemory(child.pid);
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), ended.then(() => [])]);
  if (!line) throw new Error((await ended).fault);
  const api = `${line.split(" ").at(-1)}/api/v1`;
  return {
    stop,
    watch,
    search: (question) => post(`${api}/search`, { text: question }),
    consult: (question) => post(`${api}/consultations`, { text: question }),
  };
}

/** A server that has loaded its models and answered a few other questions. Its memory is not watched. */
export async function serveWarm(places) {
  const server = await serve(places);
  server.watch.stop();
  try {
    for (const question of WARM_UPS) await server.consult(question);
  } catch (error) {
    await server.stop();
    throw error;
  }
  return server;
}
