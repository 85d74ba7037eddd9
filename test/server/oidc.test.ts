import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Provider from "oidc-provider";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import type { Session } from "../../src/server/api-types.js";
import { expectFault, Home } from "../support/home.js";
import { Server } from "../support/server.js";

const SECRET = "an-invented-client-secret";
const groups: Record<string, string[]> = {
  ada: ["oncology", "tumour-board", "canteen"],
  visitor: ["canteen"],
  leaver: ["oncology"],
};

const home = new Home(mkdtempSync(join(tmpdir(), "oncoagent-oidc-")));
const server = new Server(home, { until: "listening", env: { CLIENT_SECRET: SECRET } });
const providerServer = createServer();
let issuer = "";
let isProviderDown = false;

beforeAll(async () => {
  // The provider warns of each default that suits only a test.
  for (const level of ["info", "warn"] as const) vi.spyOn(console, level).mockImplementation(() => {});
  await once(providerServer.listen(0, "127.0.0.1"), "listening");
  issuer = `http://127.0.0.1:${(providerServer.address() as AddressInfo).port}`;
  const roles = { clinician: ["oncology"], reviewer: ["tumour-board"], admin: ["it"] };
  home.configure({ server: { oidc: { issuer, clientId: "oncoagent", clientSecretVariable: "CLIENT_SECRET", roles } } });
  await server.start();
  const answer = new Provider(issuer, {
    clients: [{ client_id: "oncoagent", client_secret: SECRET, redirect_uris: [`${server.url}/auth/oidc/callback`] }],
    pkce: { required: () => true },
    claims: { openid: ["sub"], profile: ["preferred_username"], groups: ["groups"] },
    findAccount: (_: unknown, sub: string) => ({
      accountId: sub,
      claims: () => ({ sub, preferred_username: sub, groups: groups[sub] }),
    }),
  }).callback();
  providerServer.on("request", (request, response) =>
    isProviderDown ? response.writeHead(503).end() : answer(request, response),
  );
});
afterAll(async () => {
  await server.stop();
  providerServer.close().closeAllConnections();
  rmSync(home.folder, { recursive: true, force: true });
});

/** Keeps cookies, and follows no redirect by itself. */
class Browser {
  readonly cookies = new Map<string, string>();

  async visit(address: string, form?: Record<string, string>): Promise<Response> {
    const response = await fetch(address, {
      redirect: "manual",
      headers: { cookie: [...this.cookies].map((pair) => pair.join("=")).join("; ") },
      ...(form && { method: "POST", body: new URLSearchParams(form) }),
    });
    for (const line of response.headers.getSetCookie()) {
      const [, name = "", value = ""] = /^([^=]+)=([^;]*)/.exec(line) ?? [];
      this.cookies.set(name, value);
    }
    return response;
  }

  async redirectFrom(address: string, form?: Record<string, string>): Promise<string> {
    return (await this.visit(address, form)).headers.get("location") ?? "";
  }

  /** Fills in the provider's two forms, and gives the address that it sends the browser back to. */
  async callbackFor(login: string, tamper = (_query: URLSearchParams) => {}): Promise<string> {
    const authorization = new URL(await this.redirectFrom(`${server.url}/auth/oidc`));
    tamper(authorization.searchParams);
    let address = authorization.href;
    for (const prompt of ["login", "consent"]) {
      const page = new URL(await this.redirectFrom(address), issuer).href;
      address = await this.redirectFrom(page, { prompt, login, password: "any" });
    }
    return this.redirectFrom(address);
  }

  async signIn(login: string): Promise<string> {
    return this.redirectFrom(await this.callbackFor(login));
  }

  async session(): Promise<Session> {
    return (await this.visit(`${server.url}/api/v1/session`)).json();
  }
}

test("with a provider, nobody is served unasked, even while it is down", async () => {
  const browser = new Browser();
  isProviderDown = true;
  expect(await browser.redirectFrom(`${server.url}/auth/oidc`)).toBe("/?signInError=provider_unavailable");
  isProviderDown = false;
  expect(await browser.session()).toMatchObject({ actor: null, signIn: { oidc: true } });
  expect((await browser.visit(`${server.url}/api/v1/patients`)).status).toBe(401);
});

test("groups give the roles, and a callback serves once", async () => {
  const browser = new Browser();
  const callback = await browser.callbackFor("ada");
  const replayer = new Browser();
  replayer.cookies.set("oncoagent-oidc", browser.cookies.get("oncoagent-oidc") ?? "");
  expect(await browser.redirectFrom(callback)).toBe("/");
  expect((await browser.session()).actor).toEqual({ name: "ada", roles: ["clinician", "reviewer"], via: "oidc" });
  expect((await browser.visit(`${server.url}/api/v1/accounts`)).status).toBe(403);

  expect(await replayer.redirectFrom(callback)).toBe("/?signInError=provider_refused");
  for (const hidden of [SECRET, new URL(callback).searchParams.get("code") ?? ""])
    expect(server.log).not.toContain(hidden);
});

test("a user with no role is refused", async () => {
  const browser = new Browser();
  expect(await browser.signIn("visitor")).toBe("/?signInError=forbidden");
  expect((await browser.session()).actor).toBeNull();
});

test("one who has left every group loses the sign-ins that they had, at the next try", async () => {
  const earlier = new Browser();
  expect(await earlier.signIn("leaver")).toBe("/");
  groups.leaver = [];
  expect(await new Browser().signIn("leaver")).toBe("/?signInError=forbidden");
  expect((await earlier.session()).actor).toBeNull();
});

test("a callback is of no use to a browser that did not begin it", async () => {
  const callback = await new Browser().callbackFor("ada");
  const victim = new Browser();
  expect(await victim.redirectFrom(callback)).toBe("/?signInError=expired");
  await victim.visit(`${server.url}/auth/oidc`);
  expect(await victim.redirectFrom(callback)).toBe("/?signInError=provider_refused");
  expect((await victim.session()).actor).toBeNull();
});

test.each(["state", "nonce", "code_challenge"])("a sign-in with another %s is refused", async (name) => {
  const browser = new Browser();
  const callback = await browser.callbackFor("ada", (query) => query.set(name, "x".repeat(43)));
  expect(await browser.redirectFrom(callback)).toBe("/?signInError=provider_refused");
  expect((await browser.session()).actor).toBeNull();
});

test("it does not start without the client's secret", async () => {
  expectFault(await home.run(["serve", "--port", "0"]), 1, /CLIENT_SECRET is not set/);
});
