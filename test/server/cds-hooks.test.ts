import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import type { ConsultationView } from "../../src/app/types/views.js";
import type { ReadBundle } from "../../src/domain/case/patient-record.js";
import type { Card } from "../../src/server/cds-hooks/card.js";
import { visits } from "../support/browser.js";
import { Home } from "../support/home.js";
import { bundleOf, COLON_CANCER, hookRequest, order, recordSystem, summariesOf, taking } from "../support/hooks.js";
import { IDENTIFIED, IDENTIFIER } from "../support/invented-patients.js";
import { Server, startServer } from "../support/server.js";
import { Client } from "../support/server-client.js";

const DATA = process.env.ONCOAGENT_TEST_DATA;
const BROWSER_ORIGIN = "https://chart.example";

const server = new Server(new Home(mkdtempSync(join(tmpdir(), "oncoagent-hooks-"))));
let ehr: Awaited<ReturnType<typeof recordSystem>>;
let nobody: Client;
let ana: Client;

beforeAll(async () => {
  ehr = await recordSystem();
  server.home.configure({ server: { cdsHooks: { clients: [ehr.client], browserOrigins: [BROWSER_ORIGIN] } } });
  nobody = await Client.of(await server.start());
  ana = await nobody.addAccount("ana", "admin", "clinician", "reviewer");
});
afterAll(async () => {
  await server.stop();
  rmSync(server.home.folder, { recursive: true });
});

async function signed(path: string): Promise<Client> {
  return nobody.with({ authorization: await ehr.bearer(`${server.url}/cds-services${path}`) });
}

async function outcome(path: string, body: unknown): Promise<string> {
  return (await signed(path)).outcome(`POST /cds-services${path}`, body);
}

async function cards(request: { hook: string }): Promise<Card[]> {
  const client = await signed(`/${request.hook}`);
  return (await client.succeed<{ cards: Card[] }>(`POST /cds-services/${request.hook}`, request)).cards;
}

const viewing = (fhirServer: string) => ({
  ...hookRequest("patient-view", [COLON_CANCER, taking("warfarin")]),
  fhirServer,
});

test("it is off unless it is configured", async () => {
  const user = await Client.of(await startServer(new Home(), { until: "listening" }));
  for (const route of ["GET /cds-services", "POST /cds-services/order-sign"])
    expect(await user.outcome(route)).toBe("404 not_found");
});

test("every route needs a JWT of its own, which opens nothing else", async () => {
  const discovering = await signed("");
  const { services } = await discovering.succeed<{ services: { id: string; prefetch: object }[] }>("GET /cds-services");
  expect(services.map(({ id }) => id)).toEqual(["patient-view", "order-select", "order-sign"]);
  expect(services[0]?.prefetch).toMatchObject({ patient: "Patient/{{context.patientId}}" });
  const routes = services.flatMap(({ id }) => [`POST /cds-services/${id}`, `POST /cds-services/${id}/feedback`]);
  for (const route of ["GET /cds-services", ...routes])
    for (const client of [nobody, ana, discovering]) expect(await client.outcome(route)).toBe("401 not_signed_in");
  expect(await (await signed("")).outcome("GET /api/v1/patients")).toBe("401 not_signed_in");
  const elsewhere = nobody.with({ host: "10.0.0.9", authorization: await ehr.bearer("http://10.0.0.9/cds-services") });
  expect(await elsewhere.outcome("GET /cds-services")).toBe("403 wrong_host");
});

test("only a configured origin may call from a browser, and only these routes", async () => {
  const asking = { "sec-fetch-site": "cross-site", "access-control-request-method": "POST" };
  const listed = nobody.with({ ...asking, origin: BROWSER_ORIGIN });
  expect(await listed.send("OPTIONS /cds-services/order-sign")).toMatchObject({
    status: 204,
    headers: { "access-control-allow-origin": BROWSER_ORIGIN },
  });
  expect((await listed.send("GET /cds-services")).headers["access-control-allow-origin"]).toBe(BROWSER_ORIGIN);
  expect(await listed.outcome("GET /api/v1/session")).toBe("403 wrong_origin");
  const other = nobody.with({ ...asking, origin: "https://other.example" });
  expect(await other.outcome("OPTIONS /cds-services/order-sign")).toBe("403 wrong_origin");
});

test("a wrong request gets a fault, and a record that cannot be checked gets a card", async () => {
  const request = hookRequest("patient-view", []);
  for (const [path, body, expected] of [
    ["/patient-view", IDENTIFIED, "400 invalid_argument"],
    ["/order-sign", request, "400 invalid_argument"],
    ["/patient-view", { ...request, context: { patientId: "../Quillfeather" } }, "400 invalid_argument"],
    ["/patient-view", { ...request, prefetch: {} }, "412 record_unavailable"],
    ["/patient-view/feedback", { feedback: [{ card: "Quillfeather" }] }, "400 invalid_argument"],
    ["/other", request, "404 not_found"],
  ] as const)
    expect.soft(await outcome(path, body)).toBe(expected);
  const mixed = hookRequest("patient-view", [{ ...COLON_CANCER, subject: { reference: "Patient/other" } }]);
  expect(await cards(mixed)).toMatchObject([{ indicator: "warning", detail: expect.stringMatching(/two patients/) }]);
});

