import { expect, it } from "vitest";
import type { Stores } from "../../src/storage/stores/stores.js";
import { accountOf, NOON } from "../fixtures/homes/records.js";

const LATER = "2025-03-14T12:00:00.000Z";

export function accessStoreContract(open: () => Promise<Stores>): void {
  it("takes a name in any case of its letters as one, and lists by name", async () => {
    const { access } = await open();
    expect(await access.hasAccounts()).toBe(false);
    const added = [];
    for (const name of ["Zed", "a_b", "ab", "zED", "Émile"]) added.push(await access.addAccount(accountOf(name)));
    expect(added).toEqual([true, true, true, false, true]);
    expect((await access.accounts()).map(({ name }) => name)).toEqual(["a_b", "ab", "Zed", "Émile"]);
    await access.updateAccount({ ...accountOf("ZED"), roles: ["admin"], disabled: true });
    expect(await access.account("zed")).toEqual({ ...accountOf("Zed"), roles: ["admin"], disabled: true });
    expect(await access.account("ÉMILE")).toEqual(accountOf("Émile"));
    for (const name of ["z%", "zed\0", "zed "]) expect(await access.account(name)).toBeUndefined();
  });

  it("gives an identity to one account, letter for letter", async () => {
    const { access } = await open();
    const known = { ...accountOf("one"), passwordHash: null, identity: "issuer Subject" };
    expect([await access.addAccount(known), await access.addAccount({ ...known, name: "other" })]).toEqual([
      true,
      false,
    ]);
    expect(await access.accountOfIdentity("issuer Subject")).toEqual(known);
    expect(await access.accountOfIdentity("issuer subject")).toBeUndefined();
  });

  it("keeps tokens in the order of their making, and finds one by its hash", async () => {
    const { access } = await open();
    const tokens = ["one", "other", "one"].map((account, place) => {
      return { id: `token-${9 - place}`, account, label: "chart", createdAt: NOON, expiresAt: place ? null : LATER };
    });
    for (const name of ["one", "other"]) await access.addAccount(accountOf(name));
    for (const token of tokens) await access.addToken(token, `hash of ${token.id}`);
    expect([await access.tokens(), await access.tokens("other")]).toEqual([tokens, [tokens[1]]]);
    expect(await access.token("hash of token-9")).toEqual(tokens[0]);
    await access.removeToken("token-9");
    expect(await access.token("hash of token-9")).toBeUndefined();
  });

  it("ends sign-ins by hash, by account and by age", async () => {
    const { access } = await open();
    for (const name of ["one", "other"]) await access.addAccount(accountOf(name));
    await access.addSignIn("a", "one", NOON);
    for (const hash of "bd") await access.addSignIn(hash, "one", LATER);
    await access.addSignIn("c", "other", LATER);
    await access.touchSignIn("a", LATER);
    expect(await access.signIn("a")).toEqual({ account: "one", startedAt: NOON, activeAt: LATER });
    for (const which of [{ startedBefore: LATER }, { hash: "b" }, { account: "other" }]) await access.endSignIns(which);
    const left = await Promise.all([..."abcd"].map((hash) => access.signIn(hash)));
    expect(left.map(Boolean)).toEqual([false, false, false, true]);
  });

  it("counts attempts that come at once, never below none, and forgets old ones", async () => {
    const { access } = await open();
    const count = (forgetBefore = NOON) => access.countAttempt("key", NOON, forgetBefore);
    expect((await Promise.all([count(), count(), count()])).sort()).toEqual([1, 2, 3]);
    for (const _ of "12345") await access.uncountAttempt("key");
    expect([await count(), await count(), await count(LATER)]).toEqual([1, 2, 1]);
    await access.clearAttempts("key");
    expect(await count()).toBe(1);
  });
}
