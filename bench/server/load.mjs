// Many users consult at once through the HTTP API, while /healthz is probed beside a bare node:http server.
// Usage: node bench/server/load.mjs [--users 50] [--consultations 500] [--home FOLDER]. Build first.
// It works in a temporary home: a copy of FOLDER, which must have no accounts, or else one with the sample library.
import { spawn, spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

const COMMAND = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));
const BARE_SERVER = `
  const server = require("node:http").createServer((_, response) => response.end('{"status":"ok"}'));
  server.listen(0, "127.0.0.1", () => console.log("http://127.0.0.1:" + server.address().port));`;
const PROBE_MS = 50;
const IDLE_SAMPLES = 10;
/** A thread's first turn states the facts, and the others only ask. */
const FOLLOW_UPS = [
  "What are the options?",
  "And second line?",
  "What is the standard treatment?",
  "Any other option?",
];
/** Invented. With the age, no two of the first 300 users share their facts. */
const CANCERS = [
  ["stage III colon cancer, resected", /colon/i],
  ["stage IV lung adenocarcinoma, EGFR exon 19 deletion", /lung/i],
  ["stage II bladder cancer", /bladder/i],
  ["stage IV pancreatic cancer", /pancrea/i],
  ["stage III melanoma, resected", /melanoma/i],
];

const { values: flags } = parseArgs({
  options: {
    users: { type: "string", default: "50" },
    consultations: { type: "string", default: "500" },
    home: { type: "string" },
  },
});
const [userCount, total] = [Number(flags.users), Number(flags.consultations)];
if (![userCount, total].every((count) => Number.isInteger(count) && count > 0))
  throw new Error("The counts must be whole numbers.");

const home = mkdtempSync(join(tmpdir(), "oncoagent-load-"));
const children = [];
const errors = [];
const crossed = [];
let refusals = 0;

/** Starts a server, and gives the address that ends its first line. */
async function start(words) {
  const child = spawn(process.execPath, words, {
    env: { ...process.env, ONCOAGENT_HOME: home },
    stdio: ["ignore", "pipe", "pipe"],
  });
  children.push({ child, closed: once(child, "close") });
  createInterface({ input: child.stderr }).on(
    "line",
    (line) => /^oncoagent:|"level":[56]0/.test(line) && errors.push(line),
  );
  for await (const line of createInterface({ input: child.stdout })) return line.split(" ").at(-1);
  throw new Error(`A server did not start. ${errors.join(" ")}`);
}

class User {
  cookie = "";

  constructor(url, name) {
    Object.assign(this, { url, name });
  }

  /** Retries on 429, and fails on any other fault. `sentAt` is of the try that was admitted. */
  async send(method, path, body) {
    for (;;) {
      const sentAt = performance.now();
      const headers = { cookie: this.cookie, ...(body && { "content-type": "application/json" }) };
      const response = await fetch(`${this.url}/api/v1${path}`, { method, headers, body: JSON.stringify(body) });
      if (response.ok) return { response, sentAt };
      const fault = await response.text();
      if (response.status !== 429) throw new Error(`${method} ${path}: ${response.status} ${fault}`);
      refusals++;
      await sleep(Number(response.headers.get("retry-after")) * 1000 * (1 + Math.random()));
    }
  }

  async json(...request) {
    return (await this.send(...request)).response.json();
  }

  async addAccount(name, role) {
    const password = randomUUID();
    await this.json("POST", "/accounts", { name, roles: [role], password });
    const user = new User(this.url, name);
    const { response } = await user.send("POST", "/session", { name, password });
    user.cookie = response.headers.get("set-cookie").split(";")[0];
    return user;
  }

  /** As the web application does it: start a job, follow its events, and fetch the answer. */
  async consult(asking, firstEvents) {
    const { response, sentAt } = await this.send("POST", "/jobs", asking);
    const events = await this.send("GET", `/jobs/${(await response.json()).id}/events`);
    let job;
    for await (const line of createInterface({ input: Readable.fromWeb(events.response.body) })) {
      if (!line.startsWith("data: ")) continue;
      if (!job) firstEvents.push(performance.now() - sentAt);
      job = JSON.parse(line.slice("data: ".length));
    }
    if (job?.state !== "done") throw new Error(`A job ended as ${job?.state}: ${job?.error?.code}`);
    return this.json("GET", `/consultations/${job.consultation}`);
  }
}

