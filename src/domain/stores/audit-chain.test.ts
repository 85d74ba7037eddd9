import fc from "fast-check";
import { expect, it } from "vitest";
import type { AuditEntry } from "../access/audit.js";
import { linked, verifyChain } from "./audit-chain.js";
import type { AuditEvent, AuditStore } from "./audit-store.js";

const RUNS = { seed: 1, numRuns: 200 };
const text = fc.string({ unit: "binary", maxLength: 6 });
const event: fc.Arbitrary<AuditEvent> = fc.record({
  actor: text,
  via: fc.constantFrom("command", "token"),
  action: text,
  patient: fc.option(text),
  subject: fc.option(text),
  detail: fc.dictionary(text, fc.oneof(text, fc.integer(), fc.boolean()), { maxKeys: 3 }),
});

function chainOf(events: readonly AuditEvent[]): AuditEntry[] {
  const chain: AuditEntry[] = [];
  for (const next of events) chain.push(linked(next, chain.at(-1)));
  return chain;
}

function verified(chain: readonly AuditEntry[], head?: string) {
  const after: AuditStore["after"] = async (from = 0, limit) =>
    chain.filter(({ sequence }) => sequence > from).slice(0, limit);
  return verifyChain({ after } as AuditStore, head);
}

/** A chain, and the place of an entry that is not its last. */
const chainAndPlace = fc
  .tuple(fc.array(event, { minLength: 2, maxLength: 8 }), fc.nat())
  .map(([events, place]) => ({ chain: chainOf(events), place: place % (events.length - 1) }));

it("any chain is whole after a trip through JSON, and holds each of its earlier heads", async () => {
  const property = fc.asyncProperty(chainAndPlace, async ({ chain, place }) => {
    const verdict = await verified(JSON.parse(JSON.stringify(chain)), chain[place]?.hash);
    expect(verdict).toEqual({ isWhole: true, entries: chain.length, head: chain.at(-1)?.hash, fault: null });
  });
  await fc.assert(property, RUNS);
});

it("a change to any field of any entry is found at that entry", async () => {
  const fields = ["at", "actor", "via", "action", "patient", "subject", "detail", "previousHash", "hash"] as const;
  const property = fc.asyncProperty(chainAndPlace, fc.constantFrom(...fields), async ({ chain, place }, field) => {
    const entry = chain[place + 1] as AuditEntry;
    const value = field === "detail" ? { ...entry.detail, "one more": 1 } : `${entry[field]} `;
    const { fault } = await verified(chain.with(place + 1, { ...entry, [field]: value }));
    expect(fault).toMatch(`Entry ${place + 2} was changed`);
  });
  await fc.assert(property, RUNS);
});

it("an entry that was removed or hashed anew is found, and a cut end only against a kept head", async () => {
  const property = fc.asyncProperty(chainAndPlace, event, async ({ chain, place }, other) => {
    expect((await verified(chain.toSpliced(place, 1))).fault).toMatch(`Entry ${place + 1} is missing`);
    const forged = linked({ ...other, actor: "somebody else" }, chain[place - 1]);
    expect((await verified(chain.with(place, forged))).fault).toMatch(`Entry ${place + 2} does not follow`);
    const cut = chain.slice(0, place + 1);
    expect((await verified(cut)).isWhole).toBe(true);
    expect((await verified(cut, chain.at(-1)?.hash)).fault).toMatch("cut short");
  });
  await fc.assert(property, RUNS);
});

it("reads past the end of a page", async () => {
  const chain = chainOf(fc.sample(event, { seed: 1, numRuns: 1001 }));
  expect(await verified(chain)).toMatchObject({ isWhole: true, entries: 1001 });
});
