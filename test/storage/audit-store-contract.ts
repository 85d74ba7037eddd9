import { expect, it } from "vitest";
import { verifyChain } from "../../src/domain/stores/audit-chain.js";
import type { Stores } from "../../src/storage/stores/stores.js";
import { eventOf } from "../fixtures/homes/records.js";

export function auditStoreContract(open: () => Promise<Stores>): void {
  it("reads its entries from either end, and knows whom they name", async () => {
    const { audit } = await open();
    for (const action of "abc") await audit.append({ ...eventOf(action), patient: "PT-1" });
    const pages = [audit.before(undefined, 2), audit.before(2, 9), audit.after(undefined, 2), audit.after(2, 9)];
    const actions = (await Promise.all(pages)).map((page) => page.map(({ action }) => action).join(""));
    expect(actions).toEqual(["cb", "a", "ab", "c"]);
    expect(await audit.before(Number.MAX_SAFE_INTEGER, 9)).toMatchObject([{ sequence: 3 }, {}, { sequence: 1 }]);
    expect([await audit.namesPatient("PT-1"), await audit.namesPatient("PT-10")]).toEqual([true, false]);
  });

  it("gives back what was hashed: the order of keys, numbers, and any character", async () => {
    const { audit } = await open();
    const detail = { zeta: 1e21, a: 0.1, lone: "\ud83d", nul: "\0", yes: true };
    const event = { ...eventOf("added"), actor: "a\0b \uffff0000 结", detail };
    await audit.append(event);
    const [entry] = await audit.after(undefined, 1);
    expect(entry).toMatchObject(event);
    expect(Object.keys(entry?.detail ?? {})).toEqual(Object.keys(detail));
    expect(await verifyChain(audit)).toMatchObject({ isWhole: true, entries: 1 });
  });
}
