import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test, vi } from "vitest";
import type { PatientSummary } from "../../src/app/types/views.js";
import type { Job } from "../../src/server/api-types.js";
import { serveChat } from "../support/chat-server.js";
import { sampleHomes } from "../support/home.js";
import { COLON, LUNG } from "../support/invented-patients.js";
import { startServer } from "../support/server.js";
import { Client } from "../support/server-client.js";

const sampleHome = sampleHomes();
const eventually = (check: () => unknown) => vi.waitFor(check, { timeout: 120_000, interval: 100 });

/** Its language model keeps each consultation waiting until `release`, and then fails, so that the answer is quoted. */
async function stalledServer(settings: object) {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  const chat = await serveChat(() => released.then(() => ({ status: 404 })));
  const home = sampleHome();
  home.configure({ chat: { tier1: { endpoint: chat.url, model: "scripted" }, judge: false }, server: settings });
  const server = await startServer(home);
  const user = await Client.of(server);
  return {
    server,
    user,
    release,
    requests: chat.requests,
    start: (text: string) => user.succeed<Job>("POST /api/v1/jobs", { text }),
    stalled: (count: number) => eventually(() => expect(chat.requests).toHaveLength(count)),
  };
}

function runningProcesses(): { pid: number; parent: number }[] {
  const rows = execFileSync("ps", ["-A", "-o", "pid=,ppid=,stat="], { encoding: "utf8" }).trim().split("\n");
  return rows
    .map((row) => row.trim().split(/\s+/))
    .filter(([, , state]) => !state?.startsWith("Z"))
    .map(([pid, parent]) => ({ pid: Number(pid), parent: Number(parent) }));
}

function descendantsOf(ancestor: number, all = runningProcesses()): number[] {
  return all.filter(({ parent }) => parent === ancestor).flatMap(({ pid }) => [pid, ...descendantsOf(pid, all)]);
}

const survivorsOf = (pids: number[]) => runningProcesses().filter(({ pid }) => pids.includes(pid));

test("past its queue it answers 429, and a cancel or a hang-up frees a place and aborts the model's call", async () => {
  const { user, start, stalled, requests, release } = await stalledServer({ concurrency: 1, queue: 1 });
  const [running, waiting] = [await start(LUNG), await start(COLON)];
  expect([running.state, waiting.state]).toEqual(["running", "queued"]);
  for (const route of ["POST /api/v1/jobs", "POST /api/v1/consultations"]) {
    expect(await user.send(route, { text: LUNG })).toMatchObject({
      status: 429,
      headers: { "retry-after": expect.stringMatching(/^[1-9]\d*$/) },
      body: { error: { code: "busy" } },
    });
  }
  await stalled(1);
  expect(await user.outcome("POST /api/v1/search", { text: "osimertinib" })).toBe("200");

  for (const job of [waiting, running]) {
    await user.succeed(`DELETE /api/v1/jobs/${job.id}`);
    expect((await user.ended(job)).state).toBe("cancelled");
  }
  await requests[0]?.closed;

  const hangUp = new AbortController();
  const abandoned = user.send("POST /api/v1/consultations", { text: LUNG }, { signal: hangUp.signal });
  await stalled(2);
  hangUp.abort();
  await expect(abandoned).rejects.toThrow();
  await requests[1]?.closed;

  const job = await start(COLON);
  await user.send(`GET /api/v1/jobs/${job.id}/events`);
  await stalled(3);
  release();
  const { state, patient } = await user.ended(job);
  expect(state).toBe("done");
  expect((await user.succeed<PatientSummary[]>("GET /api/v1/patients")).map(({ id }) => id)).toEqual([patient]);
});

test("an engine that dies fails the job that it had, and another takes the one that waited", async () => {
  const { server, user, start, stalled, release } = await stalledServer({ concurrency: 1 });
  const [doomed, waiting] = [await start(LUNG), await start(COLON)];
  await stalled(1);
  const children = descendantsOf(server.pid);
  process.kill(Number(/"enginePid":(\d+)/.exec(server.log)?.[1]), "SIGKILL");
  expect(await user.ended(doomed)).toMatchObject({ state: "failed", error: { code: "engine_stopped" } });
  expect([await user.outcome("GET /healthz"), await user.outcome("GET /readyz")]).toEqual(["200", "503 not_ready"]);

  release();
  expect((await user.ended(waiting)).state).toBe("done");
  expect(await user.outcome("GET /readyz")).toBe("200");
  expect(await user.succeed("GET /metrics")).toContain("oncoagent_engine_crashes_total 1");
  expect(survivorsOf(children)).toEqual([]);

  const orphans = descendantsOf(server.pid);
  await server.stop("SIGKILL");
  await eventually(() => expect(survivorsOf(orphans)).toEqual([]));
});

test("a stop finishes what was admitted, refuses the rest, ends the streams and leaves no process", async () => {
  const { server, user, start, stalled, release } = await stalledServer({ concurrency: 1, drainSeconds: 240 });
  const ends = [await start(LUNG), await start(COLON)].map((job) => user.ended(job));
  const events = user.events("/api/v1/events");
  await Promise.all([events.next(), stalled(1)]);
  const children = descendantsOf(server.pid);
  expect(children.length).toBeGreaterThan(1);

  const stopped = server.stop();
  await eventually(async () => expect(await user.outcome("GET /readyz")).toBe("503 stopping"));
  expect(await user.outcome("POST /api/v1/jobs", { text: LUNG })).toBe("503 stopping");
  release();
  expect(await Promise.all(ends)).toMatchObject([{ state: "done" }, { state: "done" }]);
  for await (const { event } of events) expect(event).toBe("changes");
  expect(await stopped).toMatchObject({ status: 0, stdout: `OncoAgent is ready at ${server.url}\n` });
  expect(survivorsOf(children)).toEqual([]);

  await server.start();
  expect(await user.succeed("GET /api/v1/patients")).toHaveLength(2);
});

test("what outlasts the drain fails as `stopping`, and leaves no thread", async () => {
  const { server, user, start, stalled } = await stalledServer({ concurrency: 1, drainSeconds: 0.1 });
  const ends = [await start(LUNG), await start(COLON)].map((job) => user.ended(job));
  await stalled(1);
  expect((await server.stop("SIGINT"))?.status).toBe(0);
  expect(await Promise.all(ends)).toMatchObject(Array(2).fill({ state: "failed", error: { code: "stopping" } }));
  expect(await server.home.json(["patients", "list"])).toEqual([]);
});

test("stopping `npm start` stops the server, even while it loads", async () => {
  // The flag skips the install and the build that come before the script.
  const npm = spawn("npm", ["start", "--ignore-scripts", "--", "--port", "0"], { env: sampleHome().env });
  let log = "";
  npm.stderr.on("data", (chunk) => {
    log += chunk;
  });
  await eventually(() => expect(log).toContain('"msg":"listening"'));
  const children = descendantsOf(npm.pid ?? Number.NaN);
  onTestFinished(() => {
    for (const { pid } of survivorsOf(children)) process.kill(pid, "SIGKILL");
  });
  npm.kill();
  await once(npm, "close");
  expect(log).toContain('"msg":"stopped"');
  await eventually(() => expect(survivorsOf(children)).toEqual([]));
});
