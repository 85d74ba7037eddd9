import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Database from "better-sqlite3";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import type { ConsultationView, PatientSummary, Thread } from "../../src/app/types/views.js";
import { type ApiToken, ROLES, type Role } from "../../src/domain/access/access.js";
import type { LibraryDocument } from "../../src/domain/library/document.js";
import type { Job, Session } from "../../src/server/api-types.js";
import { colonPdf } from "../support/documents.js";
import { bundleOf, LUNG_CANCER } from "../support/fhir.js";
import { Home } from "../support/home.js";
import { COLON, LUNG, PANCREAS } from "../support/invented-patients.js";
import { Server } from "../support/server.js";
import { Client, PASSWORD } from "../support/server-client.js";

const home = new Home(mkdtempSync(join(tmpdir(), "oncoagent-server-")));
/** A fetch from this fails before it sends anything. */
const NO_MIRROR = { ONCOAGENT_FETCH_BASE_URL: "no address" };
const server = new Server(home, { env: NO_MIRROR });
let nobody: Client;
/** `owner` is the clinician whose thread, job and token the others try. The others have one role each. */
let users: Record<Role | "owner", Client>;

beforeAll(async () => {
  nobody = await Client.of(await server.start());
  const admin = await nobody.addAccount("admin", "admin");
  users = {
    admin,
    owner: await admin.addAccount("owner", "clinician"),
    clinician: await admin.addAccount("other", "clinician"),
    reviewer: await admin.addAccount("reviewer", "reviewer"),
  };
});
afterAll(async () => {
  await server.stop();
  rmSync(home.folder, { recursive: true, force: true });
});

interface Expectation {
  /** Null where no sign-in is needed. */
  roles: readonly Role[] | null;
  /** For `{id}` or `{name}`. */
  id?: string;
  query?: string;
  body?: unknown;
  /** It names something of the owner's, which to everyone else with the role does not exist. */
  isOwned?: true;
  /** What one with the right gets, if not 200. */
  status?: number | string;
}