/** Gives the status of each consultation. */
async function converse(user, index, count, firstEvents) {
  const age = 25 + (Math.floor(index / CANCERS.length) % 60);
  const [disease, cancer] = CANCERS[index % CANCERS.length];
  const statuses = [];
  const threads = [];
  for (let done = 0; done < count; done++) {
    const turn = done % (FOLLOW_UPS.length + 1);
    const asking =
      turn === 0
        ? { text: `${age}F, ${disease}. Treatment?` }
        : { text: FOLLOW_UPS[turn - 1], patient: threads.at(-1) };
    const { case: facts, owner, patient, status } = await user.consult(asking, firstEvents);
    if (turn === 0) threads.push(patient);
    const isOwn = owner === user.name && patient === threads.at(-1) && facts.turn === turn + 1;
    if (!isOwn || facts.age !== age || !cancer.test(facts.cancer?.name))
      crossed.push(`${user.name}, consultation ${done + 1}`);
    statuses.push(status);
  }
  const listed = (await user.json("GET", "/patients")).map(({ id }) => id);
  if (String(listed.sort()) !== String(threads.sort())) crossed.push(`${user.name}, list of threads`);
  return statuses;
}

/** Probes go out on a timer, so that a stall counts against every probe that it holds up. */
function probe(address) {
  const probes = [];
  const timer = setInterval(() => {
    const sentAt = performance.now();
    const answered = fetch(address).then(async (response) => {
      await response.text();
      if (!response.ok) throw new Error(`status ${response.status}`);
    });
    probes.push(
      answered.catch((error) => errors.push(`${address}: ${error.message}`)).then(() => performance.now() - sentAt),
    );
  }, PROBE_MS);
  return () => {
    clearInterval(timer);
    return Promise.all(probes);
  };
}

function spread(times) {
  const sorted = times.toSorted((first, second) => first - second);
  const at = (share) => Number(sorted[Math.ceil(share * sorted.length) - 1]?.toFixed(1));
  return { samples: sorted.length, "p50 ms": at(0.5), "p90 ms": at(0.9), "p99 ms": at(0.99), "max ms": at(1) };
}

try {
  if (flags.home) cpSync(flags.home, home, { recursive: true });
  // Or else the server's first checkpoint would wait for the whole copy to reach the disk.
  spawnSync("sync");
  const [url, bareUrl] = [await start([COMMAND, "serve", "--port", "0"]), await start(["--eval", BARE_SERVER])];
  const admin = await new User(url).addAccount("admin", "admin");
  const users = [];
  for (let index = 0; index < userCount; index++) users.push(await admin.addAccount(`user-${index}`, "clinician"));

  const firstEvents = { idle: [], loaded: [] };
  await converse(await admin.addAccount("alone", "clinician"), 0, Math.min(IDLE_SAMPLES, total), firstEvents.idle);

  // Each user has a page open, which follows the changes.
  const pages = await Promise.all(users.map((user) => user.send("GET", "/events")));
  for (const { response } of pages)
    Readable.fromWeb(response.body)
      .on("error", (error) => errors.push(error.message))
      .resume();

  const probes = [probe(`${url}/healthz`), probe(bareUrl)];
  const startedAt = performance.now();
  const outcomes = await Promise.allSettled(
    users.map((user, index) => converse(user, index, Math.ceil((total - index) / userCount), firstEvents.loaded)),
  );
  const seconds = (performance.now() - startedAt) / 1000;
  const [health, bare] = await Promise.all(probes.map((finish) => finish()));
  errors.push(...outcomes.flatMap(({ reason }) => reason?.message ?? []));
  const statuses = outcomes.flatMap(({ value }) => value ?? []);
  const counts = [...new Set(statuses)].map(
    (status) => `${statuses.filter((each) => each === status).length} ${status}`,
  );

  console.log(`${userCount} users completed ${statuses.length} of ${total} consultations in ${seconds.toFixed(0)} s`);
  console.log(`on ${availableParallelism()} cores: ${counts.join(", ")}`);
  console.log(`${refusals} retries after 429, ${errors.length} other errors, ${crossed.length} crossed threads`);
  console.table({
    "/healthz": spread(health),
    "bare node:http": spread(bare),
    "first event, idle": spread(firstEvents.idle),
    "first event, under load": spread(firstEvents.loaded),
  });
  for (const line of [...errors, ...crossed].slice(0, 20)) console.error(line);
  if (errors.length + crossed.length > 0 || statuses.length !== total) process.exitCode = 1;
} finally {
  for (const { child } of children) child.kill();
  await Promise.all(children.map(({ closed }) => closed));
  rmSync(home, { recursive: true, force: true });
}
