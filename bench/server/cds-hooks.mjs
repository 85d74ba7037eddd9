// The latency of CDS Hooks cards against the target of 500 ms: the first request, then idle, then while consultations run.
// Each request also goes to a bare node:http server that only parses it.
// Usage: node bench/server/cds-hooks.mjs [--requests 50] [--observations 200,5000] [--home FOLDER]. Build first.
// It works in a temporary home: a copy of FOLDER, which must have no accounts, or else one with the sample library.
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { exportJWK, generateKeyPair, SignJWT } from "jose";

const TARGET_MS = 500;
const CONSULTING_AT_ONCE = 4;
const PARSING_SERVER = `
  require("node:http")
    .createServer(async (request, response) => response.end(typeof (await require("node:stream/consumers").json(request))))
    .listen(0, "127.0.0.1", function () { console.log("http://127.0.0.1:" + this.address().port); });`;
const MEDICINES = "warfarin metformin lisinopril atorvastatin omeprazole amlodipine oxycodone ondansetron".split(" ");
const LABS = [
  ["2160-0", 1.1, "mg/dL"],
  ["718-7", 11.2, "g/dL"],
  ["777-3", 210, "10*9/L"],
  ["751-8", 3.2, "10*9/L"],
];

const options = { requests: { type: "string", default: "50" }, observations: { type: "string", default: "200,5000" } };
const flags = parseArgs({ options: { ...options, home: { type: "string" } } }).values;
const sizes = flags.observations.split(",").map(Number);

/** An invented patient on warfarin, for whom capecitabine is ordered. */
function requestOf(hook, observations) {
  const subject = { reference: "Patient/1" };
  const bundle = (resources) => ({ resourceType: "Bundle", entry: resources.map((resource) => ({ resource })) });
  const order = (status) => (text) => ({
    resourceType: "MedicationRequest",
    id: text,
    status,
    subject,
    medicationCodeableConcept: { text },
  });
  const results = Array.from({ length: observations }, (_, at) => {
    const [code, value, unit] = LABS[at % LABS.length];
    const effectiveDateTime = new Date(Date.now() - at * 3_600_000).toISOString();
    const coding = [{ system: "http://loinc.org", code }];
    return {
      resourceType: "Observation",
      status: "final",
      subject,
      effectiveDateTime,
      code: { coding },
      valueQuantity: { value, unit },
    };
  });
  const isView = hook === "patient-view";
  const ordering = {
    draftOrders: bundle([order("draft")("capecitabine")]),
    selections: ["MedicationRequest/capecitabine"],
  };
  const prefetch = {
    patient: { resourceType: "Patient", id: "1", gender: "male", birthDate: "1960" },
    conditions: bundle([{ resourceType: "Condition", subject, code: { text: "Stage III colon cancer" } }]),
    medicationRequests: bundle([...MEDICINES, ...(isView ? ["capecitabine"] : [])].map(order("active"))),
    observations: bundle(results),
    ...Object.fromEntries(
      ["medicationStatements", "medicationAdministrations", "allergies", "procedures"].map((key) => [key, null]),
    ),
  };
  const context = { userId: "Practitioner/1", patientId: "1", ...(!isView && ordering) };
  return JSON.stringify({ hook, hookInstance: randomUUID(), context, prefetch });
}

const { publicKey, privateKey } = await generateKeyPair("ES384");
const home = mkdtempSync(join(tmpdir(), "oncoagent-hooks-"));
if (flags.home) cpSync(flags.home, home, { recursive: true });
const clients = [{ name: "bench", issuer: "bench", jwks: { keys: [await exportJWK(publicKey)] } }];
writeFileSync(join(home, "settings.json"), JSON.stringify({ server: { cdsHooks: { clients } } }));
const env = { ...process.env, ONCOAGENT_HOME: home, ONCOAGENT_DATABASE_URL: "" };
const servers = [
  [fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url)), "serve", "--port", "0"],
  ["-e", PARSING_SERVER],
].map((words) => spawn(process.execPath, words, { env, stdio: ["ignore", "pipe", "ignore"] }));
const closed = servers.map((child) => once(child, "close"));

async function addressOf({ stdout }) {
  for await (const line of createInterface({ input: stdout })) return line.split(" ").at(-1);
  throw new Error("A server did not start.");
}

async function timed(url, body) {
  const jwt = await new SignJWT({ iss: "bench", aud: url, jti: randomUUID() })
    .setProtectedHeader({ alg: "ES384", typ: "JWT" })
    .setIssuedAt()
    .setExpirationTime("5m")
    .sign(privateKey);
  const started = performance.now();
  const headers = { authorization: `Bearer ${jwt}`, "content-type": "application/json" };
  const response = await fetch(url, { method: "POST", headers, body });
  const text = await response.text();
  if (!response.ok) throw new Error(text);
  return { text, milliseconds: performance.now() - started };
}

try {
  const [url, bare] = await Promise.all(servers.map(addressOf));
  const rows = [];
  const cpuSeconds = async () =>
    Number(/^process_cpu_seconds_total (.+)$/m.exec(await (await fetch(`${url}/metrics`)).text())[1]);

  async function measure(when, hook, observations, count = Number(flags.requests)) {
    const body = requestOf(hook, observations);
    const [own, peer, cpuBefore] = [[], [], await cpuSeconds()];
    for (let sent = 0; sent < count; sent++) {
      peer.push((await timed(bare, body)).milliseconds);
      const { text, milliseconds } = await timed(`${url}/cds-services/${hook}`, body);
      if (!text.includes("Capecitabine and warfarin")) throw new Error(`The interaction has no card: ${text}`);
      own.push(milliseconds);
    }
    const at = (times, share) => Math.round(times.toSorted((a, b) => a - b)[Math.ceil(share * count) - 1]);
    rows.push({
      when,
      hook,
      observations,
      kB: Math.round(body.length / 1000),
      median: at(own, 0.5),
      p95: at(own, 0.95),
      slowest: at(own, 1),
      "over target": `${own.filter((time) => time > TARGET_MS).length} of ${count}`,
      "server CPU": Math.round((((await cpuSeconds()) - cpuBefore) * 1000) / count),
      "bare median": at(peer, 0.5),
    });
  }

  async function measureAll(when) {
    for (const size of sizes) for (const hook of ["patient-view", "order-sign"]) await measure(when, hook, size);
  }

  await measure("first request", "patient-view", sizes[0], 1);
  await measureAll("idle");
  let [isMeasuring, consultations] = [true, 0];
  const consulting = Array.from({ length: CONSULTING_AT_ONCE }, async () => {
    while (isMeasuring) {
      const text = `${30 + (consultations++ % 50)}M, stage III colon cancer, resected. Adjuvant therapy?`;
      await timed(`${url}/api/v1/consultations`, JSON.stringify({ text }));
    }
  });
  await measureAll("consulting").finally(() => {
    isMeasuring = false;
  });
  await Promise.all(consulting);
  console.table(rows);
  const load = loadavg()[0].toFixed(1);
  console.log(`In ms. ${consultations} consultations, ${availableParallelism()} cores, load average ${load}.`);
} finally {
  for (const child of servers) child.kill();
  await Promise.all(closed);
  rmSync(home, { recursive: true, force: true });
}
