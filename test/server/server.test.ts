import { mkdtempSync, rmSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import type { ConsultationView, Figures, Thread } from "../../src/app/types/views.js";
import type { Job, Session } from "../../src/server/api-types.js";
import { expectFault, Home } from "../support/home.js";
import { COLON, IDENTIFIED, IDENTIFIER, LUNG, OFF_TOPIC, PANCREAS } from "../support/invented-patients.js";
import { Server } from "../support/server.js";
import { Client } from "../support/server-client.js";

const home = new Home(mkdtempSync(join(tmpdir(), "oncoagent-server-")));
const server = new Server(home, { until: "listening" });
let user: Client;

beforeAll(async () => {
  user = await Client.of(await server.start());
});
afterAll(async () => {
  await server.stop();
  rmSync(home.folder, { recursive: true, force: true });
});

const ask = (asking: object) => user.succeed<ConsultationView>("POST /api/v1/consultations", asking);

test("an empty home is alive at once, and answers a case that came early once it has its sample library", async () => {
  expect(await user.outcome("GET /healthz")).toBe("200");
  expect(await user.outcome("GET /readyz")).toBe("503 not_ready");
  expect((await ask({ text: LUNG })).status).toBe("answered");
  expect(await user.outcome("GET /readyz")).toBe("200");
  expect(await user.succeed<Figures>("GET /api/v1/figures")).toMatchObject({ consultations: 1, isSample: true });
  expect(await user.succeed<Session>("GET /api/v1/session")).toMatchObject({
    actor: { via: "loopback" },
    signIn: { password: false, oidc: false },
  });
});

test("a client that hangs up in the middle of a body is no fault of the server's", async () => {
  const headers = { "content-type": "application/fhir+json", "content-length": 9999 };
  const sending = request(`${server.url}/api/v1/bundles`, { method: "POST", headers }).on("error", () => {});
  await new Promise((sent) => sending.write("{", sent));
  await user.outcome("GET /api/v1/patients");
  sending.destroy();
  const logged = () => server.log.split("\n").find((line) => line.includes("/api/v1/bundles"));
  await expect.poll(logged, { timeout: 30_000 }).toMatch(/"level":30.*"code":"cancelled"/);
});

test("a job shows each step as it begins, and is forgotten when asked", async () => {
  const job = await user.succeed<Job>("POST /api/v1/jobs", { text: COLON });
  const seen: Job[] = [];
  for await (const { data } of user.events<Job>(`/api/v1/jobs/${job.id}/events`)) seen.push(data);
  const last = seen.at(-1);
  expect(seen[0]?.state).toBe("running");
  expect(last?.steps.map(({ name }) => name).join(" ")).toMatch(
    /^queued redact ingestion router correctiveRag .*formatter$/,
  );
  expect(await user.succeed(`GET /api/v1/consultations/${last?.consultation}`)).toMatchObject({
    patient: last?.patient,
  });
  expect(await user.succeed("GET /api/v1/jobs")).toEqual([last]);
  await user.succeed(`DELETE /api/v1/jobs/${job.id}`);
  expect(await user.succeed("GET /api/v1/jobs")).toEqual([]);
});

test("turns that are sent together run in order, each on the facts of the one before", async () => {
  const { patient } = await ask({ text: COLON });
  const jobs: Job[] = [];
  for (const text of ["ECOG 1. Adjuvant therapy?", "It is MSI-high. Adjuvant therapy?", "What if it were stage II?"])
    jobs.push(await user.succeed<Job>("POST /api/v1/jobs", { text, patient: patient.toLowerCase() }));
  await Promise.all(jobs.map((job) => user.ended(job)));
  const { consultations } = await user.succeed<Thread>(`GET /api/v1/patients/${patient}`);
  expect(consultations.map((turn) => turn.case.turn)).toEqual([1, 2, 3, 4]);
  expect(consultations[3]?.case).toMatchObject({ performanceStatus: 1, biomarkers: [{ name: "MSI-H" }] });
});

test("every kind of answer is as the OpenAPI document says", async () => {
  expect((await ask({ text: OFF_TOPIC })).status).toBe("declined");
  expect((await ask({ text: PANCREAS, audience: "researcher" })).status).toBe("needs_review");
  const { id, answer } = await ask({ text: LUNG, audience: "patient" });
  expect(answer?.guide).toBeDefined();
  expect((await ask({ consultation: id, corrections: { age: 71 } })).case.age).toBe(71);
});

test.each<[string, string, unknown, Record<string, string>?]>([
  ["404 not_found", "GET /api/v1/Zenobia", undefined],
  ["404 not_found", "POST /Zenobia", {}],
  ["404 not_found", "GET /auth/oidc", undefined],
  ["404 not_found", "GET /assets/Zenobia.js", undefined],
  ["404 not_found", "GET /assets/../../../package.json", undefined],
  ["404 not_found", "GET /..%2f..%2fpackage.json", undefined],
  ["400 invalid_argument", "GET /..\\cli\\main.js", undefined],
  ["404 unknown_patient", "GET /api/v1/patients/Zenobia", undefined],
  ["404 unknown_patient", "POST /api/v1/jobs", { text: LUNG, patient: "Zenobia" }],
  ["404 unknown_document", "DELETE /api/v1/documents/Zenobia", undefined],
  ["404 unknown_job", "GET /api/v1/jobs/Zenobia/events", undefined],
  ["400 invalid_argument", "POST /api/v1/jobs", `{"text": ${IDENTIFIED}`],
  ["400 invalid_argument", "POST /api/v1/jobs", { text: LUNG, [IDENTIFIED]: 1 }],
  ["400 invalid_argument", "POST /api/v1/jobs", { text: LUNG, audience: IDENTIFIED }],
  ["400 invalid_argument", "POST /api/v1/jobs", undefined],
  ["400 invalid_argument", "GET /api/v1/audit?limit=Zenobia", undefined],
  ["400 invalid_argument", "GET /api/v1/session", undefined, { host: "Zenobia Quillfeather" }],
  ["400 empty_case", "POST /api/v1/jobs", { text: " " }],
  ["413 case_too_long", "POST /api/v1/jobs", { text: IDENTIFIED.repeat(600) }],
  ["413 body_too_large", "POST /api/v1/jobs", "", { "content-length": String(2 ** 19 + 1) }],
  ["413 body_too_large", "POST /api/v1/jobs", " ".repeat(2 ** 19 + 1), { "transfer-encoding": "chunked" }],
  ["413 body_too_large", "POST /api/v1/documents?name=Zenobia.md", Buffer.of(), { "content-length": "21000000" }],
  ["415 unsupported_media_type", "POST /api/v1/jobs", { text: LUNG }, { "content-type": "text/plain" }],
  ["413 body_too_large", "POST /api/v1/documents?name=Zenobia.pdf", Buffer.of(), { "content-length": "210000000" }],
  ["404 unknown_document", "PATCH /api/v1/documents/Zenobia", { date: "2024" }],
  ["404 unknown_document", "GET /api/v1/library/touched?document=Zenobia", undefined],
  ["415 unsupported_media_type", "POST /api/v1/documents?name=Zenobia.md", "# A", { "content-type": "text/plain" }],
  ["403 wrong_host", "GET /api/v1/patients", undefined, { host: "rebound.example" }],
  ["403 wrong_host", "GET /", undefined, { host: "localhost.rebound.example" }],
  ["403 wrong_host", "GET /api/v1/patients", undefined, { "x-forwarded-for": "192.0.2.1" }],
  ["403 wrong_origin", "POST /api/v1/jobs", { text: LUNG }, { origin: "http://other.example" }],
  ["403 wrong_origin", "POST /api/v1/jobs", { text: LUNG }, { origin: "null" }],
  ["403 wrong_origin", "POST /api/v1/jobs", { text: LUNG }, { origin: "http://127.0.0.1:1" }],
  ["403 wrong_origin", "GET /api/v1/patients", undefined, { "sec-fetch-site": "same-site" }],
  [
    "403 wrong_origin",
    "GET /api/v1/patients",
    undefined,
    { "sec-fetch-site": "cross-site", "sec-fetch-mode": "navigate" },
  ],
  [
    "403 wrong_origin",
    "GET /%61pi/v1/patients",
    undefined,
    { "sec-fetch-site": "cross-site", "sec-fetch-mode": "navigate" },
  ],
])("%#: %s for %s, without repeating what was sent", async (expected, route, body, headers) => {
  const reply = await user.send(route, body, { headers });
  expect(`${reply.status} ${reply.body.error?.code}`).toBe(expected);
  expect(reply.body).toEqual({ error: { code: expect.any(String), message: expect.not.stringMatching(IDENTIFIER) } });
});

test("a fault in a request names the field", async () => {
  const { body } = await user.send("POST /api/v1/jobs", { text: LUNG, tier: 3 });
  expect(body.error.message).toBe("tier: must be 1 or 2.");
});

test("its own page may call it, and nothing of the API is cached or framed", async () => {
  const page = user.with({ origin: server.url, "sec-fetch-site": "same-origin" });
  for (const [route, status] of [
    ["GET /api/v1/patients", 200],
    ["GET /api/v1/jobs/none/events", 404],
    ["GET /api/v1/events", 200],
  ] as const) {
    const reply = await page.send(route);
    expect(reply).toMatchObject({
      status,
      headers: { "cache-control": "no-store", "x-content-type-options": "nosniff" },
    });
    expect(reply.headers["content-security-policy"]).toMatch(/^default-src 'self';.*frame-ancestors 'none'/);
    expect(reply.headers["content-security-policy"]).not.toMatch(/unsafe|data:/);
  }
});

test("any path of the application gets its page, by a link from anywhere, and only hashed files are kept", async () => {
  const linked = user.with({ "sec-fetch-site": "cross-site", "sec-fetch-mode": "navigate" });
  const page = await linked.send<string>("GET /patients/PT-7K2Q");
  expect(page).toMatchObject({ status: 200, headers: { "cache-control": "no-cache" } });
  const [script] = /\/assets\/[^"]+\.js/.exec(page.body) ?? [];
  expect(await user.with({ range: "bytes=999999999-" }).send(`GET ${script}`)).toMatchObject({
    status: 200,
    headers: {
      "cache-control": expect.stringContaining("immutable"),
      "content-type": expect.stringContaining("javascript"),
    },
  });
});

test("no identifier reaches the log, the metrics or the home", async () => {
  const { id, status, patient } = await ask({ text: `${IDENTIFIED} ${PANCREAS}` });
  expect(status).toBe("needs_review");
  await user.ended(await user.succeed<Job>("POST /api/v1/jobs", { text: `${IDENTIFIED} Second line?`, patient }));
  await user.succeed(`POST /api/v1/reviews/${id}/approve`, { comment: IDENTIFIED, confirmedTurn: 2 });
  await user.succeed(`PUT /api/v1/consultations/${id}/feedback`, { rating: "wrong", comment: IDENTIFIED });
  await user.succeed("POST /api/v1/search", { text: `${IDENTIFIED} olaparib` });
  await user.send("GET /api/v1/concepts?term=Quillfeather");
  await user.send("POST /api/v1/session", { name: "Zenobia", password: IDENTIFIED });

  const metrics = await user.succeed<string>("GET /metrics");
  expect(metrics).toContain('route="/api/v1/reviews/:id/approve",status="200"');
  expect(server.log).toContain('"route":"/api/v1/concepts"');
  for (const written of [metrics, server.log, home.bytes()]) expect(IDENTIFIER.exec(written)).toBeNull();
});

test("a document is indexed with progress, while a consultation goes ahead", async () => {
  const guideline =
    "# Thymoma\n\n## Stage I thymoma\n\nComplete resection is the standard treatment for stage I thymoma.";
  const job = await user.succeed<Job>("POST /api/v1/documents?name=ward-seven.md", Buffer.from(guideline));
  expect(await user.outcome(`DELETE /api/v1/jobs/${job.id}`)).toBe("409 not_cancellable");
  expect(await user.succeed<Job>("POST /api/v1/jobs", { text: COLON })).toMatchObject({ state: "running" });
  expect(await user.ended(job)).toMatchObject({
    state: "done",
    progress: { done: expect.any(Number) },
    added: { outcome: "added" },
    steps: [],
  });
  expect(await user.succeed("POST /api/v1/search", { text: "stage I thymoma treatment" })).toContainEqual(
    expect.objectContaining({ title: "Thymoma" }),
  );
  expect(server.log).not.toContain("ward-seven");
});

test("a wrong port or address is refused, with the mend", async () => {
  expectFault(await home.run(["serve", "--port", "http"]), 2, /must be a number/);
  expectFault(await home.run(["serve", "--port", new URL(server.url).port]), 1, /in use.*--port/);
  // It counts as another address, being no plain spelling of loopback, yet would expose nothing if it were let through.
  expectFault(await home.run(["serve", "--port", "0", "--host", "127.1"]), 2, /Without accounts.*accounts add/);
});

test("the first account turns sign-in on, without a restart", async () => {
  const events = user.events("/api/v1/events");
  await events.next();
  const admin = await user.addAccount("first", "admin");
  expect(await user.outcome("GET /api/v1/patients")).toBe("401 not_signed_in");
  expect(await admin.outcome("GET /metrics")).toBe("200");
  const later = [];
  for await (const { event } of events) later.push(event);
  expect(later.at(-1)).toBe("signedOut");
});