/** In an order in which each can succeed. */
async function expectations(): Promise<Record<string, Expectation>> {
  const { owner, admin } = users;
  const job = await owner.ended(await owner.succeed<Job>("POST /api/v1/jobs", { text: LUNG }));
  const hold = () => owner.succeed<ConsultationView>("POST /api/v1/consultations", { text: PANCREAS });
  const [approved, rejected, edited] = [await hold(), await hold(), await hold()];
  const token = await owner.succeed<ApiToken>("POST /api/v1/tokens", { label: "a script" });
  const documents = await admin.succeed<LibraryDocument[]>("GET /api/v1/documents");
  const document = documents.find(({ title }) => /melanoma/i.test(title))?.id;
  await admin.ended(await admin.succeed<Job>("POST /api/v1/documents?name=colon.pdf", colonPdf()));
  const onPdf = await owner.succeed<ConsultationView>("POST /api/v1/consultations", { text: COLON });
  const pdf = onPdf.evidence[0]?.documentId;
  await admin.succeed(`POST /api/v1/documents/${pdf}/withdraw`);
  const [first] = edited.answer?.recommendations ?? [];
  const edit = {
    recommendations: [{ from: 0, name: first?.name, text: first?.text, citations: first?.citations }],
    conclusion: null,
  };

  const open = { roles: null };
  const anyRole = { roles: ROLES };
  const admins = { roles: ["admin"] } as const;
  const reviewers = { roles: ["reviewer"] } as const;
  const untrained = { ...admins, id: "pneumonia", status: "409 already_decided" };
  const following = {
    roles: ["clinician"],
    isOwned: true,
    body: { text: "And second line?", patient: job.patient },
  } as const;
  const ownJob = { roles: ROLES, isOwned: true, id: job.id } as const;
  const ownAnswer = { roles: ["clinician", "reviewer"], isOwned: true, id: job.consultation ?? "" } as const;
  const ownThread = { roles: ["clinician"], isOwned: true, id: job.patient ?? "", status: 204 } as const;
  return {
    "GET /healthz": open,
    "GET /readyz": open,
    "GET /metrics": admins,
    "GET /api/v1/session": open,
    "POST /api/v1/session": { ...open, body: { name: "other", password: PASSWORD } },
    "DELETE /api/v1/session": { ...open, status: 204 },
    "GET /api/v1/events": anyRole,
    "GET /api/v1/figures": anyRole,
    "POST /api/v1/jobs": { ...following, status: 202 },
    "POST /api/v1/consultations": following,
    "POST /api/v1/record-links": { roles: ["clinician"], body: { link: "old" }, status: "400 invalid_argument" },
    "POST /api/v1/bundles": { roles: ["clinician"], body: bundleOf(...LUNG_CANCER), status: 201 },
    "GET /api/v1/jobs": anyRole,
    "GET /api/v1/jobs/{id}": ownJob,
    "GET /api/v1/jobs/{id}/events": ownJob,
    "DELETE /api/v1/jobs/{id}": { ...ownJob, status: 204 },
    "GET /api/v1/consultations/{id}": ownAnswer,
    "GET /api/v1/consultations/{id}/mentions": ownAnswer,
    "GET /api/v1/consultations/{id}/report": ownAnswer,
    "GET /api/v1/consultations/{id}/fhir": ownAnswer,
    "GET /api/v1/consultations/{id}/changed-sources": ownAnswer,
    "GET /api/v1/consultations/{id}/evidence/{evidence}/pages": { ...ownAnswer, id: onPdf.id },
    "GET /api/v1/consultations/{id}/evidence/{evidence}/pages/{page}": { ...ownAnswer, id: onPdf.id },
    "GET /api/v1/feedback": admins,
    "PUT /api/v1/consultations/{id}/feedback": { ...ownAnswer, body: { rating: "helpful", comment: "Clear." } },
    "GET /api/v1/patients": anyRole,
    "GET /api/v1/patients/{id}": { ...ownThread, roles: ["clinician", "reviewer"], status: 200 },
    "PUT /api/v1/patients/{id}/shares/{account}": ownThread,
    "DELETE /api/v1/patients/{id}/shares/{account}": ownThread,
    "DELETE /api/v1/patients/{id}": ownThread,
    "GET /api/v1/reviews": reviewers,
    "POST /api/v1/reviews/{id}/approve": { ...reviewers, id: approved.id },
    "POST /api/v1/reviews/{id}/reject": {
      ...reviewers,
      id: rejected.id,
      body: { reason: "The stage is not confirmed." },
    },
    "POST /api/v1/reviews/{id}/edit": { ...reviewers, id: edited.id, body: { edit } },
    "GET /api/v1/documents": anyRole,
    "GET /api/v1/documents/{id}": { ...anyRole, id: document },
    "POST /api/v1/search": { ...anyRole, body: { text: "osimertinib" } },
    "GET /api/v1/concepts": { ...anyRole, query: "?term=osimertinib" },
    "GET /api/v1/library/touched": anyRole,
    "GET /api/v1/library/intake": admins,
    "POST /api/v1/library/fetch": { ...admins, status: 202 },
    "PATCH /api/v1/documents/{id}": { ...admins, id: pdf, body: { publisher: "Example Hospital" } },
    "POST /api/v1/documents/{id}/restore": { ...admins, id: pdf },
    "POST /api/v1/documents/{id}/withdraw": { ...admins, id: pdf },
    "DELETE /api/v1/documents/{id}": { ...admins, id: document, status: 204 },
    "POST /api/v1/documents": {
      ...admins,
      query: "?name=note.md",
      body: Buffer.from("# Note\n\nRest well."),
      status: 202,
    },
    "GET /api/v1/tools": anyRole,
    "POST /api/v1/tools/{name}/run": { roles: ["clinician", "reviewer"], id: "bsa", body: { text: "80 kg, 180 cm." } },
    "GET /api/v1/interaction-tables": admins,
    "GET /api/v1/tool-groups": anyRole,
    "GET /api/v1/tool-groups/{name}": { ...anyRole, id: "pneumonia" },
    "GET /api/v1/tool-groups/{name}/history": { ...anyRole, id: "retrievers" },
    "POST /api/v1/tool-groups/{name}/train": { ...untrained, status: "400 invalid_argument" },
    "POST /api/v1/tool-groups/{name}/promote": { ...untrained, body: { version: "none" } },
    "POST /api/v1/tool-groups/{name}/roll-back": untrained,
    "POST /api/v1/tool-groups/{name}/resume": untrained,
    "GET /api/v1/tokens": anyRole,
    "POST /api/v1/tokens": { ...anyRole, body: { label: "another" }, status: 201 },
    "DELETE /api/v1/tokens/{id}": { ...anyRole, isOwned: true, id: token.id, status: 204 },
    "GET /api/v1/accounts": admins,
    "POST /api/v1/accounts": {
      ...admins,
      body: { name: "new", roles: ["clinician"], password: PASSWORD },
      status: 201,
    },
    "PATCH /api/v1/accounts/{name}": { ...admins, id: "new", body: { disabled: true } },
    "GET /api/v1/audit": admins,
    "GET /api/v1/audit/verify": admins,
    "PUT /api/v1/session/password": { ...anyRole, body: { current: PASSWORD, next: `${PASSWORD} again` }, status: 204 },
  };
}

