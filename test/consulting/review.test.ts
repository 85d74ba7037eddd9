import { describe, expect, it } from "vitest";
import type { Consultation } from "../../src/index.js";
import { expectFault, sampleHomes } from "../support/home.js";
import { PANCREAS } from "../support/invented-patients.js";
import { HAS_SCRIPT, KEYS, onTerminal } from "../support/terminal.js";

const sampleHome = sampleHomes();

describe("a held case", () => {
  it("waits across processes, whatever tier is asked for, and is released once", async () => {
    const home = sampleHome();
    const held = await home.ask(PANCREAS, "--tier", "1");
    expect(held).toMatchObject({ status: "needs_review", routing: { score: 0.95, tier: 1 }, references: [] });
    expect(await home.json(["review", "list"])).toEqual([held]);
    expect((await home.succeed(["review", "show", held.id])).stdout).toContain("DRAFT, NOT RELEASED");

    const released = await home.json<Consultation>(["review", "approve", held.id, "--comment", "Agreed."]);
    expect(released).toMatchObject({
      status: "answered",
      answer: held.answer,
      review: { decision: { verdict: "approved", reviewer: held.owner, comment: "Agreed." } },
    });
    expect(released.references).not.toEqual([]);
    expectFault(await home.run(["review", "approve", held.id]), 1, /already approved/);
    expect(await home.json(["patients", "show", held.patient])).toEqual([released]);
    expect(await home.json(["review", "list"])).toEqual([]);
  });

  it("takes one of an approval and a rejection from two processes at once", async () => {
    const home = sampleHome();
    const { id } = await home.ask(PANCREAS);
    const [approval, rejection] = await Promise.all([
      home.run(["review", "approve", id, "--json"]),
      home.run(["review", "reject", id, "--json"]),
    ]);
    const [winner, loser] = approval.status === 0 ? [approval, rejection] : [rejection, approval];
    expect(winner.status).toBe(0);
    expectFault(loser, 1, winner === approval ? /already approved/ : /already rejected/);
    const stored = await home.json<Consultation>(["review", "show", id]);
    expect(stored).toEqual(JSON.parse(winner.stdout));
    expect(stored.status).toBe(winner === approval ? "answered" : "declined");
  });

  it("can be rejected but not approved by its asker, where the site requires a second person", async () => {
    const home = sampleHome();
    home.configure({ review: { secondPerson: true } });
    const draft = await home.succeed(["ask", PANCREAS]);
    expect(draft.stdout).toContain("DRAFT, NOT RELEASED");
    const id = /review approve (\S+)/.exec(draft.stderr)?.[1] ?? "";
    expectFault(await home.run(["review", "approve", id]), 1, /someone other than the asker/);
    expect(await home.json(["review", "reject", id])).toMatchObject({ status: "declined", answer: null });
  });
});

describe.skipIf(!HAS_SCRIPT)("on a terminal", () => {
  it("takes a long pasted case whole, shows the draft, and signs it", async () => {
    const home = sampleHome();
    const note = `${"He walks every day and eats well. ".repeat(150)}${PANCREAS}`;
    const terminal = onTerminal(home, ["ask"]);
    await terminal.answer("Type or paste the case", note + KEYS.enter + KEYS.controlD);
    await terminal.answer("Reject it", KEYS.down + KEYS.enter);
    await terminal.answer("Comment (optional)", `Agreed.${KEYS.enter}`);
    expect(await terminal.status()).toBe(0);
    expect(terminal.screen()).toMatch(/Searching the guidelines.*DRAFT, NOT RELEASED.*approved and released/s);
    const patient = /PT-\w{4}/.exec(terminal.screen())?.[0] ?? "";
    expect(await home.json(["patients", "show", patient])).toMatchObject([
      { status: "answered", case: { text: note }, review: { decision: { comment: "Agreed." } } },
    ]);
  });

  it.each(["enter", "controlC"] as const)("leaves the draft in the queue at the key %s", async (key) => {
    const home = sampleHome();
    const terminal = onTerminal(home, ["ask", PANCREAS]);
    await terminal.answer("Reject it", KEYS[key]);
    expect(await terminal.status()).toBe(0);
    expect(terminal.screen()).toContain("To decide: oncoagent review approve");
    expect(await home.json(["review", "list"])).toHaveLength(1);
  });
});
