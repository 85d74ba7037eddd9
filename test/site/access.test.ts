import { chmodSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import type { Role } from "../../src/domain/access/access.js";
import { Home } from "../support/home.js";
import { bytesOf, deskOf, fails, PASSWORD, pass, withoutModels } from "../support/site.js";

const ADDRESS = "127.0.0.1";
const DAY = 24 * 60;

async function siteWithAna(settings: object = {}) {
  const home = new Home();
  home.configure(settings);
  const site = await withoutModels(home);
  const admin = site.as({ ...site.soleUser, via: "command" });
  await admin.addAccount("ana", ["clinician"], PASSWORD);
  const signIn = (password = PASSWORD, name = "ana") => site.signIns.withPassword(name, password, ADDRESS);
  return { home, site, admin, signIn, signIns: site.signIns };
}

describe("a local account", () => {
  it("signs in across processes, and neither its password, its sign-in nor its token is stored", async () => {
    const { home, site, signIn } = await siteWithAna();
    const { actor, secret } = await signIn(PASSWORD, " Ana ");
    expect(actor).toEqual({ name: "ana", roles: ["clinician"], via: "password" });
    const token = await site.as(actor).createToken("chart");
    const { signIns } = await withoutModels(home);
    expect(await signIns.actorOf(secret, { isActivity: true })).toEqual(actor);
    expect(await signIns.actorOfToken(token.secret)).toEqual({ ...actor, via: "token" });
    expect(await signIns.actorOfToken(secret)).toBeNull();
    for (const kept of [PASSWORD, secret, token.secret]) expect(bytesOf(home)).not.toContain(kept);
    await signIns.signOut(secret);
    expect(await site.signIns.actorOf(secret, { isActivity: true })).toBeNull();
  });

  it("is refused for a bad name, no role, a weak password or a name that is taken", async () => {
    const { admin } = await siteWithAna();
    const wishes: [string, Role[], string][] = [
      ["аna", ["admin"], PASSWORD],
      ["bo", [], PASSWORD],
      ["bo", ["admin"], "short"],
      ["bo", ["admin"], "password123456"],
      ["ANA", ["admin"], PASSWORD],
    ];
    for (const wish of wishes) await fails(admin.addAccount(...wish), "invalid_argument");
    expect(await admin.accounts()).toMatchObject([{ name: "ana", roles: ["clinician"] }]);
  });

  it("limits attempts made at once, for a known name and an unknown one alike, until the time has passed", async () => {
    const { home, signIn } = await siteWithAna({ access: { attemptsByName: 2 } });
    for (const name of ["ana", "Quillfeather"]) {
      const faults = await Promise.all([1, 2, 3].map(() => signIn("a wrong guess", name).catch(({ code }) => code)));
      expect(faults.sort()).toEqual(["not_signed_in", "not_signed_in", "too_many_attempts"]);
    }
    await fails(signIn(), "too_many_attempts");
    expect(bytesOf(home)).not.toMatch(/Quillfeather|a wrong guess/i);
    pass(16);
    expect((await signIn()).actor.name).toBe("ana");
  });

  it("limits an address that tries many names, and does not count its successes", async () => {
    const { signIn, signIns } = await siteWithAna({ access: { attemptsByAddress: 1 } });
    await signIn();
    await fails(signIn(PASSWORD, "bo"), "not_signed_in");
    await fails(signIn(), "too_many_attempts");
    expect((await signIns.withPassword("ana", PASSWORD, "127.0.0.2")).actor.name).toBe("ana");
  });

  it("is signed out when idle, whatever its page polls, and at the longest time, however active", async () => {
    const { signIn, signIns } = await siteWithAna({ access: { signInHours: 1 } });
    const [idle, active] = [await signIn(), await signIn()];
    const areAlive = async () => [
      (await signIns.actorOf(idle.secret, { isActivity: false })) !== null,
      (await signIns.actorOf(active.secret, { isActivity: true })) !== null,
    ];
    for (const expected of [
      [true, true],
      [false, true],
      [false, false],
    ]) {
      pass(25);
      expect(await areAlive()).toEqual(expected);
    }
  });

  it("loses its sign-ins with its password, a role at once, and everything while disabled", async () => {
    const { site, admin, signIn, signIns } = await siteWithAna();
    const { actor, secret } = await signIn();
    const ana = site.as(actor);
    const token = await ana.createToken("chart");
    await fails(ana.changePassword("a wrong guess", "pewter orchard kite"), "invalid_argument");
    await ana.changePassword(PASSWORD, "pewter orchard kite");
    expect(await signIns.actorOf(secret, { isActivity: true })).toBeNull();
    await admin.changeAccount("ana", { roles: ["reviewer"] });
    await fails(ana.patients(), "forbidden");
    await admin.changeAccount("ana", { disabled: true });
    await fails(ana.held(), "not_signed_in");
    await fails(signIn("pewter orchard kite"), "not_signed_in");
    expect(await signIns.actorOfToken(token.secret)).toBeNull();
  });
});

it("a token expires, makes no other, and is its account's alone to revoke", async () => {
  const site = await withoutModels(new Home());
  const [ana, bo] = [await deskOf(site, "ana", "clinician"), await deskOf(site, "bo", "admin")];
  const [short, long, revoked] = [
    await ana.createToken("a", 1),
    await ana.createToken("b"),
    await ana.createToken("c"),
  ];
  await fails(site.as({ name: "ana", roles: ["clinician"], via: "token" }).createToken("more"), "forbidden");
  await fails(bo.revokeToken(revoked.id), "unknown_token");
  expect(await bo.tokens()).toEqual([]);
  await ana.revokeToken(revoked.id);
  const owners = () =>
    Promise.all([short, long, revoked].map(async ({ secret }) => (await site.signIns.actorOfToken(secret))?.name));
  expect(await owners()).toEqual(["ana", "ana", undefined]);
  pass(2 * DAY);
  expect(await owners()).toEqual([undefined, "ana", undefined]);
  pass(29 * DAY);
  expect(await owners()).toEqual([undefined, undefined, undefined]);
});

it("a provider's identity takes over no name, keeps its own, and has the roles of its latest sign-in", async () => {
  const { signIns } = await siteWithAna();
  const vouched = (subject: string, name: string, roles: Role[] = ["clinician"], issuer = "https://id.example") =>
    signIns.withProvider({ issuer, subject, name, roles });
  const first = await vouched("1", "ANA");
  expect(first.actor).toEqual({ name: "ANA-2", roles: ["clinician"], via: "oidc" });
  expect((await vouched("1", "ana", ["admin"], "https://other.example")).actor.name).toBe("ana-3");
  expect((await vouched("2", "operator")).actor.name).toBe("operator-2");
  expect((await vouched("1", "renamed", ["reviewer"])).actor).toMatchObject({ name: "ANA-2", roles: ["reviewer"] });
  await fails(signIns.withPassword("ANA-2", "", ADDRESS), "not_signed_in");
  await fails(vouched("1", "ana", []), "forbidden");
  expect(await signIns.actorOf(first.secret, { isActivity: true })).toBeNull();
});

it("the sole user's first account is an admin", async () => {
  const site = await withoutModels(new Home());
  await fails(site.as(site.soleUser).addAccount("ana", ["clinician"], PASSWORD), "invalid_argument");
  expect(await site.signIns.hasAccounts()).toBe(false);
});

it("no role implies another, each refusal is recorded, and the last admin stays one", async () => {
  const site = await withoutModels(new Home());
  const { clinician, reviewer, admin } = {
    clinician: await deskOf(site, "ana", "clinician"),
    reviewer: await deskOf(site, "rey", "reviewer"),
    admin: await deskOf(site, "ida", "admin"),
  };
  const attempts = [
    ...[reviewer, admin].flatMap((desk) => [() => desk.ask({ text: "Colon cancer?" }), () => desk.patients()]),
    ...[clinician, admin].flatMap((desk) => [() => desk.held(), () => desk.approve("x"), () => desk.reject("x", "No")]),
    ...[clinician, reviewer].flatMap((desk) => [
      () => desk.accounts(),
      () => desk.addAccount("bo", ["admin"], PASSWORD),
      () => desk.changeAccount("ida", { disabled: true }),
      () => desk.addDocument("a.md", Uint8Array.of(65)),
      () => desk.removeDocument("x"),
      () => desk.setDocument("x", { date: "2024" }),
      () => desk.withdrawDocument("x"),
      () => desk.restoreDocument("x"),
      () => desk.intake(),
      () => desk.fetchLibrary({ signal: AbortSignal.abort() }),
      () => desk.audit({ limit: 1 }),
      () => desk.verifyAudit(),
      () => desk.feedback({ limit: 1, offset: 0 }),
    ]),
    () => admin.thread("PT-0000"),
    () => admin.page("x", "E1", 1),
  ];
  for (const attempt of attempts) await fails(attempt(), "forbidden");
  const recorded = await admin.audit({ limit: 100 });
  expect(recorded.filter(({ action }) => action === "access.refused")).toHaveLength(attempts.length);
  await fails(admin.changeAccount("ida", { disabled: true }), "invalid_argument");
  expect(await admin.accounts()).toContainEqual(expect.objectContaining({ name: "ida", disabled: false }));
});

it.skipIf(process.platform === "win32")("opening a home closes it and its files to other users", async () => {
  const home = new Home();
  home.configure({});
  chmodSync(home.folder, 0o755);
  await withoutModels(home);
  expect(statSync(home.folder).mode & 0o777).toBe(0o700);
  const modes = readdirSync(home.folder).map((name) => statSync(join(home.folder, name)).mode & 0o777);
  expect(new Set(modes)).toEqual(new Set([0o600]));
});