// This needs the sample library, which steps aside for the documents that the next test adds.
test("a draft is open to reviewers, goes into no report, and is decided once", async () => {
  const asker = await users.admin.addAccount("asker", "clinician");
  const { id, patient } = await asker.succeed<ConsultationView>("POST /api/v1/consultations", { text: PANCREAS });
  expect((await users.reviewer.succeed<Thread>(`GET /api/v1/patients/${patient}`)).held).toBe(1);
  expect(await asker.outcome(`GET /api/v1/consultations/${id}/report`)).toBe("409 not_released");

  const changes = asker.events("/api/v1/events");
  await changes.next();
  const decisions = await Promise.all(
    [1, 2].map(() => users.reviewer.outcome(`POST /api/v1/reviews/${id}/approve`, {})),
  );
  expect(decisions.sort()).toEqual(["200", "409 already_decided"]);
  expect((await changes.next()).value).toMatchObject({ event: "changes", data: { patients: [patient] } });
  await changes.return(null);
  expect(await asker.outcome(`GET /api/v1/consultations/${id}/report`)).toBe("200");
});

test("every route refuses nobody, each wrong role and the wrong owner, and serves the right one", async () => {
  const expected = await expectations();
  const { operations } = nobody.contract;
  expect([...operations.keys()].sort()).toEqual(Object.keys(expected).sort());
  const forger = nobody.with({ cookie: "oncoagent=forged", authorization: "Bearer forged" });

  for (const [route, { roles, id = "", query = "", body, isOwned, status = 200 }] of Object.entries(expected)) {
    const address =
      route
        .replace(/{id}|{name}/, id)
        .replace("{account}", "other")
        .replace("{evidence}", "E1")
        .replace("{page}", "1") + query;
    const declared = operations.get(route)?.security.flatMap((requirement) => Object.values(requirement).flat());
    expect.soft(new Set(declared), route).toEqual(new Set(roles));
    if (roles === null) {
      expect.soft(await nobody.outcome(address, body), route).toBe(String(status));
      continue;
    }
    for (const stranger of [nobody, forger])
      expect.soft(await stranger.outcome(address, body), route).toBe("401 not_signed_in");
    for (const role of ROLES) {
      const who = `${route} as ${role}`;
      // By now the thread is shared with this clinician, who thus knows of it but may not change its shares.
      const isShared = role === "clinician" && route === "DELETE /api/v1/patients/{id}/shares/{account}";
      if (!roles.includes(role) || isShared)
        expect.soft(await users[role].outcome(address, body), who).toBe("403 forbidden");
      else if (isOwned) expect.soft(await users[role].outcome(address, body), who).toMatch(/^404 unknown_/);
    }
    const rightful = roles.includes("clinician") ? users.owner : users[roles[0] ?? "admin"];
    expect.soft(await rightful.outcome(address, body), route).toBe(String(status));
  }
  expect(await users.clinician.succeed<PatientSummary[]>("GET /api/v1/patients")).toEqual([]);
  expect(await users.clinician.succeed<Job[]>("GET /api/v1/jobs")).toEqual([]);
});