test("a card starts a consultation, and then links to it without a word of its draft", async () => {
  const request = viewing("https://ehr.example/r4");
  const link = (await cards(request)).at(-1)?.links?.[0]?.url.split("#")[1];
  const { id: bundle } = await ana.succeed<ReadBundle>("POST /api/v1/record-links", { link });
  const asking = { bundle, text: "Resected. Adjuvant therapy?", tier: 2 };
  const { patient, status, answer } = await ana.succeed<ConsultationView>("POST /api/v1/consultations", asking);
  expect([status, JSON.stringify(answer)]).toEqual(["needs_review", expect.stringMatching(/FOLFOX/)]);

  const later = await cards(request);
  expect(summariesOf(later)).toEqual([expect.stringMatching(/^info: .* waits for a reviewer$/)]);
  expect(later[0]?.links?.[0]?.url).toBe(`${server.url}/patients/${patient}`);
  expect(JSON.stringify(later)).not.toMatch(/folfox|capox|oxaliplatin/i);
  expect(JSON.stringify(await cards(viewing("https://other.example/r4")))).not.toContain(patient);
});

test("feedback is kept once, redacted, and listed with the other feedback", async () => {
  const signing = hookRequest("order-sign", [taking("warfarin")], { draftOrders: bundleOf(order("capecitabine")) });
  const [card] = await cards(signing);
  const about = { card: card?.uuid, outcomeTimestamp: "2026-01-31T10:00:00Z" };
  const overrideReason = { reason: card?.overrideReasons?.[1], userComment: `${IDENTIFIED} INR is checked weekly.` };
  const overridden = { ...about, outcome: "overridden", overrideReason };
  const accepted = { ...about, outcome: "accepted", acceptedSuggestions: [{ id: card?.suggestions?.[0]?.uuid }] };
  expect(await outcome("/order-sign/feedback", { feedback: [overridden] })).toBe("200");
  const { id } = await ana.succeed<ConsultationView>("POST /api/v1/consultations", { text: "How do I bake bread?" });
  await ana.succeed(`PUT /api/v1/consultations/${id}/feedback`, { rating: "wrong", comment: null });
  expect(await outcome("/order-sign/feedback", { feedback: [overridden, accepted] })).toBe("200");

  const all = await ana.succeed<object[]>("GET /api/v1/feedback?include=cards");
  expect(await ana.succeed("GET /api/v1/feedback")).toEqual([expect.objectContaining({ rating: "wrong" })]);
  expect(all).toMatchObject([
    { outcome: "accepted", service: "order-sign", topic: "Interaction", account: "(ehr)" },
    { consultation: id },
    { reason: "It is already monitored or managed", comment: expect.stringMatching(/\[NAME.*INR is checked weekly/) },
  ]);
  expect(await ana.succeed("GET /api/v1/feedback?include=cards&limit=2&offset=1")).toEqual(all.slice(1));
  expect(server.log + server.home.bytes()).not.toMatch(IDENTIFIER);
});

describe("in a browser", () => {
  const visit = visits();

  test("a card's link leads through the sign-in to the record, and an admin sees the feedback", async () => {
    const url = (await cards(viewing("https://third.example/r4"))).at(-1)?.links?.[0]?.url ?? "";
    const visitor = await visit(server);
    await visitor.page.goto(url);
    await visitor.signIn("ana");
    await visitor.sees(/colon cancer/, visitor.page.getByRole("region", { name: "Read from the bundle" }));
    expect(visitor.page.url()).toBe(`${server.url}/`);
    await visitor.go("/settings");
    await visitor.press("Show the latest", visitor.page.locator("section", { hasText: "What users said" }));
    await visitor.sees(/on a card of order-sign · Interaction/);
  });
});

describe.skipIf(!DATA)("the specification's examples", () => {
  /** Some are a member without its object, or follow a request line, or have a comment. */
  function examplesIn(page: string): Record<string, unknown>[] {
    const written = readFileSync(join(DATA ?? "", "ehr/cds-hooks", `${page}.md`), "utf8");
    const blocks = Array.from(written.matchAll(/```json\s([^`]*(?:`\w[^`]*`[^`]*)?)```/g), ([, block = ""]) =>
      block.trim(),
    );
    return blocks
      .filter((block) => /"(?:userId|feedback)"/.test(block))
      .map((block) => block.replace(/^POST .*|\s\/\/ .*/g, ""))
      .map((block) => JSON.parse(block.startsWith('"') ? `{${block}}` : block));
  }

  test.each(["order-select", "order-sign"])("%s, in R4, STU3 and DSTU2", async (hook) => {
    const examples = examplesIn(hook);
    expect(examples).toHaveLength(3);
    for (const example of examples) {
      const request = { ...example, hook, hookInstance: "1" };
      expect(summariesOf(await cards(request)).at(-1)).toMatch(/Part of the record was not checked/);
      const subject = { reference: "Patient/1288992" };
      const allergies = { resourceType: "AllergyIntolerance", patient: subject, code: { text: "Penicillin" } };
      const allergic = { ...request, prefetch: { allergies: bundleOf(allergies) } };
      expect(summariesOf(await cards(allergic))[0]).toMatch(/Amoxicillin and the reaction to penicillin/);
    }
  });

  test("patient-view and feedback", async () => {
    const outcomes = [];
    for (const example of [...examplesIn("current"), ...examplesIn("patient-view")]) {
      const request = { hook: "patient-view", hookInstance: "1", ...example };
      outcomes.push(await outcome(example.feedback ? "/patient-view/feedback" : "/patient-view", request));
      if (example.prefetch) expect(summariesOf(await cards(request))).toEqual([expect.stringMatching(/not checked/)]);
    }
    // The example of an extension has no patientId, and the last three are a context alone.
    const bare = "412 record_unavailable";
    expect(outcomes).toEqual(["200", "200", "200", "200", "400 invalid_argument", bare, bare, bare]);
  });
});
