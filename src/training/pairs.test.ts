import fc from "fast-check";
import { expect, test } from "vitest";
import type { Consultation } from "../domain/consultation/consultation.js";
import { feedbackPairs, splitPairs } from "./pairs.js";

function consultation(status: string, verdict: string | null, author: string): Consultation {
  const passage = (id: string) => ({ id, title: "Colon", headings: ["Stage III"], text: `Text of ${id}.` });
  const answer = { findings: [], validation: [], staging: [], recommendations: [{ citations: ["E2"] }] };
  return {
    status,
    patient: "P1",
    case: { text: "Stage III colon cancer" },
    review: verdict && { decision: { verdict } },
    answer: { ...answer, author: { kind: author } },
    evidence: [passage("E1"), passage("E2")],
  } as unknown as Consultation;
}

test.each([
  ["answered", "approved", "quoting", [], true],
  ["answered", null, "model", ["helpful"], true],
  ["answered", null, "quoting", [], false],
  ["answered", "approved", "quoting", ["helpful", "wrong"], false],
  ["answered", "approved", "reviewer", ["helpful"], false],
  ["needs_review", null, "quoting", ["helpful"], false],
] as const)("%s, %s, by %s and rated %j gives its cited passage: %s", (status, verdict, author, ratings, isUsed) => {
  const pair = { query: "Stage III colon cancer", passage: "Colon > Stage III\nText of E2.", group: "P1" };
  expect(feedbackPairs(consultation(status, verdict, author), ratings)).toEqual(isUsed ? [pair] : []);
});

test("no held-out group is trained on, and the limit never drops feedback for the library", () => {
  const pairsOf = (kind: string, groups: number[]) =>
    groups.map((group, index) => ({ query: kind, passage: `${kind} ${index}`, group: `${kind} ${group}` }));
  const groups = (most: number) => fc.array(fc.nat(60), { maxLength: most, size: "max" });
  const property = fc.property(groups(20), groups(200), fc.nat(), (given, read, seed) => {
    const feedback = pairsOf("feedback", given);
    const { training, heldOut } = splitPairs({ feedback, library: pairsOf("library", read) }, { most: 20, seed });
    const held = new Set(heldOut.map(({ group }) => group));
    expect(held.size).toBe(Math.floor((new Set(given).size + new Set(read).size) / 10));
    expect(training.filter(({ group }) => held.has(group))).toEqual([]);
    expect(training).toEqual(expect.arrayContaining(feedback.filter(({ group }) => !held.has(group))));
    expect(training.length).toBeLessThanOrEqual(20);
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});