describe("signing in", () => {
  test("the cookie is closed to scripts and other sites, and signing out ends it and its stream", async () => {
    const { headers } = await nobody.send("POST /api/v1/session", { name: "other", password: PASSWORD });
    expect(headers["set-cookie"]).toEqual([
      expect.stringMatching(/^oncoagent=[^;]{32,}; Path=\/; HttpOnly; SameSite=Strict$/),
    ]);

    const user = await nobody.signIn("other");
    const events = user.events("/api/v1/events");
    await events.next();
    await user.succeed("DELETE /api/v1/session");
    expect(await user.outcome("GET /api/v1/patients")).toBe("401 not_signed_in");
    expect((await events.next()).value?.event).toBe("signedOut");
    expect((await events.next()).done).toBe(true);
  });

  test("an idle sign-in ends, and only what the user does puts that off", async () => {
    const user = await users.admin.addAccount("idler", "clinician");
    const database = new Database(join(home.folder, "oncoagent.db"));
    onTestFinished(() => void database.close());
    const letPass = (minutes: number) =>
      database
        .prepare("UPDATE sign_ins SET active_at = strftime('%Y-%m-%dT%H:%M:%fZ', active_at, ?) WHERE account = 'idler'")
        .run(`-${minutes} minutes`);

    letPass(20);
    await user.succeed("GET /api/v1/patients");
    letPass(20);
    for (const route of ["GET /api/v1/patients", "GET /api/v1/session"])
      await user.with({ "x-background": "1" }).succeed(route);
    const events = user.events("/api/v1/events");
    await events.next();
    letPass(20);
    expect(await user.outcome("GET /api/v1/patients")).toBe("401 not_signed_in");
    expect((await events.next()).value?.event).toBe("signedOut");
    await events.return(null);
  });

  test("a token acts for its account until it is revoked, and is written nowhere", async () => {
    const { id, secret } = await users.reviewer.succeed<ApiToken & { secret: string }>("POST /api/v1/tokens", {
      label: "cron",
    });
    const program = nobody.with({ authorization: `Bearer ${secret}` });
    expect((await program.succeed<Session>("GET /api/v1/session")).actor).toEqual({
      name: "reviewer",
      roles: ["reviewer"],
      via: "token",
    });
    await users.reviewer.succeed(`DELETE /api/v1/tokens/${id}`);
    expect(await program.outcome("GET /api/v1/reviews")).toBe("401 not_signed_in");
    for (const hidden of [secret, PASSWORD]) expect(server.log + home.bytes()).not.toContain(hidden);
  });

  test("guessing a password ends in 429", async () => {
    await users.admin.addAccount("guessed", "clinician");
    const guess = () => nobody.send("POST /api/v1/session", { name: "guessed", password: "not the passphrase" });
    let reply = await guess();
    for (let tries = 1; reply.status === 401 && tries < 20; tries++) reply = await guess();
    expect(reply).toMatchObject({ status: 429, headers: { "retry-after": expect.stringMatching(/^\d+$/) } });
  });

  test("a cookie does not help another site, or another name for the server", async () => {
    const { clinician } = users;
    expect(await clinician.with({ origin: "http://other.example" }).outcome("GET /api/v1/patients")).toBe(
      "403 wrong_origin",
    );
    expect(await clinician.with({ host: "other.example" }).outcome("GET /api/v1/patients")).toBe("403 wrong_host");
  });

  test("behind an https proxy, the cookie is bound to the host, and limits follow the client's address", async () => {
    const proxied = { publicUrl: "https://onco.example", trustedProxies: ["127.0.0.1"] };
    home.configure({ server: { ...proxied, requestsPerMinute: { user: 2, address: 5 } } });
    await server.stop();
    const second = await new Server(home, { until: "listening" }).start();
    try {
      const from = (hops: string) =>
        new Client(second.url, nobody.contract, {
          host: "onco.example",
          origin: proxied.publicUrl,
          "x-forwarded-for": hops,
        });
      const { headers } = await from("192.0.2.1").send("POST /api/v1/session", { name: "other", password: PASSWORD });
      const [cookie = ""] = headers["set-cookie"] ?? [];
      expect(cookie).toMatch(/^__Host-oncoagent=.*; HttpOnly; Secure; SameSite=Strict$/);
      expect(headers["strict-transport-security"]).toBeDefined();

      const outcomes = async (clients: Client[], route: string) => {
        const all = [];
        for (const client of clients) all.push(await client.outcome(route));
        return all;
      };
      const roaming = [2, 3, 4].map((last) => from(`192.0.2.${last}`).with({ cookie: cookie.split(";")[0] ?? "" }));
      expect(await outcomes(roaming, "GET /api/v1/patients")).toEqual(["200", "200", "429 rate_limited"]);
      const disguised = [1, 2, 3, 4, 5, 6].map((last) => from(`198.51.100.${last}, 192.0.2.9`));
      expect((await outcomes([...disguised, from("192.0.2.10")], "GET /api/v1/session")).slice(4)).toEqual([
        "200",
        "429 rate_limited",
        "200",
      ]);
    } finally {
      await second.stop();
    }
  });
});
